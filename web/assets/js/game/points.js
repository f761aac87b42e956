// Points, and the reasons for them.

import { written } from "../shell/deck-language.js";
import { h } from "../shell/dom.js";
import { t, tc, tn } from "../shell/language.js";
import { ordinal } from "../shell/words.js";
import { hasHousePoints } from "./house-rules.js";
import { kindOf } from "./kinds.js";
import { byPlace, face, nameTag } from "./people.js";
import { textOf } from "./reasons.js";

const DITTO_SCORES = { 0: t("No match"), 1: t("Ditto"), 3: t("Double Ditto!") };

/** So many of a sheet's answers, by their outcome. */
const TALLIES = {
  unique: (n) => tn("{count} unique", "{count} unique", n),
  duplicate: (n) => tn("{count} shared", "{count} shared", n),
  wrong_letter: (n) => tn("{count} wrong letter", "{count} wrong letter", n),
  repeated: (n) => tn("{count} repeated", "{count} repeated", n),
  rejected: (n) => tn("{count} thrown out", "{count} thrown out", n),
  unjudged: (n) => tn("{count} not judged", "{count} not judged", n),
  alliteration: (n) => tn("{count} for alliteration", "{count} for alliteration", n),
  blank: (n) => tn("{count} blank", "{count} blank", n),
};

/** `totals` are by player: the game's own by default, or null to show none. */
export function roundPoints(game, round, me, { totals = scoresOf(game) } = {}) {
  const points = ({ id }) => round.points[id] ?? 0;
  const order = (player) => (totals && !round.tie_break ? totals[player.id] : points(player));
  const writers = game.players.filter(({ id }) => round.writers.includes(id));
  return h(
    "ol.list.points",
    writers
      .sort((a, b) => order(b) - order(a))
      .map((player) =>
        h(
          "li",
          { key: player.id },
          face(game, player.id),
          h(
            ".grow",
            nameTag({ ...game, host: null }, player, me),
            h("p.small.muted", reasons(game, round, player.id)),
          ),
          h("span.gain", { class: { none: !points(player) } }, `+${points(player)}`),
          totals &&
            !round.tie_break &&
            h("span.total", totals[player.id], h("span", " ", tc("after points", "total"))),
        ),
      ),
  );
}

export const myPoints = (points) =>
  h(
    "p.my-points",
    h("strong", `+${points}`),
    " ",
    h("span.small.muted", tc("after points", "for you")),
  );

const scoresOf = (game) => Object.fromEntries(game.players.map(({ id, score }) => [id, score]));

function reasons(game, round, player) {
  const { lettered } = kindOf(game);
  const answers = round.answers.filter((answer) => answer.player === player);
  if (!round.prompts.length) return null;
  if (!answers.length) return t("No answers");
  if (!lettered) {
    const each = (answer, n) => [
      n > 0 && ", ",
      h(answer.outcome === "ditto" ? "strong.scored" : "span", written(textOf(answer))),
    ];
    return [DITTO_SCORES[round.points[player] ?? 0], " · ", answers.map(each)];
  }
  const tally = new Map([["unique", 0]]);
  for (const { outcome } of answers) {
    const what = outcome in TALLIES ? outcome : "unjudged";
    tally.set(what, (tally.get(what) ?? 0) + 1);
  }
  const unique = answers.filter(({ outcome }) => outcome === "unique");
  const extra = unique.reduce((sum, { worth }) => sum + worth - 1, 0);
  tally.set("alliteration", hasHousePoints(game.settings) ? 0 : extra);
  tally.set("blank", round.prompts.length - answers.length);
  return [...tally]
    .filter(([, n]) => n)
    .map(([what, n]) => TALLIES[what](n))
    .join(" · ");
}

export function scoreboard(game, me, beside = () => null) {
  const started = game.status !== "lobby";
  return h(
    "ol.list",
    byPlace(game.players).map((player) =>
      h(
        "li",
        { key: player.id },
        started && h("span.place", ordinal(player.place)),
        face(game, player.id),
        h(".grow", nameTag(game, player, me)),
        started &&
          h(
            "span.total",
            { role: "img", "aria-label": tn("{count} point", "{count} points", player.score) },
            player.score,
          ),
        beside(player),
      ),
    ),
  );
}
