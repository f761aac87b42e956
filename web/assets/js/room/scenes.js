// What the big screen shows at each moment, as { title, content }.

import { roundName } from "../game/bar.js";
import { houseRules } from "../game/house-rules.js";
import { kindOf } from "../game/kinds.js";
import { podium } from "../game/podium.js";
import { question, textOf } from "../game/reasons.js";
import { basicRules } from "../game/rules.js";
import { countdown } from "../shell/countdown.js";
import { inDeck, written } from "../shell/deck-language.js";
import { h } from "../shell/dom.js";
import { t, tc, tn } from "../shell/language.js";
import { avatar, named, tiles } from "../shell/parts.js";
import { publicAddress, qrCode } from "../shell/sharing.js";
import { dayAndTime } from "../shell/words.js";
import { roomHeadline } from "./ending.js";
import { juryProgress } from "./jury.js";
import { bars, handedIn, inTheRoom, laureates, onPrompt, topTen } from "./parts.js";

const CATEGORIES_A_PAGE = 4;
const ARRIVALS_SHOWN = 16;
const RULES_SHOWN = 3; // phones have them all

const pagesOf = (round) => Math.ceil(round.prompts.length / CATEGORIES_A_PAGE);

/** `page` counts up while a list's review is shown. */
export function sceneOf(room, page) {
  const { game } = room;
  const { round } = game;
  if (room.ended) return finished(game);
  if (!round) return welcome(game);
  if (round.phase === "drawing") return game.top.length ? leaders(game) : welcome(game);
  if (round.phase === "writing") return writing(game);
  if (round.votes.length) return voting(round, round.votes[0], room);
  const { jury } = round;
  const judged = jury && jury.fell.length + jury.survived.length > 0;
  // Once there are verdicts to show, they have every other page.
  const { title, content } =
    judged && page % 2 ? verdicts(round) : reveal(game, judged ? page / 2 : page);
  const sitting = jury?.questions > 0;
  return { title, content: h(".with-jury", content, sitting && juryAtWork(jury)) };
}

const juryAtWork = (jury) =>
  h(
    ".progress.jury",
    h("b", t("Judge on your phone")),
    h(".meter", { style: { "--share": jury.read / (jury.questions || 1) } }),
    h("p", juryProgress(jury)),
  );

function verdicts({ jury, prompts }) {
  const line = ({ slot, text, against, readers }) =>
    h(
      "li",
      { key: `${slot} ${text}` },
      h("span", h("small", written(prompts[slot])), h("b", written(text))),
      h(
        "span",
        tn("{count} of {readers} said no", "{count} of {readers} said no", against, { readers }),
      ),
    );
  const column = (title, look, answers) =>
    answers.length > 0 &&
    h("section", { class: look }, h("h2", title), h("ul", answers.slice(0, 5).map(line)));
  return {
    title: t("The jury says…"),
    content: h(
      ".verdicts",
      column(t("Struck out"), "fell", jury.fell),
      column(t("Survived"), "survived", jury.survived),
    ),
  };
}

export const canJoin = ({ code, scope, locked, closed_at, status }) =>
  code && !(scope || locked || closed_at) && !["finished", "abandoned"].includes(status);

export const joinAt = (code) => new URL(publicAddress(`/join/${code}`)).host;

function welcome(game) {
  const { code, newest, settings, status } = game;
  const arrival = (player) => h("li", { key: player.id }, avatar(player), named(player.name));
  return {
    title: status === "lobby" || settings.closes_at ? inTheRoom(game) : t("Get ready…"),
    content: h(
      ".welcome",
      canJoin(game) &&
        h(
          ".way-in",
          qrCode(`/join/${code}`, t("QR code for joining")),
          h("p", t("Go to {address}", { address: h("b", joinAt(code)) })),
          tiles(code),
          h("p.visually-hidden", t("Code {code}", { code })),
        ),
      h(
        ".arriving",
        settings.closes_at &&
          h("p", t("Play by {time}.", { time: dayAndTime(settings.closes_at) })),
        newest.length
          ? h("ul.arrivals", newest.slice(-ARRIVALS_SHOWN).reverse().map(arrival))
          : h(
              "ol.how",
              [...basicRules(game), ...houseRules(game)]
                .slice(0, RULES_SHOWN)
                .map((rule) => h("li", rule)),
            ),
      ),
    ),
  };
}

