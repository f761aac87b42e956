// The audit trail: who did what, and why.

import { choice } from "../public/frame.js";
import { api } from "../shell/api.js";
import { action, button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t, tc } from "../shell/language.js";
import { named } from "../shell/parts.js";
import { when } from "../shell/words.js";

/** The History tab of what is at `path`. `filters` are [event types, label] pairs. */
export function history(path, reload, filters) {
  let type = "";
  let pages = 1;
  let trail;

  function show(...wanted) {
    [type, pages] = wanted;
    return reload();
  }

  return {
    label: t("History"),
    // What happens at a table leaves the tournament's version as it was.
    async changed() {
      const { results } = await api.get(`${path}/audit`, { type, limit: 1 });
      return JSON.stringify(results[0]) !== JSON.stringify(trail.results[0]);
    },
    load: async () => (trail = await api.pages(`${path}/audit`, { type }, pages)),
    view: () =>
      trail && [
        filters &&
          choice(tc("label of a filter", "Show"), filters, type, (value) =>
            action(() => show(value, 1)),
          ),
        h(
          ".card.stack",
          trail.results.length
            ? h("ol.list.trail", trail.results.map(line))
            : h("p.muted", t("There are none.")),
          trail.more && button(t("Show more"), () => show(type, pages + 1), { class: "quiet" }),
        ),
      ],
  };
}

function line({ at, summary, actor, table, reason }) {
  return h(
    "li",
    h("time.hint", { datetime: at }, when(at)),
    h(
      ".grow",
      h("b", summary),
      reason && h("p", h("q", named(reason))),
      h(
        "p.hint",
        actor ? named(actor.name) : t("By the rules"),
        table && [
          " · ",
          t("round {round}, table {table}", { round: table.round, table: table.number }),
        ],
      ),
    ),
  );
}
