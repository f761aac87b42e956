// An entrant's place in a tournament, which takes them to their table when a round starts.

import { as } from "../shell/api.js";
import { identitiesFor } from "../shell/identity.js";
import { follow } from "../shell/live.js";
import { spectator } from "../shell/spectator.js";
import { recall, remember } from "../shell/storage.js";

const FOR_EVERYONE = [
  "round_started",
  "terms_changed",
  "tournament_finished",
  "tournament_cancelled",
];
const SMALL_FIELD = 60;

/** The { tournament, scope, table } that led this phone to a game, if one did. */
export function rememberedTable(game) {
  const table = recall("table");
  return table?.game === game ? table : null;
}

/** The result has `tournament`, `seat`, `client` and `live`. `here` is a game not to be sent to. */
export function followSeat(id, here = null) {
  const path = `/tournaments/${id}`;
  const entry = { path, tournament: null, seat: null, client: null };

  async function refresh() {
    const tournament = await spectator.get(path);
    const scope = `league:${tournament.league}`;
    const seat = await findSeat(identitiesFor(scope));
    Object.assign(entry, { tournament, seat });
    if (seat.playing && seat.game !== here && tournament.status === "playing") {
      remember("table", { game: seat.game, tournament: id, scope, table: seat.table });
      entry.live.stop();
      location.replace(`/games/${seat.game}`);
    }
    return tournament.version;
  }

  async function findSeat([player, ...others]) {
    entry.client = as(player);
    try {
      return await entry.client.get(`${path}/me`);
    } catch (problem) {
      if (problem.passing || !others.length) throw problem;
      return findSeat(others);
    }
  }

  // In a large hall, other people's news waits for the next poll: every phone would ask at once.
  function onEvent({ type, data }) {
    const small = entry.tournament.entrants <= SMALL_FIELD;
    return small || FOR_EVERYONE.includes(type) || data.player === entry.seat.player;
  }

  entry.live = follow({ path, client: spectator, refresh, onEvent });
  return entry;
}
