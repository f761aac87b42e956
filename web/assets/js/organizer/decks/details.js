// What describes a deck.

import { field } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { t } from "../../shell/language.js";
import { badge } from "../../shell/parts.js";

// Translators: whom a deck is for
const AUDIENCES = [
  ["kids", t("Kids")],
  ["family", t("Family")],
  ["teens", t("Teens")],
  ["adults", t("Adults")],
];

export const detailFields = (deck, game) => [
  field(t("Deck name"), { name: "name", maxlength: 40, required: true, value: deck.name }),
  h(
    ".fields",
    game,
    field(t("Audience"), { name: "audience", options: AUDIENCES, value: deck.audience }),
  ),
  field(t("Language of the answers"), {
    name: "language",
    required: true,
    maxlength: 20,
    autocapitalize: "none",
    value: deck.language,
    hint: t("A code such as en, de or pt-BR."),
  }),
];

export function statusBadge({ archived, version, has_changes }) {
  if (archived) return badge(t("Archived"), "plain");
  if (!version) return badge(t("Not published"), "warn");
  return has_changes
    ? badge(t("Edited since version {version}", { version }), "warn")
    : badge(t("Version {version}", { version }), "good");
}
