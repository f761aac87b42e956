// An entrant's whole night on one page and one stream, which follows them from table to table.

import { gamePage } from "../game/play.js";
import { Table } from "../game/table.js";
import { roomPage } from "../room/phone.js";
import { Room } from "../room/room.js";
import { as, client } from "../shell/api.js";
import { keepAwake } from "../shell/awake.js";
import { identitiesFor, isHeld } from "../shell/identity.js";
import { follow } from "../shell/live.js";
import { mount, redraw } from "../shell/screen.js";
import { spectator } from "../shell/spectator.js";
import { passPage } from "./pass.js";
import { rememberTable } from "./seat.js";
import { standing } from "./standing.js";

const SMALL_FIELD = 60;
const SEEN_AFTER = 4000; // most have saved a draft by then, which says as much

/** `here` is a game or a room to stay at, even if it is over. */
export function followTheNight(id, here = null) {
  const path = `/tournaments/${id}`;
  let played = null;
  const night = {
    path,
    tournament: null,
    seat: null,
    who: null,
    client: client(() => night.who?.token),
  };
  const reader = { client: night.client, seated: () => [], identity: () => night.who };

  async function refresh() {
    night.tournament = await spectator.get(path);
    takeSeat(await findSeat(identitiesFor(`league:${night.tournament.league}`)));
    if (played) show(await night.client.get(played.path));
  }

  async function findSeat([player, ...others]) {
    try {
      const seat = await as(player).get(`${path}/me`);
      night.who = player;
      return seat;
    } catch (problem) {
      if (problem.passing || !others.length) throw problem;
      return findSeat(others);
    }
  }

  function takeSeat(seat) {
    night.seat = seat;
    const wanted =
      seat.playing && seat.status === "playing" ? seat.game : here === seat.game ? here : null;
    if (wanted && played?.path.endsWith(wanted)) return keepTournament();
    played?.draft?.close();
    played = wanted && new (seat.room ? Room : Table)(wanted, reader, night.live);
    here = wanted;
    history.replaceState(null, "", played ? played.path : `${path}/me`);
    if (!played) return keepTournament();
    rememberTable({
      game: here,
      tournament: id,
      scope: `league:${night.tournament.league}`,
      table: seat.table,
    });
    const { id: team, person } = night.who;
    if (person && seat.playing)
      night.client.put(`/teams/${team}/nights/${id}/people/${person}`).catch(() => {});
    if (!seat.room) setTimeout(sayPresent, SEEN_AFTER * (0.5 + Math.random()), played);
  }

  function sayPresent(table) {
    const untouched = table.game?.round?.number === 1 && !table.ended && !table.draft?.saved;
    if (untouched && isHeld(night.who?.token))
      night.client.post(`${table.path}/presence`).catch(() => {});
  }

  function show(view) {
    if (view.id !== here) return;
    const wasOver = !played.game || played.ended;
    played.accept(view);
    // In a large hall, ranks wait for the end of the round: every phone would ask at once.
    if (played.ended && !wasOver && night.tournament.entrants <= SMALL_FIELD) night.live.refresh();
    keepTournament();
  }

  // It is shown only between games, so a hall does not read it as a round starts.
  async function keepTournament() {
    const { tournament, seat } = night;
    const stale = tournament.round !== (seat.round ?? 0) || tournament.status !== seat.status;
    if (!stale || (played && !(played.game && played.ended))) return;
    night.tournament = await spectator.get(path).catch(() => tournament);
    redraw();
  }

  const on = { seat: takeSeat, game: show, room: show };
  night.live = follow({
    path,
    client: night.client,
    refresh,
    updates: { path: `${path}/me/updates`, on },
  });
  mount(() => {
    if (!played || night.live.problem) return passPage(night);
    return (played instanceof Room ? roomPage : gamePage)(played, standing(night));
  });
  keepAwake();
}
