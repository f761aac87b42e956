// The rules in three lines, for a first-timer with a moment to spare.

import { h } from "../shell/dom.js";
import { t } from "../shell/language.js";
import { hasHousePoints, houseRules } from "./house-rules.js";
import { kindOf } from "./kinds.js";

export function howToPlay(gameOrTournament, { inRoom = false } = {}) {
  const { rules, pointsRule, disputes } = kindOf(gameOrTournament);
  const { settings = {} } = gameOrTournament;
  const house = houseRules(gameOrTournament);
  const lines = [
    ...(hasHousePoints(settings) ? rules.filter((_, n) => n !== pointsRule) : rules),
    inRoom ? (settings.jury ? disputes.jury : disputes.host) : disputes.table,
  ];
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
