// @ts-check
// Where a game, a room or a tournament's round departs from the rulebook, in players' words.

import { t, tn } from "../shell/language.js";

/** @typedef {Partial<Pick<Schema<"GameSettings">, "points" | "alliteration" | "ten_second_rule" | "stop_seconds">>} House */

/** @param {House} settings */
const pointsOf = ({ points }) => ({ only: 1, unique: 1, shared: 0, ...points });

/** @param {House} settings */
export function hasHousePoints(settings) {
  const { only, unique, shared } = pointsOf(settings);
  return only !== 1 || unique !== 1 || shared !== 0;
}

/**
 * One line for each rule, and none for play by the rulebook.
 * @param {{settings?: House}} played
 * @returns {string[]}
 */
export function houseRules({ settings = {} }) {
  const { only, unique, shared } = pointsOf(settings);
  const left = settings.stop_seconds ?? 10;
  return [
    only !== unique &&
      tn(
        "The only valid answer in its category scores {count} point.",
        "The only valid answer in its category scores {count} points.",
        only,
      ),
    hasHousePoints(settings) &&
      (shared
        ? tn(
            "An answer that nobody else wrote scores {count} point, and a shared one {shared}.",
            "An answer that nobody else wrote scores {count} points, and a shared one {shared}.",
            unique,
            { shared },
          )
        : tn(
            "An answer that nobody else wrote scores {count} point, and a shared one nothing.",
            "An answer that nobody else wrote scores {count} points, and a shared one nothing.",
            unique,
          )),
    settings.alliteration &&
      t("An answer counts again for each word with the letter, up to three."),
    settings.ten_second_rule &&
      (left
        ? tn(
            "Stop: the first full sheet handed in leaves everyone {count} second.",
            "Stop: the first full sheet handed in leaves everyone {count} seconds.",
            left,
          )
        : t("Stop: the first full sheet handed in ends the writing. What you have typed counts.")),
  ].filter((line) => typeof line === "string");
}
