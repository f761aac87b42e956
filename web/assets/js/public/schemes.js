// @ts-check
// A season's points, in words.

import { count, ordinal } from "../shell/words.js";

export const SCHEMES = {
  share: "The share of the field beaten",
  place: "A table of places",
  score: "The total score",
};

/** @param {number} number */
const short = (number) => String(Number(number.toFixed(2)));

/** @param {Schema<"Scheme">} scheme */
export function schemeInWords({ by, places = [], attendance }) {
  const gives =
    by === "place"
      ? `${places.join(", ")} from first place down, of which those level share the mean`
      : SCHEMES[by ?? "share"].toLowerCase();
  const extra = attendance ? `, and ${count(attendance, "point")} for turning up` : "";
  return `A tournament gives ${gives}${extra}.`;
}

/**
 * Such as "=2nd of 6: (7 + 1) × 2".
 * @param {Schema<"SeasonFinish">} finish
 */
export function working({ rank, field, level, earned, attendance, weight }) {
  const place = `${level ? "=" : ""}${ordinal(rank)} of ${field}`;
  const sum = attendance ? `${short(earned)} + ${attendance}` : short(earned);
  if (weight !== 1) return `${place}: ${attendance ? `(${sum})` : sum} × ${weight}`;
  return attendance ? `${place}: ${sum}` : place;
}
