// My tournaments and games, for the front page.

import { api, as } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { account, passes } from "../shell/identity.js";
import { t, tc, tn } from "../shell/language.js";
import { badge, named } from "../shell/parts.js";
import { redraw } from "../shell/screen.js";
import { dayAndTime, KIND_TITLES, ordinal, when } from "../shell/words.js";

const UNDER_WAY = {
  lobby: t("In the lobby"),
  playing: tc("game", "Playing"),
  paused: t("Paused"),
  open: t("Starts soon"),
};

let playing = [];
let games = [];
let rooms = [];
let tournaments = [];
let older = null;

/** What cannot be read is left out: the rest of the page works without it. */
export async function loadMine() {
  const held = (kind, most) =>
    passes()
      .filter(({ scope, viewer }) => scope.startsWith(`${kind}:`) && !viewer)
      .slice(0, most);
  async function gather(players, path, query) {
    const pages = await Promise.allSettled(
      players.filter(Boolean).map((one) => as(one).get(path, query)),
    );
    const found = pages.flatMap(({ value }) => value?.results ?? []);
    return [...new Map(found.map((one) => [one.id, one])).values()];
  }
  const entrants = [account(), ...held("league", 5)];
  let page;
  [page, playing, rooms, tournaments] = await Promise.all([
    account() && api.get("/me/games", { limit: 5 }).catch(() => null),
    gather([account(), ...held("game", 3)], "/me/games", { playing: true }),
    gather(entrants, "/me/rooms", { limit: 20 }),
    gather(entrants, "/me/tournaments", { limit: 10 }),
  ]);
  [games, older] = [page?.results ?? [], page?.next];
  redraw();
}

async function loadOlder() {
  const page = await api.get(older);
  [games, older] = [[...games, ...page.results], page.next];
}

const underWay = ({ status }) => status in UNDER_WAY;
const stillIn = (room) => underWay(room) && (room.playing || room.hosting);

export function underWayNow() {
  return shelf(t("Back to the table"), [
    ...tournaments.filter(underWay).map(tournamentRow),
    ...rooms.filter(stillIn).map(roomRow),
    ...playing.map(gameRow),
  ]);
}

export function played() {
  const rows = [
    ...tournaments
      .filter((one) => !underWay(one))
      .slice(0, 5)
      .map(tournamentRow),
    ...rooms
      .filter((room) => !stillIn(room))
      .slice(0, 5)
      .map(roomRow),
    ...games.filter((game) => !(underWay(game) && game.active)).map(gameRow),
  ];
  return shelf(
    t("My games"),
    rows,
    older && button(t("Show older games"), loadOlder, { class: "quiet small" }),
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
    badge(UNDER_WAY[status] ?? t("Tournament")),
  );
}

function roomRow(room) {
  const { id, kind, status, created, cards_left, closes_at, place } = room;
  const open = cards_left !== null;
  const label = () => {
    if (!underWay(room))
      return badge(place && status === "finished" ? ordinal(place) : tc("game", "Ended"), "plain");
    if (!room.playing)
      return badge(room.hosting ? tc("player", "Hosting") : tc("player", "Left"), "plain");
    if (open)
      return cards_left
        ? badge(tn("{count} to play", "{count} to play", cards_left), "good")
        : badge(tc("game", "Played"), "plain");
    return badge(room.review_until ? t("In review") : UNDER_WAY[status]);
  };
  return row(
    `/rooms/${id}`,
    t("{game} room", { game: KIND_TITLES[kind] }),
    open ? t("Closes {time}", { time: dayAndTime(closes_at) }) : when(created),
    label(),
  );
}

function gameRow({ id, kind, status, created, winners, score, active, removed }) {
  const label = () => {
    if (status in UNDER_WAY)
      return active
        ? badge(UNDER_WAY[status])
        : badge(removed ? tc("player", "Removed") : tc("player", "Left"), "plain");
    if (winners.includes(account()?.id)) return badge(tc("game", "Won"), "good");
    return badge(
      status === "finished"
        ? tn("{count} point", "{count} points", score)
        : tc("game", "Abandoned"),
      "plain",
    );
  };
  return row(`/games/${id}`, KIND_TITLES[kind], when(created), label());
}
