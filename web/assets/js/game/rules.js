// The rules in three lines, for a first-timer with a moment to spare.

import { h } from "../shell/dom.js";
import { t } from "../shell/language.js";
import { hasHousePoints, houseRules } from "./house-rules.js";
import { kindOf } from "./kinds.js";

/** The rulebook's lines that hold under these settings. */
export function basicRules(played) {
  const { rules, pointsRule } = kindOf(played);
  return hasHousePoints(played.settings) ? rules.filter((_, n) => n !== pointsRule) : rules;
}

export function howToPlay(played, { inRoom = false } = {}) {
  const decider = inRoom ? (played.settings.jury ? "jury" : "host") : "table";
  const lines = [...basicRules(played), kindOf(played).disputes[decider]];
  const house = houseRules(played);
  return h(
    "section.card.stack.tight",
    h("h2", t("How to play")),
    h(
      "ol.rules",
      lines.map((rule) => h("li", rule)),
    ),
    house.length > 0 && [h("h3", t("House rules")), house.map((rule) => h("p", rule))],
  );
}
