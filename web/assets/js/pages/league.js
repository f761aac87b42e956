// A league's public page.

import { frame, heading, keepReading, link, nothingYet, panel } from "../public/frame.js";
import { rankings } from "../public/rankings.js";
import { bestOf, tournamentList } from "../public/tournament-list.js";
import { h } from "../shell/dom.js";
import { t, tc, tn } from "../shell/language.js";
import { named } from "../shell/parts.js";
import { mount, pathPart } from "../shell/screen.js";
import { spectator } from "../shell/spectator.js";
import { KIND_TITLES } from "../shell/words.js";

const id = pathPart(1);
let league, tournaments, seasons, boards;

async function read() {
  const leaders = async (kind) => {
    const { results } = await spectator.get(`/leaderboards/${kind}`, { league: id, limit: 5 });
    return { kind, rows: results };
  };
  [league, tournaments, seasons, ...boards] = await Promise.all([
    spectator.get(`/leagues/${id}`),
    spectator.all(`/leagues/${id}/tournaments`),
    spectator.all(`/leagues/${id}/seasons`),
    ...Object.keys(KIND_TITLES).map(leaders),
  ]);
}

const board = ({ kind, rows }) =>
  rows.length > 0 &&
  panel(
    KIND_TITLES[kind],
    link(t("Whole board"), `/leaderboards?kind=${kind}&league=${id}`, { class: "quiet" }),
    rankings(KIND_TITLES[kind], rows, [
      { title: t("Rating"), value: (row) => row.rating, class: "total" },
    ]),
  );

const season = (one) =>
  h(
    "li",
    h(".grow", h("a", { href: `/seasons/${one.id}` }, named(one.name)), h("p.hint", bestOf(one))),
  );

function programme() {
  if (!tournaments.length)
    return nothingYet(tc("tiles, 6 letters at most", "SOON"), t("There is no tournament yet."));
  const coming = tournaments
    .filter(({ status, starts_at }) => status === "open" && Date.parse(starts_at) > Date.now())
    .sort((a, b) => Date.parse(a.starts_at) - Date.parse(b.starts_at));
  const others = tournaments.filter((one) => !coming.includes(one));
  return [
    coming.length > 0 && [h("h2", t("Coming up")), tournamentList(coming)],
    others.length > 0 && [h("h2", t("Tournaments")), tournamentList(others)],
  ];
}

const view = () => [
  heading(
    {
      above: league.private ? t("Private league") : t("League"),
      title: league.name,
      below: tn("{count} tournament", "{count} tournaments", tournaments.length),
    },
    link(t("Calendar feed"), league.calendar, { class: "quiet" }),
    league.my_roles.some((role) => role !== "member") &&
      link(t("Organize"), `/organize/leagues/${id}`),
  ),
  h(
    ".beside.reversed",
    h("section.stack", programme()),
    h(
      ".stack",
      seasons.length > 0 && panel(t("Season tables"), null, h("ul.list", seasons.map(season))),
      boards.map(board),
    ),
  ),
];

const live = keepReading(read);
mount(() => frame({ title: league?.name, live, ready: league }, view));
