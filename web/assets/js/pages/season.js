// A season's table, with what each tournament gave.

import { finder } from "../public/finder.js";
import { choice, frame, heading, keepReading, nothingYet, panel } from "../public/frame.js";
import { plusOrMinus } from "../public/programme.js";
import { rankings } from "../public/rankings.js";
import { schemeInWords, working } from "../public/schemes.js";
import { bestOf } from "../public/tournament-list.js";
import { day, decimal, downloads, placesMoved, playerLink } from "../public/wording.js";
import { action } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { account } from "../shell/identity.js";
import { t, tc } from "../shell/language.js";
import { badge, named } from "../shell/parts.js";
import { mount, pathPart } from "../shell/screen.js";
import { spectator } from "../shell/spectator.js";

const path = `/seasons/${pathPart(1)}`;
const find = finder(t("Find a player"));
let season, league, about, rows;

// In the address, so that a shared link shows the same table.
const venue = () => new URLSearchParams(location.search).get("venue");
const atVenue = (name) => (name ? `?${new URLSearchParams({ venue: name })}` : "");

async function read() {
  season = await spectator.get(path);
  [league, about, rows] = await Promise.all([
    spectator.get(`/leagues/${season.league}`),
    spectator.get(`${path}/standings`, { limit: 1, venue: venue() }),
    spectator.all(`${path}/standings`, { venue: venue() }),
  ]);
}

function venues() {
  if (about.venues.length < 2 && !venue()) return null;
  const options = [["", t("All venues")], ...about.venues.map((name) => [name, named(name)])];
  const show = (name) =>
    action(() => {
      history.replaceState(null, "", path + atVenue(name));
      return live.reload();
    });
  return choice(t("Venue"), options, about.venue ?? venue() ?? "", show);
}

function lastNight() {
  const line = ({ tournament, venue, winners }) =>
    h(
      "li",
      { key: tournament.id },
      h("a.grow", { href: `/tournaments/${tournament.id}` }, named(venue || tournament.name)),
      h(".row.wrap", winners.map(playerLink)),
    );
  const title = t("Winners on {day}", { day: day(`${about.last_night[0].day}T12:00`) });
  return panel(title, null, h("ul.list.wrapping", about.last_night.map(line)));
}

function movement({ movement }) {
  if (!movement) return movement === null ? badge(t("New"), "plain") : "–";
  const [arrow, tone] = movement > 0 ? ["▲", "good"] : ["▼", "bad"];
  const places = Math.abs(movement);
  return h(
    "span",
    { role: "img", "aria-label": placesMoved(movement) },
    badge(`${arrow}\u00a0${places}`, tone),
  );
}

function finishIn(tournament, row) {
  const finish = row.finishes.find((one) => one.tournament === tournament.id);
  if (!finish) return "–";
  const { points, counted } = finish;
  if (finish.disqualified) return badge(t("Disqualified"), "bad");
  return [
    counted
      ? decimal(points)
      : [h("s", decimal(points)), h("span.visually-hidden", t("not counted"))],
    h("small", working(finish)),
  ];
}

const adjusted = (row) =>
  row.adjustments.map(({ points, reason }) =>
    h("div", plusOrMinus(points), h("small", named(reason))),
  );

function table() {
  const found = rows.filter((row) => find.fits(row.player.name));
  const columns = [
    { title: t("Points"), value: (row) => decimal(row.points), class: "total" },
    ...(rows.some((row) => row.movement !== null)
      ? [{ title: tc("places up or down", "Moved"), value: movement }]
      : []),
    ...(rows.some((row) => row.adjustments.length)
      ? [{ title: t("Bonuses and penalties"), value: adjusted, class: "finish" }]
      : []),
    ...about.tournaments.map((one) => ({
      title: h("a", { href: `/tournaments/${one.id}` }, named(one.name)),
      value: (row) => finishIn(one, row),
      class: "finish",
    })),
  ];
  return [
    about.last_night.length > 0 && lastNight(),
    h(
      ".toolbar",
      find.box(),
      h(
        ".row.wrap.end",
        downloads(`${path}/standings`, atVenue(venue()), { pdf: "PDF", png: t("Picture") }),
      ),
    ),
    h(
      ".card.flush",
      rankings(t("Season table"), find.first(found), columns, account()?.id),
      find.footer(found),
    ),
    h(
      "p.hint",
      schemeInWords(about.scheme),
      " ",
      t("A weight multiplies it all. Struck figures do not count."),
    ),
  ];
}

const view = () => [
  heading({
    above: h("a", { href: `/leagues/${league.id}` }, named(league.name)),
    title: season.name,
    below: bestOf(season),
  }),
  venues(),
  rows.length
    ? table()
    : nothingYet(
        tc("tiles, 6 letters at most", "SOON"),
        t("The table fills when a tournament has finished."),
      ),
];

const live = keepReading(read);
mount(() => frame({ title: season?.name, live, ready: rows }, view));
