// What describes a deck.

import { field } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { badge } from "../../shell/parts.js";

const AUDIENCES = [
  ["kids", "Kids"],
  ["family", "Family"],
  ["teens", "Teens"],
  ["adults", "Adults"],
];

export const detailFields = (deck, game) => [
  field("Deck name", { name: "name", maxlength: 40, required: true, value: deck.name }),
  h(
    ".fields",
    game,
    field("Audience", { name: "audience", options: AUDIENCES, value: deck.audience }),
  ),
  field("Language of the answers", {
    name: "language",
    required: true,
    maxlength: 20,
    autocapitalize: "none",
    value: deck.language,
    hint: "A code such as en, de or pt-BR.",
  }),
];

export function statusBadge({ archived, version, has_changes }) {
  if (archived) return badge("Archived", "plain");
  if (!version) return badge("Not published", "warn");
  return has_changes
    ? badge(`Edited since version ${version}`, "warn")
    : badge(`Version ${version}`, "good");
}
