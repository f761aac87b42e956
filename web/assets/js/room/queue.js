// What waits for the host's word, what has been decided, and ruling on any answer.

import { kindOf } from "../game/kinds.js";
import { question, quote } from "../game/reasons.js";
import { button, rowButton } from "../shell/controls.js";
import { written } from "../shell/deck-language.js";
import { h } from "../shell/dom.js";
import { t, tc, tn } from "../shell/language.js";
import { badge } from "../shell/parts.js";
import { redraw } from "../shell/screen.js";
import { toast } from "../shell/toasts.js";
import { turnTitle } from "../shell/words.js";
import { browseGroups } from "./groups.js";
import { subject } from "./parts.js";

const LOOK_EVERY = 2000; // a claim changes nobody's view of the room
// Of each kind, so that the matcher's hunches cannot bury what a player has asked.
const SHOWN = { appeal: 50, claim: 12, doubt: 6, suggestion: 4 };
// Translators: how a question came before the host
const RAISED = { appeal: tc("noun", "Appeal"), suggestion: t("Suggested"), doubt: t("Doubted") };
let waiting = [];
let rulings = [];

export function keepQueue(room) {
  const wanted = () =>
    room.game?.hosting && !room.live.problem && (room.game.round?.phase === "review" || room.ended);
  const look = () => wanted() && !document.hidden && load(room).catch(() => {});
  room.onChange = look;
  setInterval(() => room.game && !room.ended && look(), LOOK_EVERY);
}

async function load({ reader, path }) {
  const read = async (list, limit) =>
    (await reader.client.get(`${path}/${list}`, { limit })).results;
  [waiting, rulings] = await Promise.all([read("disputes", 200), read("rulings", 50)]);
  redraw();
}

async function rule(room, about, holds) {
  await room.send("post", `/rounds/${about.round}/rulings`, subject(about, holds));
  await load(room);
}

function where({ game, ownPace }, { round, slot }) {
  const category = kindOf(game).lettered && game.round.prompts[slot];
  const turn = (ownPace || round !== game.round.number) && turnTitle(game.kind, round);
  return [turn, turn && category && ": ", category && written(category)];
}

export function queue(room) {
  const left = { ...SHOWN };
  const current = waiting
    .filter(
      ({ round, raised_as }) =>
        raised_as === "appeal" || room.ownPace || round === room.game.round.number,
    )
    .filter(({ raised_as }) => left[raised_as]-- > 0);
  const line = (item) => {
    const asked = question(item.texts);
    const vote = () => room.send("post", `/rounds/${item.round}/votes`, subject(item));
    return h(
      ".stack.tight",
      {
        key: `${item.round} ${item.slot} ${item.texts} ${item.wanted}`,
        role: "group",
        "aria-label": asked,
      },
      h("b", asked),
      h(
        "p.small.muted",
        badge(
          RAISED[item.raised_as] ?? tn("{count} claim", "{count} claims", item.claims),
          item.claims ? "warn" : "plain",
        ),
        " ",
        tn("{count} point at stake", "{count} points at stake", Number(item.points.toFixed(2))),
        where(room, item).some(Boolean) && [" · ", where(room, item)],
      ),
      h(
        ".row",
        button(t("Yes"), () => rule(room, item, true), { class: "small grow" }),
        button(t("No"), () => rule(room, item, false), { class: "small grow" }),
        item.raised_as !== "appeal" &&
          button(item.voting ? t("Voting…") : tc("put it to a vote", "Vote"), vote, {
            class: "small grow quiet",
            "aria-disabled": item.voting,
          }),
      ),
    );
  };
  return (
    current.length > 0 &&
    h("section.card", h("h2", t("For you to decide")), h(".queue", current.map(line)))
  );
}

export function decided(room) {
  const finding = ({ texts, holds }) =>
    texts.length === 2
      ? texts.map(quote).join(holds ? " = " : " ≠ ")
      : holds
        ? t("{answer} counts", { answer: quote(texts[0]) })
        : t("{answer} doesn’t count", { answer: quote(texts[0]) });
  const line = (ruled) =>
    h(
      "li",
      h(
        ".grow",
        finding(ruled),
        h("p.small.muted", ruled.by_vote && [t("By vote."), " "], where(room, ruled)),
      ),
      rowButton(tc("verb, of a ruling", "Reverse"), finding(ruled), () =>
        rule(room, ruled, !ruled.holds),
      ),
    );
  return (
    rulings.length > 0 &&
    h("details.card", h("summary", t("Decided so far")), h("ul.list", rulings.map(line)))
  );
}

export function ruleOnGroups(room, round, slot) {
  let picked = null; // the first of two groups to join
  browseGroups(room, round, slot, round.prompts[slot], (group, close, reload) => {
    const offer = (label, handler, props) =>
      button(label, async () => reload(await handler()), {
        key: label,
        class: "small",
        "aria-label": `${label}: ${group.text}`,
        ...props,
      });
    const ruling = (texts, holds) => () => rule(room, { round: round.number, slot, texts }, holds);
    const hide = () =>
      room.send("post", "/hidden-answers", { answer: group.text, hidden: !group.hidden });
    async function join() {
      const first = picked;
      picked = first ? null : group.text;
      if (!first) toast(t("Now choose the answer that it matches."));
      else if (first !== group.text) await ruling([first, group.text], true)();
    }
    return (
      group.text && [
        !group.fault &&
          offer(
            picked && picked !== group.text ? t("Ditto!") : tc("merge two answers", "Join"),
            join,
            {
              "aria-pressed": picked === group.text,
            },
          ),
        group.also.map((text) =>
          offer(t("Split off {answer}", { answer: text }), ruling([group.text, text], false)),
        ),
        group.fault !== "repeated" &&
          offer(
            group.fault ? tc("an answer", "Allow") : tc("verb", "Void"),
            ruling([group.text], Boolean(group.fault)),
          ),
        offer(group.hidden ? tc("an answer", "Show") : tc("an answer", "Hide"), hide),
      ]
    );
  });
}
