// @ts-check
// A list's heat map by letter, and striking a hopeless one.

import { panel } from "../../public/frame.js";
import { percent } from "../../public/wording.js";
import { api } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { written } from "../../shell/deck-language.js";
import { h } from "../../shell/dom.js";
import { t, tn } from "../../shell/language.js";
import { toast } from "../../shell/toasts.js";
import { path, saved } from "./editor.js";

/** @param {Schema<"ListLetters">} list */
export function heatMap({ name, letters, hopeless, never_rolled, categories }) {
  const heads = letters.map((each) =>
    h("th", written(each.letter), h("small", tn("{count} sheet", "{count} sheets", each.sheets))),
  );
  const rows = categories.map((category) =>
    h("tr", h("th", { scope: "row" }, written(category.text)), category.letters.map(cell)),
  );
  return panel(
    t("{list} by letter", { list: name }),
    hopeless.map((letter) =>
      button(t("Strike {letter}", { letter }), () => strike(name, letter), {
        key: letter,
        class: "small",
      }),
    ),
    h(
      "p.muted",
      t("The share of sheets left blank, and of answers struck out."),
      hopeless.length > 0 && [
        " ",
        t("Most of this list stays blank under {letters}.", { letters: hopeless.join(", ") }),
      ],
      never_rolled && [" ", t("It never rolls {letters}.", { letters: never_rolled })],
    ),
    h(
      ".heat-map",
      { tabindex: 0, role: "region", "aria-label": t("Rates of {list}", { list: name }) },
      h("table", h("thead", h("tr", h("th", t("Category")), heads)), h("tbody", rows)),
    ),
  );
}

/** @param {Schema<"LetterRates"> | null} rates */
function cell(rates) {
  if (!rates) return h("td");
  return h(
    `td.heat-${Math.round(4 * rates.blank_rate)}`,
    percent(rates.blank_rate),
    rates.struck_rate
      ? h("small", t("{share} struck", { share: percent(rates.struck_rate) }))
      : null,
  );
}

/** @param {string} list @param {string} letter */
async function strike(list, letter) {
  await saved(api.post(`${path}/letters/strike`, { list, letter }));
  toast(t("Once you publish, this list never rolls {letter}.", { letter }));
}
