// The tournament that is being run, as every tab of the organizer's desk sees it.

import { KINDS } from "../../game/kinds.js";
import { planOf } from "../../public/programme.js";
import { api, Problem } from "../../shell/api.js";
import { setDeckLanguage } from "../../shell/deck-language.js";
import { t } from "../../shell/language.js";
import { pathPart } from "../../shell/screen.js";
import { organizes } from "../gate.js";

export const path = `/tournaments/${pathPart(2)}`;

export const desk = {
  tournament: null,
  league: null,
  floor: null, // the latest round's tables
  earlier: null, // an earlier round's, once one has been looked at
  draft: null, // of the next round
  ruling: 1, // the round that the Rulings tab shows
  entrants: [],
  live: null,
};

/** Returns whether the tournament has changed. Play at the tables alone does not count. */
export async function readDesk(afresh) {
  const tournament = await api.get(path);
  if (!afresh && tournament.version === desk.tournament?.version) {
    if (desk.floor.unfinished) desk.floor = await api.get(`${path}/live`);
    return false;
  }
  const [league, floor, entrants, next] = await Promise.all([
    api.get(`/leagues/${tournament.league}`),
    api.get(`${path}/live`),
    api.all(`${path}/entrants`),
    api.get(`${path}/rounds`, { offset: tournament.round, limit: 1 }),
  ]);
  const draft = (tournament.rounds_remain && next.results.find((round) => round.draft)) || null;
  Object.assign(desk, { tournament, league, floor, entrants, draft });
  setDeckLanguage(tournament.language ?? undefined);
  return true;
}

/** Awaits a write, and then shows its effect. */
export async function saved(write) {
  const reply = await write;
  await desk.live.reload();
  return reply;
}

/** To throw from a form that would have saved over a colleague's work. */
export const conflict = (detail) => new Problem({ status: 409, code: "changed_meanwhile", detail });

export const floorOf = (round) =>
  [desk.floor, desk.earlier].find((one) => one?.round === round && round <= desk.floor.round);

export const organizing = () => organizes(desk.league);
export const isOver = () => ["finished", "cancelled"].includes(desk.tournament.status);
export const cutStarted = () => desk.tournament.round > desk.tournament.rounds;
export const kindIn = (round) => planOf(desk.tournament, round).kind;

export function fewestSeats() {
  const { programme, cut, kind } = desk.tournament;
  const kinds = [
    ...programme.map((plan) => plan.kind),
    ...(cut || !programme.length ? [kind] : []),
  ];
  return Math.max(...kinds.map((each) => KINDS[each].players.leastInTournament));
}

export const tablePath = (round, table) => `${path}/rounds/${round}/tables/${table.number}`;

export function cutIsNext() {
  const { rounds_remain, round, rounds } = desk.tournament;
  return rounds_remain && round === rounds && !desk.floor.unfinished;
}

export const nameOf = (id) =>
  desk.entrants.find((entrant) => entrant.player === id)?.name ?? t("a former entrant");
