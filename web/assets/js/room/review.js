// A revealed card on a player's phone: my answers, what they are worth, and disputing them.

import { promptCard, roundBar } from "../game/bar.js";
import { kindOf } from "../game/kinds.js";
import { myPoints } from "../game/points.js";
import { DOUBTS, outcomeOf, question, quote } from "../game/reasons.js";
import { voteCard } from "../game/votes.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { badge, named } from "../shell/parts.js";
import { toast } from "../shell/toasts.js";
import { count, dayAndTime, ordinal } from "../shell/words.js";
import { cardChooser, shownRound } from "./cards.js";
import { browseGroups } from "./groups.js";
import { juryHand, verdictButton, whyItFell } from "./jury.js";
import { ruleOnGroups } from "./queue.js";
import { bars, figure, onPrompt, subject } from "./parts.js";

export function review(room) {
  const { game, me } = room;
  const round = shownRound(room);
  return h(
    ".stack.screen",
    { key: `review ${game.round.number}` },
    room.ownPace
      ? [
          h("h1", "The answers are in"),
          h("p.notice", `You can judge, claim and appeal until ${dayAndTime(game.review_until)}.`),
          cardChooser(room),
        ]
      : roundBar(room),
    juryHand(room, round),
    appealsOn(room, round),
    revealedCard(room, round),
    me &&
      h(
        ".dock",
        round.votes.map((vote) =>
          voteCard(room, round, vote, `/rounds/${round.number}/votes/${vote.id}`),
        ),
        verdictButton(room, round),
        h(
          ".row.spread",
          myPoints(figure(round.points ?? 0)),
          h(
            "p",
            h("b", ordinal(me.place)),
            ` of ${figure(game.player_count)} · ${figure(me.score)} in all`,
          ),
        ),
      ),
  );
}

export function revealedCard(room, round) {
  const { lettered } = kindOf(room.game);
  const showAll = room.ended && room.hosting ? ruleOnGroups : browse;
  const prompt = (text, slot) => {
    const mine = round.answers.filter((answer) => !lettered || answer.slot === slot);
    const largest = onPrompt(round.groups, slot).slice(0, lettered ? 3 : 6);
    return h(
      "section.stack.tight",
      { key: slot, class: lettered ? "card" : "" },
      lettered ? h("h2", h("span.ordinal", slot + 1), " ", named(text)) : promptCard(text),
      room.me &&
        (mine.length
          ? mine.map((answer) => myAnswer(room, round, slot, answer))
          : h("p.muted", "You had no answer.")),
      onPrompt(round.claims, slot).map(myClaim),
      bars(largest),
      button("All answers", () => void showAll(room, round, slot), {
        class: "quiet small",
        "aria-label": `All answers to ${text}`,
      }),
    );
  };
  return [
    room.ownPace && round.letter && h("p.center", h("span.tile", round.letter)),
    round.prompts.map(prompt),
  ];
}

function worth(answer, writers, lettered, { shared }) {
  if (answer.struck_out) return whyItFell(answer.struck_out);
  if (!["ditto", "unmatched", "unique", "duplicate"].includes(answer.outcome))
    return "It scores nothing.";
  if (answer.count === 1) return `Nobody else said it${lettered ? ", so it scores" : ""}.`;
  const said = `${figure(answer.count)} of ${figure(writers)} said ${quote(answer.group)}`;
  if (lettered && shared) return `${said}: it scores ${shared} at a table where it is shared.`;
  if (!answer.chance) return `${said}: it scores nothing.`;
  // In a room of one table, an answer scores or it does not.
  const where =
    answer.chance < 1 ? ` at ${count(Math.round(answer.chance * 100), "table")} in 100` : "";
  return `${said}: ${lettered ? "it scores" : "a ditto"}${where}.`;
}

const ANSWERED = {
  granted: ["Granted", "good"],
  refused: ["Refused", "bad"],
  waiting: ["Waiting", "plain"],
};

/** Above the list, where the one appeal of a card is not missed. */
function appealsOn(room, { number, answers, appeal }) {
  const line = ({ slot, text, struck_out }) =>
    h(
      "li",
      { key: slot },
      h(".grow", h("b", named(text)), struck_out && h("p.small", whyItFell(struck_out))),
      appeal
        ? appeal.slot === slot && badge(...ANSWERED[appeal.status])
        : button("Appeal", () => room.send("post", `/rounds/${number}/appeals`, { slot }), {
            class: "small",
            "aria-label": `Appeal for ${text}`,
          }),
    );
  const fallen = answers.filter(({ slot, struck_out }) => struck_out || slot === appeal?.slot);
  return (
    fallen.length > 0 &&
    h(
      "section.card",
      h("h2", "Struck out by the jury"),
      !appeal && h("p.hint", "You may appeal to the host for one."),
      h("ul.list", fallen.map(line)),
    )
  );
}

const myClaim = ({ texts, status }) =>
  h("p.small", "Your claim: ", question(texts), " ", badge(...ANSWERED[status]));

function myAnswer(room, round, slot, answer) {
  const { lettered } = kindOf(room.game);
  const claim = (texts, holds) => makeClaim(room, round, { slot, texts }, holds);
  const counts =
    answer.chance > 0 || answer.outcome === "unmatched" || answer.outcome === "duplicate";
  const small = { class: "small" };
  return h(
    ".mine.stack.tight",
    { key: answer.slot },
    h(".row", h("b.grow.said", named(answer.text)), badge(...outcomeOf(answer))),
    h(
      "p.small",
      worth(answer, round.handed_in, lettered, room.game.settings.points),
      answer.doubt && counts && ` ${DOUBTS[answer.doubt]}.`,
    ),
    round.claims_left > 0 &&
      h(
        ".row.wrap",
        counts &&
          !lettered &&
          button("Claim a ditto", () => void browse(room, round, slot, answer), {
            ...small,
            "aria-label": `Claim a ditto for ${answer.text}`,
          }),
        counts &&
          lettered &&
          answer.group !== answer.text &&
          answer.group !== "***" &&
          button("Mine is different", () => claim([answer.text, answer.group], false), small),
        lettered &&
          answer.outcome === "wrong_letter" &&
          button("It should count", () => claim([answer.text], true), small),
      ),
  );
}

async function makeClaim(room, round, about, holds) {
  await room.send("post", `/rounds/${round.number}/claims`, subject(about, holds));
  toast(round.jury ? "Your claim is in." : "The host has your claim.");
}

/** Given one of `mine`, it offers a ditto with each group. Otherwise it offers challenges. */
function browse(room, round, slot, mine) {
  const { lettered } = kindOf(room.game);
  browseGroups(
    room,
    round,
    slot,
    mine ? `What does ${quote(mine.text)} match?` : round.prompts[slot],
    (group, close) => {
      const offer = (label, name, texts, holds) =>
        button(label, () => makeClaim(room, round, { slot, texts }, holds).then(close), {
          key: name,
          class: "small",
          "aria-label": name,
        });
      if (!round.claims_left || group.fault || group.text === "***") return null;
      if (mine)
        return (
          group.text !== mine.group &&
          offer("Ditto!", `Ditto with ${group.text}`, [mine.text, group.text], true)
        );
      return [
        lettered &&
          offer([icon("flag"), "Challenge"], `Challenge ${group.text}`, [group.text], false),
        group.also
          .filter((text) => text !== "***")
          .map((text) =>
            offer(["Not ", named(text)], `${text} is not ${group.text}`, [group.text, text], false),
          ),
      ];
    },
  );
}
