// Points, and the reasons for them.

import { h } from "../shell/dom.js";
import { named } from "../shell/parts.js";
import { count, ordinal } from "../shell/words.js";
import { hasHousePoints } from "./house-rules.js";
import { kindOf } from "./kinds.js";
import { byPlace, face, nameTag } from "./people.js";
import { outcomeOf, textOf } from "./reasons.js";

const DITTO_SCORES = { 0: "No match", 1: "Ditto", 3: "Double Ditto!" };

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
          totals && !round.tie_break && h("span.total", totals[player.id], h("span", " total")),
        ),
      ),
  );
}

export const myPoints = (points) =>
  h("p.my-points", h("strong", `+${points}`), " ", h("span.small.muted", "for you"));

const scoresOf = (game) => Object.fromEntries(game.players.map(({ id, score }) => [id, score]));

function reasons(game, round, player) {
  const { lettered } = kindOf(game);
  const answers = round.answers.filter((answer) => answer.player === player);
  if (!round.prompts.length) return null;
  if (!answers.length) return "No answers";
  if (!lettered) {
    const each = (answer, n) => [
      n > 0 && ", ",
      h(answer.outcome === "ditto" ? "strong.scored" : "span", named(textOf(answer))),
    ];
    return [DITTO_SCORES[round.points[player] ?? 0], " · ", answers.map(each)];
  }
  const tally = new Map([["unique", 0]]);
  for (const answer of answers) {
    const label = outcomeOf(answer)[0].toLowerCase();
    tally.set(label, (tally.get(label) ?? 0) + 1);
  }
  const unique = answers.filter(({ outcome }) => outcome === "unique");
  const extra = unique.reduce((sum, { worth }) => sum + worth - 1, 0);
  tally.set("for alliteration", hasHousePoints(game.settings) ? 0 : extra);
  tally.set("blank", round.prompts.length - answers.length);
  return [...tally]
    .filter(([, n]) => n)
    .map(([label, n]) => `${n} ${label}`)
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
            { role: "img", "aria-label": count(player.score, "point") },
            player.score,
          ),
        beside(player),
      ),
    ),
  );
}
