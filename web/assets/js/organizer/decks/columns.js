// What an upload's preview shows of its file, and the choices that make it read another way.

import { action, field } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { named } from "../../shell/parts.js";

const ENCODINGS = [
  ["", "As detected"],
  ["windows-1252", "Western European"],
  ["windows-1250", "Central European"],
  ["windows-1254", "Turkish"],
  ["windows-1257", "Baltic"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1255", "Hebrew"],
  ["windows-1256", "Arabic"],
  ["cp932", "Japanese"],
  ["cp949", "Korean"],
  ["gb18030", "Chinese, simplified"],
  ["big5", "Chinese, traditional"],
  ["mac-roman", "Old Mac"],
  ["cp850", "MS-DOS"],
];

const columnTitle = ({ letter, heading, sample }) =>
  `${letter}: ${heading || sample.find(Boolean) || "empty"}`;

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
  const options = [["0", "No headings"], ...rows.map((row) => [`${row}`, `Row ${row}`])];
  return chooser("Headings", "header_row", options, `${header_row}`, choose);
}

/** Offered only for a file that does not state its encoding. */
export function encodingChooser(warnings, chosen, choose) {
  const guessed = warnings.some((text) => text.includes("does not state its encoding"));
  return (guessed || chosen) && chooser("Letters", "encoding", ENCODINGS, chosen ?? "", choose);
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
    { tabindex: 0, role: "region", "aria-label": "The first rows" },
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
