// Which scenes suit the moment, and reading what they need.

import { t } from "../shell/language.js";
import { pathPart } from "../shell/screen.js";
import { spectator } from "../shell/spectator.js";
import * as SCENES from "./scenes.js";

export const CHANNELS = {
  auto: t("Automatic"),
  welcome: t("Entrants"),
  seating: t("Seating"),
  tables: t("Clocks"),
  standings: t("Standings"),
};

const NAMES_FRESH_FOR = 4000; // a rename or an erasure is in no version of the tournament

export const path = `/tournaments/${pathPart(1)}`;

/** Null until it has been read. */
export let hall = null;

export async function readHall() {
  // With an organizer's token, the sign-up code and the draft come too.
  const tournament = await spectator.get(path);
  const fresh = performance.now() - hall?.readAt < NAMES_FRESH_FOR;
  if (fresh && tournament.version === hall.tournament.version) {
    const floor = hall.floor.unfinished ? await spectator.get(`${path}/live`) : hall.floor;
    hall = { ...hall, tournament, floor };
    return;
  }
  const [floor, entrants, ranks, rounds] = await Promise.all([
    spectator.get(`${path}/live`),
    spectator.all(`${path}/entrants`),
    tournament.round ? spectator.all(`${path}/standings`, { stage: "announced" }) : [],
    spectator.get(`${path}/rounds`, { offset: Math.max(tournament.round - 1, 0) }),
  ]);
  hall = { tournament, floor, entrants, ranks, rounds: rounds.results, readAt: performance.now() };
}

function suitable({ tournament, floor, ranks }) {
  if (tournament.status === "finished") return ["podium", "standings"];
  if (tournament.seating_shown) return ["seating"];
  if (!floor.round) return ["welcome"];
  if (floor.room) return ["standings"];
  if (!floor.unfinished) return ["standings"];
  const justStarted = (table) => table.status !== "finished" && table.round <= 1;
  if (floor.tables.length > 1 && floor.tables.some(justStarted)) return ["seating", "tables"];
  return ranks.some((row) => row.games.length) ? ["tables", "standings"] : ["tables"];
}

/** A draft may yet be redrawn, so it is shown only once the organizer says so. */
export function scenesOn(channel) {
  const round = hall.rounds.findLast(
    (one) => one.status !== "draft" || channel === "seating" || hall.tournament.seating_shown,
  );
  const names = channel === "auto" ? suitable(hall) : [channel];
  const scene = (name, division) => ({
    name: division ? `${name} ${division}` : name,
    look: name,
    ...SCENES[name]({ ...hall, round }, division),
  });
  const podiums = () => hall.tournament.divisions.map((division) => scene("podium", division));
  return names.flatMap((name) => [
    scene(name),
    ...(name === "podium" ? podiums().filter(({ items }) => items.length) : []),
  ]);
}

/** A live room has a screen of its own, which comes back here when the room has ended. */
export function roomOnAir() {
  const { floor, tournament } = hall;
  const live = ["playing", "paused"].includes(floor.room_status) && !tournament.schedule;
  return live ? `/rooms/${floor.room}/screen?tournament=${tournament.id}` : null;
}
