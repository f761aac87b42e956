// Which scenes suit the moment, and reading what they need.

import { api } from "../shell/api.js";
import { pathPart } from "../shell/screen.js";
import * as SCENES from "./scenes.js";

export const CHANNELS = {
  auto: "Automatic",
  welcome: "Entrants",
  seating: "Seating",
  tables: "Clocks",
  standings: "Standings",
};

export const path = `/tournaments/${pathPart(1)}`;

/** Null until it has been read. */
export let hall = null;

export async function readHall() {
  // With an organizer's token, the sign-up code and the draft come too.
  const tournament = await api.get(path);
  if (tournament.version === hall?.tournament.version) {
    const floor = hall.floor.unfinished ? await api.get(`${path}/live`) : hall.floor;
    hall = { ...hall, tournament, floor };
    return;
  }
  const [floor, entrants, ranks, rounds] = await Promise.all([
    api.get(`${path}/live`),
    api.all(`${path}/entrants`),
    tournament.round ? api.all(`${path}/standings`) : [],
    api.get(`${path}/rounds`, { offset: Math.max(tournament.round - 1, 0) }),
  ]);
  hall = { tournament, floor, entrants, ranks, rounds: rounds.results };
}

function suitable({ tournament, floor, ranks }) {
  if (tournament.status === "finished") return ["podium", "standings"];
  if (!floor.round) return ["welcome"];
  if (!floor.unfinished) return ["standings"];
  const justStarted = (table) => table.status !== "finished" && table.round <= 1;
  if (floor.tables.length > 1 && floor.tables.some(justStarted)) return ["seating", "tables"];
  return ranks.some((row) => row.games.length) ? ["tables", "standings"] : ["tables"];
}

/** A draft may yet be redrawn, so it is shown only when the seating is asked for. */
export function scenesOn(channel) {
  const round = hall.rounds.findLast((one) => channel === "seating" || !one.draft);
  const names = channel === "auto" ? suitable(hall) : [channel];
  return names.map((name) => ({ name, ...SCENES[name]({ ...hall, round }) }));
}
