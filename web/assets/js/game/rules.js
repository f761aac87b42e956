// The rules in three lines, for a first-timer with a moment to spare.

import { h } from "../shell/dom.js";
import { kindOf } from "./kinds.js";

export function howToPlay(gameOrTournament) {
  const { rules } = kindOf(gameOrTournament);
  return h(
    "section.card.stack.tight",
    h("h2", "How to play"),
    h(
      "ol.rules",
      rules.map((rule) => h("li", rule)),
    ),
  );
}
