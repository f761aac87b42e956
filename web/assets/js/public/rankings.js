// A ranked list of players, for season tables and leaderboards.

import { h } from "../shell/dom.js";
import { t } from "../shell/language.js";
import { playerLink, rankMark } from "./wording.js";

/** Rows have `rank` and `player`. A column is { title, value(row), class }. */
export function rankings(label, rows, columns, me) {
  const line = (row) =>
    h(
      "tr",
      { key: row.player.id, "aria-current": row.player.id === me ? "true" : null },
      h("td", rankMark(row.rank)),
      h("th.who", { scope: "row" }, playerLink(row.player)),
      columns.map((column) => h("td.number", { class: column.class }, column.value(row))),
    );
  return h(
    ".scroll",
    h(
      "table.rankings",
      { "aria-label": label },
      h(
        "thead",
        h(
          "tr",
          h("th", { scope: "col" }, t("Rank")),
          h("th", { scope: "col" }, t("Player")),
          columns.map((column) => h("th.number", { scope: "col" }, column.title)),
        ),
      ),
      h("tbody", rows.map(line)),
    ),
  );
}
