// Every league here, and the latest tournaments.

import { finder } from "../public/finder.js";
import { frame, heading, keepReading, link, nothingYet } from "../public/frame.js";
import { tournamentList } from "../public/tournament-list.js";
import { anonymous } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t, tc } from "../shell/language.js";
import { avatar, named } from "../shell/parts.js";
import { mount } from "../shell/screen.js";
import { seenByAnyKey } from "../shell/spectator.js";

const find = finder(t("Find a league"), { stretch: 24 });
let leagues, latest;

async function read() {
  [leagues, latest] = await Promise.all([
    seenByAnyKey((client) => client.all("/leagues")),
    anonymous.get("/tournaments", { limit: 6 }),
  ]);
}

const entry = (league) =>
  h(
    "a.card.entry",
    { key: league.id, href: `/leagues/${league.id}` },
    h(".row", avatar(league), h("h2", named(league.name))),
  );

function view() {
  const found = leagues.filter((league) => find.fits(league.name));
  return [
    heading({ title: t("Leagues") }, link(t("Run a league"), "/organize")),
    leagues.length
      ? [h(".toolbar", find.box()), h(".grid", find.first(found).map(entry)), find.footer(found)]
      : nothingYet(
          tc("tiles, 6 letters at most", "SOON"),
          t("Nobody has founded a league here yet."),
        ),
    latest.results.length > 0 && [h("h2", t("Latest tournaments")), tournamentList(latest.results)],
  ];
}

const live = keepReading(read);
mount(() => frame({ title: t("Leagues"), live, ready: leagues }, view));