/** Type that shrinks with the area its text needs, once that is over `room` characters. */
const fitted = (length, room) => ({
  class: "fitted",
  style: { "--fit": Math.min(1, Math.sqrt(room / length)) },
});
const LIST_ITEM = 28; // in characters: its number, its spacing and the rest of its last line

function writing(game) {
  const { round, settings, player_count } = game;
  const card = round.letter
    ? h(
        ".list-card",
        h("span.tile", inDeck(), round.letter),
        h(
          "ol",
          fitted(round.prompts.join("").length + LIST_ITEM * round.prompts.length, 560),
          round.prompts.map((text) => h("li", written(text))),
        ),
      )
    : h("p.big-card", inDeck(), h("span", fitted(round.prompts[0].length, 60), round.prompts[0]));
  return {
    title: roundName(game, round),
    content: h(
      ".writing",
      card,
      h(
        ".progress",
        round.judging
          ? h("b.pens", t("Pens down!"))
          : countdown(round.deadline, settings.write_seconds),
        h(".meter", { style: { "--share": Math.min(round.handed_in / player_count, 1) } }),
        h("p", handedIn(game)),
      ),
    ),
  };
}

const lone = (groups) =>
  h(
    "ul.lone",
    groups.map((group, n) => h("li", { key: group.id, style: { "--n": n } }, written(group.text))),
  );

function reveal(game, page) {
  const { round } = game;
  if (!round.letter) {
    return {
      title: h("span", fitted(round.prompts[0].length, 45), written(round.prompts[0])),
      content: h(
        ".reveal",
        { style: { "--bars": round.groups.length } },
        round.groups.length ? bars(round.groups) : h("p.big-card", t("Nobody thought alike!")),
        round.lone.length > 0 && h("aside", h("h2", t("Only one of you said…")), lone(round.lone)),
      ),
    };
  }
  const first = (page % pagesOf(round)) * CATEGORIES_A_PAGE;
  const category = (text, n) => {
    const [shared, alone] = [round.groups, round.lone].map((groups) =>
      onPrompt(groups, first + n).slice(0, 3),
    );
    const common = shared.map((group) => `${textOf(group)} × ${group.count}`).join(" · ");
    return h(
      "section",
      { key: first + n, style: { "--bars": 0 } },
      h("h2", `${first + n + 1}. `, written(text)),
      lone(alone),
      common && h("p.shared", written(common)),
    );
  };
  return {
    title: [roundName(game, round), ": ", written(round.letter)],
    content: h(".categories", round.prompts.slice(first, first + CATEGORIES_A_PAGE).map(category)),
  };
}

const voting = ({ letter, prompts }, vote, room) => ({
  title: t("Vote on your phone"),
  content: h(
    ".writing",
    h(
      "p.big-card",
      h("span", letter && [written(prompts[vote.slot]), h("br")], question(vote.texts)),
    ),
    h(".progress", !room.ownPace && countdown(vote.deadline)),
  ),
});

const leaders = (game) => ({
  title: kindOf(game).lettered
    ? t("The top ten after letter {number}", { number: game.round.number - 1 })
    : t("The top ten after card {number}", { number: game.round.number - 1 }),
  content: topTen(game.top),
});

function finished(game) {
  if (game.status !== "finished" || !game.top.length)
    return {
      title: t("The room has ended"),
      content: tiles(tc("tiles, 6 letters at most", "END")),
    };
  return {
    title: roomHeadline(game),
    content: h(".finale", podium(laureates(game.top), avatar), topTen(game.top)),
  };
}
