// A season's table, with what each tournament gave.

import { finder } from "../public/finder.js";
import { frame, heading, keepReading, nothingYet } from "../public/frame.js";
import { rankings } from "../public/rankings.js";
import { bestOf } from "../public/tournament-list.js";
import { decimal, downloads } from "../public/wording.js";
import { h } from "../shell/dom.js";
import { account } from "../shell/identity.js";
import { badge, named } from "../shell/parts.js";
import { mount, pathPart } from "../shell/screen.js";
import { spectator } from "../shell/spectator.js";
import { ordinal } from "../shell/words.js";

const path = `/seasons/${pathPart(1)}`;
const find = finder("Find a player");
let season, league, tournaments, rows;

async function read() {
  season = await spectator.get(path);
  [league, { tournaments }, rows] = await Promise.all([
    spectator.get(`/leagues/${season.league}`),
    spectator.get(`${path}/standings`, { limit: 1 }),
    spectator.all(`${path}/standings`),
  ]);
}

function finishIn(tournament, row) {
  const finish = row.finishes.find((one) => one.tournament === tournament.id);
  if (!finish) return "–";
  const { points, counted, rank, field, weight } = finish;
  if (finish.disqualified) return badge("Disqualified", "bad");
  return [
    counted ? decimal(points) : [h("s", decimal(points)), h("span.visually-hidden", "not counted")],
    h("small", `${ordinal(rank)} of ${field}`, weight !== 1 && ` × ${weight}`),
  ];
}

function table() {
  const found = rows.filter((row) => find.fits(row.player.name));
  const columns = [
    { title: "Points", value: (row) => decimal(row.points), class: "total" },
    ...tournaments.map((one) => ({
      title: h("a", { href: `/tournaments/${one.id}` }, named(one.name)),
      value: (row) => finishIn(one, row),
      class: "finish",
    })),
  ];
  return [
    h(".toolbar", find.box(), h(".row.end", downloads(`${path}/standings`))),
    h(
      ".card.flush",
      rankings("Season table", find.first(found), columns, account()?.id),
      find.footer(found),
    ),
    h(
      "p.hint",
      "A tournament gives the share of the field beaten, times its weight. Struck figures do not count.",
    ),
  ];
}

const view = () => [
  heading({
    above: h("a", { href: `/leagues/${league.id}` }, named(league.name)),
    title: season.name,
    below: bestOf(season),
  }),
  rows.length ? table() : nothingYet("SOON", "The table fills when a tournament has finished."),
];

const live = keepReading(read);
mount(() => frame({ title: season?.name, live, ready: rows }, view));
