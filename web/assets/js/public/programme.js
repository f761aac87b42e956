// @ts-check
// What each round of a tournament plays.

import { h } from "../shell/dom.js";
import { figure, t, tc } from "../shell/language.js";
import { badge } from "../shell/parts.js";
import { KIND_TITLES, listed } from "../shell/words.js";

/** @typedef {Pick<Schema<"ProgrammeRound">, "kind" | "settings" | "multiplier">} Plan */

/**
 * @param {Schema<"Tournament">} tournament
 * @param {number} round
 * @returns {Plan}
 */
export const planOf = ({ programme, kind, settings }, round) =>
  programme[round - 1] ?? { kind, settings, multiplier: 1 };

/** @param {{kind: string}} played */
export const gameTitle = ({ kind }) => /** @type {Record<string, string>} */ (KIND_TITLES)[kind];

/** @param {Schema<"Tournament">} tournament */
export const gamesOf = (tournament) =>
  listed([
    ...new Set((tournament.programme.length ? tournament.programme : [tournament]).map(gameTitle)),
  ]);

/** @param {{kind: string, multiplier: number}} plan */
export const planTitle = (plan) =>
  plan.multiplier === 1
    ? gameTitle(plan)
    : t("{game}, points × {multiplier}", { game: gameTitle(plan), multiplier: plan.multiplier });

/** @param {number} points */
export const plusOrMinus = (points) => (points < 0 ? "−" : "+") + figure(Math.abs(points));

/**
 * Nothing, for a tournament whose rounds are all alike.
 * @param {Schema<"Tournament">} tournament
 * @param {{note?: unknown, beside?: (round: number) => unknown}} more
 */
export function programmeCard(tournament, { note, beside } = {}) {
  if (!tournament.programme.length && !beside) return null;
  /** @param {number} round */
  const line = (round) =>
    h(
      "li",
      { key: round },
      h(
        ".grow",
        h("b", t("Round {number}", { number: round })),
        h("p.hint", planTitle(planOf(tournament, round))),
      ),
      beside?.(round) ??
        (round === tournament.round &&
          tournament.status === "playing" &&
          badge(tc("round", "Latest"))),
    );
  return h(
    "section.card.stack.tight",
    { "aria-label": t("Programme") },
    h("h2", t("Programme")),
    note && h("p.hint", note),
    h(
      "ul.list",
      Array.from({ length: tournament.rounds }, (_, index) => line(index + 1)),
    ),
  );
}
