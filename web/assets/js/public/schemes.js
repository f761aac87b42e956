// @ts-check
// A season's points, in words.

import { figure, t, tn } from "../shell/language.js";
import { listed, ordinal } from "../shell/words.js";

export const SCHEMES = {
  share: t("The share of the field beaten"),
  place: t("A table of places"),
  score: t("The total score"),
};

/** @param {Schema<"Scheme">} scheme */
export function schemeInWords({ by, places = [], attendance }) {
  const gives = {
    share: t("A tournament gives the share of the field beaten."),
    place: t(
      "A tournament gives {points} from first place down, of which those level share the mean.",
      { points: listed(places.map(figure)) },
    ),
    score: t("A tournament gives the total score."),
  }[by ?? "share"];
  return attendance
    ? `${gives} ${tn("Turning up adds {count} point.", "Turning up adds {count} points.", attendance)}`
    : gives;
}

/**
 * Such as "=2nd of 6: (7 + 1) × 2".
 * @param {Schema<"SeasonFinish">} finish
 */
export function working({ rank, field, level, earned, attendance, weight }) {
  const place =
    (level ? "=" : "") + t("{place} of {total}", { place: ordinal(rank), total: field });
  const sum = attendance ? `${figure(earned)} + ${figure(attendance)}` : figure(earned);
  if (weight !== 1) return `${place}: ${attendance ? `(${sum})` : sum} × ${figure(weight)}`;
  return attendance ? `${place}: ${sum}` : place;
}
