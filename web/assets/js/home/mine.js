// My tournaments and games, for the front page.

import { api, as } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { account, passes } from "../shell/identity.js";
import { badge, named } from "../shell/parts.js";
import { redraw } from "../shell/screen.js";
import { count, KIND_TITLES, when } from "../shell/words.js";

const UNDER_WAY = {
  lobby: "In the lobby",
  playing: "Playing",
  paused: "Paused",
  open: "Starts soon",
};

let games = [];
let borrowed = []; // games whose seat came from a link
let tournaments = [];
let older = null;

/** What cannot be read is left out: the rest of the page works without it. */
export async function loadMine() {
  const held = (kind) => passes().filter(({ scope }) => scope.startsWith(`${kind}:`));
  const gather = async (requests) =>
    (await Promise.allSettled(requests)).flatMap(({ value }) => value ?? []);
  const entrants = [account(), ...held("league")].filter(Boolean);
  const [page] = await gather(account() ? [api.get("/me/games", { limit: 5 })] : []);
  [games, older] = [page?.results ?? [], page?.next];
  const entered = await gather(
    entrants.map((player) =>
      as(player)
        .get("/me/tournaments", { limit: 5 })
        .then(({ results }) => results),
    ),
  );
  tournaments = [...new Map(entered.map((tournament) => [tournament.id, tournament])).values()];
  const seated = await gather(
    held("game")
      .slice(0, 2)
      .map((seat) => as(seat).get(`/games/${seat.scope.split(":")[1]}`)),
  );
  borrowed = seated.filter((game) => underWay(game) && !games.some(({ id }) => id === game.id));
  redraw();
}

async function loadOlder() {
  const page = await api.get(older);
  [games, older] = [[...games, ...page.results], page.next];
}

const underWay = ({ status }) => status in UNDER_WAY;
const over = (item) => !underWay(item);

export function underWayNow() {
  return shelf("Back to the table", [
    ...tournaments.filter(underWay).map(tournamentRow),
    ...[...borrowed, ...games].filter(underWay).map(gameRow),
  ]);
}

export function played() {
  const rows = [...tournaments.filter(over).map(tournamentRow), ...games.filter(over).map(gameRow)];
  return shelf(
    "My games",
    rows,
    older && button("Show older games", loadOlder, { class: "quiet small" }),
  );
}

function shelf(title, rows, more) {
  return (rows.length > 0 || more) && h("section.card", h("h2", title), h("ul.list", rows), more);
}

function row(href, title, detail, label) {
  return h(
    "li",
    { key: href },
    h(
      "a.shelf-link",
      { href },
      h("span.grow", h("strong", title), " ", h("span.small.muted", detail)),
      label,
      icon("next"),
    ),
  );
}

function tournamentRow({ id, name, league_name: league, status }) {
  return row(
    `/tournaments/${id}/me`,
    named(name),
    named(league),
    badge(UNDER_WAY[status] ?? "Tournament"),
  );
}

function gameRow({ id, kind, status, players, created, winners, score }) {
  const detail = created ? when(created) : count(players.length, "player");
  const result = winners.includes(account()?.id)
    ? badge("Won", "good")
    : badge(status === "finished" ? count(score, "point") : "Abandoned", "plain");
  return row(
    `/games/${id}`,
    KIND_TITLES[kind],
    detail,
    status in UNDER_WAY ? badge(UNDER_WAY[status]) : result,
  );
}
