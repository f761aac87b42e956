// What an upload's preview shows of its file, and the choices that make it read another way.

import { action, field } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { t, tc } from "../../shell/language.js";
import { named } from "../../shell/parts.js";

// Translators: character encodings of a file
const ENCODINGS = [
  ["", t("As detected")],
  ["windows-1252", t("Western European")],
  ["windows-1250", t("Central European")],
  ["windows-1254", t("Turkish")],
  ["windows-1257", t("Baltic")],
  ["windows-1251", t("Cyrillic")],
  ["windows-1253", t("Greek")],
  ["windows-1255", t("Hebrew")],
  ["windows-1256", t("Arabic")],
  ["cp932", t("Japanese")],
  ["cp949", t("Korean")],
  ["gb18030", t("Chinese, simplified")],
  ["big5", t("Chinese, traditional")],
  ["mac-roman", t("Old Mac")],
  ["cp850", "MS-DOS"],
];

const columnTitle = ({ letter, heading, sample }) =>
  `${letter}: ${heading || sample.find(Boolean) || tc("column", "empty")}`;

/** A select that calls `choose(value)` at once. */
const chooser = (label, name, options, value, choose) =>
  field(label, { name, options, value, onchange: action(({ target }) => choose(target.value)) });

export const columnChooser = (label, name, layout, value, none, choose) =>
  chooser(
    label,
    name,
    [none, ...layout.columns.map((column) => [column.letter, columnTitle(column)])],
    value ?? none[0],
    choose,
  );

export function headerChooser({ header_row, first_row }, choose) {
  const rows = Array.from({ length: Math.max(first_row, 5) }, (_, at) => at + 1);
  const options = [
    ["0", t("No headings")],
    ...rows.map((row) => [`${row}`, t("Row {number}", { number: row })]),
  ];
  return chooser(t("Headings"), "header_row", options, `${header_row}`, choose);
}

/** Offered only for a file that does not state its encoding. */
export function encodingChooser(warnings, chosen, choose) {
  // Only that warning names UTF-8, which is the same in every language.
  const guessed = warnings.some((text) => text.includes("UTF-8"));
  return (
    (guessed || chosen) &&
    chooser(tc("a file’s encoding", "Letters"), "encoding", ENCODINGS, chosen ?? "", choose)
  );
}

export function firstRows({ columns, chosen }) {
  const marked = ({ letter }) => ({ class: { chosen: chosen.includes(letter) } });
  const heading = (column) =>
    h("th", { scope: "col", ...marked(column) }, h("small", column.letter), named(column.heading));
  const row = (_, at) =>
    h(
      "tr",
      columns.map((column) => h("td", marked(column), named(column.sample[at]))),
    );
  return h(
    ".scroll.first-rows",
    { tabindex: 0, role: "region", "aria-label": t("The first rows") },
    h("table", h("thead", h("tr", columns.map(heading))), h("tbody", columns[0].sample.map(row))),
  );
}

export const remarks = (texts, tone) =>
  texts.length > 0 &&
  h(
    "div",
    { role: tone === "bad" ? "alert" : null },
    h(
      "ul.notice.boxed.small",
      { class: tone, tabindex: 0 },
      texts.map((text) => h("li", text)),
    ),
  );
