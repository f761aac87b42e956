// A league's tournaments, each a link.

import { h } from "../shell/dom.js";
import { t, tn } from "../shell/language.js";
import { named } from "../shell/parts.js";
import { day, summary, tournamentBadge, whenAndWhere } from "./wording.js";

/** Each leads to `${under}/tournaments/<id>`. */
export function tournamentList(tournaments, under = "") {
  const item = (tournament) =>
    h(
      "a.card.entry",
      { key: tournament.id, href: `${under}/tournaments/${tournament.id}` },
      h(
        ".row.spread",
        h("span.eyebrow", day(tournament.starts_at ?? tournament.created)),
        tournamentBadge(tournament),
      ),
      h("h3", named(tournament.name)),
      h("span.muted.small", summary(tournament)),
      h("span.muted.small", whenAndWhere(tournament)),
    );
  return h(".grid", tournaments.map(item));
}

export const bestOf = ({ best_of }) =>
  best_of
    ? tn("Each player’s best tournament counts", "Each player’s best {count} count", best_of)
    : t("Every tournament counts");
