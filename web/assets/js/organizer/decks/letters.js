// @ts-check
// A list's heat map by letter, and striking a hopeless one.

import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { named } from "../../shell/parts.js";
import { toast } from "../../shell/toasts.js";
import { count } from "../../shell/words.js";
import { path, saved } from "./editor.js";

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {Schema<"ListLetters">} list */
export function heatMap({ name, letters, hopeless, never_rolled, categories }) {
  const heads = letters.map((each) =>
    h("th", each.letter, h("small", count(each.sheets, "sheet"))),
  );
  const rows = categories.map((category) =>
    h("tr", h("th", { scope: "row" }, named(category.text)), category.letters.map(cell)),
  );
  return panel(
    `${name} by letter`,
    hopeless.map((letter) =>
      button(`Strike ${letter}`, () => strike(name, letter), { key: letter, class: "small" }),
    ),
    h(
      "p.muted",
      "The share of sheets left blank, and of answers struck out.",
      hopeless.length > 0 && ` Most of this list stays blank under ${hopeless.join(", ")}.`,
      never_rolled && ` It never rolls ${never_rolled}.`,
    ),
    h(
      ".heat-map",
      { tabindex: 0, role: "region", "aria-label": `Rates of ${name}` },
      h("table", h("thead", h("tr", h("th", "Category"), heads)), h("tbody", rows)),
    ),
  );
}

/** @param {Schema<"LetterRates"> | null} rates */
function cell(rates) {
  if (!rates) return h("td");
  return h(
    `td.heat-${Math.round(4 * rates.blank_rate)}`,
    percent(rates.blank_rate),
    rates.struck_rate ? h("small", `${percent(rates.struck_rate)} struck`) : null,
  );
}

/** @param {string} list @param {string} letter */
async function strike(list, letter) {
  await saved(api.post(`${path}/letters/strike`, { list, letter }));
  toast(`Once you publish, this list never rolls ${letter}.`);
}
