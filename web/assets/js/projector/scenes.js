// What the projector can show. Each scene is a list, with the room in em that one item needs.

import { byName } from "../public/finder.js";
import { planOf, planTitle, plusOrMinus } from "../public/programme.js";
import { tableBadge, turnInHand } from "../public/table-card.js";
import { decimal, rankMark, roundTitle } from "../public/wording.js";
import { countdown } from "../shell/countdown.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t, tn } from "../shell/language.js";
import { avatar, named } from "../shell/parts.js";
import { ordinal } from "../shell/words.js";

const ROW = 2.5;

const LONG_NAME = 16;
const person = (name) => h("span.name", { class: { long: name.length > LONG_NAME } }, named(name));

export function welcome({ tournament, entrants }) {
  const here = entrants.filter((one) => !one.withdrawn && !one.waiting && !one.disqualified);
  return {
    title: here.length
      ? tn("{count} player so far", "{count} players so far", here.length)
      : t("Who’s playing?"),
    items: here.reverse(), // so that whoever has just joined sees their name
    width: 12,
    height: ROW,
    draw: ({ player, name, checked_in }) =>
      h(
        "li.line",
        { key: player },
        avatar({ id: player, name }),
        person(name),
        tournament.check_in && checked_in && icon("check"),
      ),
  };
}

/** By name, since that is what each player looks for. */
export function seating({ round }) {
  const seats = (round?.tables ?? []).flatMap(({ number, players }) =>
    players.map((id) => ({ id, name: round.names[id], table: number })),
  );
  return {
    title: round
      ? t("{round}: find your table", { round: roundTitle(round.number, round.stage) })
      : t("The draw is still to come"),
    items: seats.sort(byName),
    width: 12,
    height: ROW,
    draw: ({ id, name, table }) =>
      h(
        "li.line",
        { key: id },
        person(name),
        h("span.table-number", { "data-hue": table % 6 }, table),
      ),
  };
}

function progress({ round: number, stage, unfinished, paused, room }) {
  const round = roundTitle(number, stage);
  if (!unfinished) return t("{round}: all done", { round });
  if (paused) return t("{round}: paused", { round });
  if (room) return t("{round}: one room in play", { round });
  return tn("{round}: {count} table in play", "{round}: {count} tables in play", unfinished, {
    round,
  });
}

export function tables({ tournament, floor }) {
  const seats = Math.max(...floor.tables.map((table) => table.players.length), 0);
  const scored = floor.tables.length <= 12 && seats <= 10; // a big hall wants its clocks on few pages

  const seat = ({ id, name, score, place }) =>
    h("li", { key: id, class: { winner: place === 1 } }, person(name), h("b.score", score));
  return {
    title: floor.round ? progress(floor) : t("No round has started"),
    items: floor.tables,
    width: 11.5,
    height: 5.2 + (scored ? seats * 1.45 : 0),
    across: true,
    draw: (table) =>
      h(
        "li.board",
        { key: table.game, class: { calling: table.referee_called_by } },
        h(
          ".row.spread",
          h("h3", t("Table {number}", { number: table.number })),
          countdown(table.deadline),
        ),
        h(
          ".row.spread",
          tableBadge(table),
          table.status === "playing" &&
            h("span.turn-name", turnInHand(table, planOf(tournament, floor.round).kind)),
        ),
        scored && h("ul.seats", [...table.players].sort((a, b) => b.score - a.score).map(seat)),
      ),
  };
}

export function standings({ tournament, floor, ranks }) {
  const sofar = floor.stage === "final" ? t("Standings before the final") : t("Standings so far");
  const known = floor.round && !floor.unfinished && floor.stage !== "final";
  const title = known ? t("Standings after round {number}", { number: floor.round }) : sofar;
  const stageOf = ({ games }) => games.at(-1)?.stage;
  const between = known && tournament.status === "playing";
  const next = between && tournament.programme[floor.round];
  const latest = ({ games, joker }) => {
    const game = tournament.ranking === "score" && games.find(({ round }) => round === floor.round);
    const notes = [
      game && plusOrMinus(game.points),
      game?.joker ? t("Joker") : joker === floor.round + 1 && t("Joker next"),
    ];
    return between && h("span.aside", notes.filter(Boolean).join(" · "));
  };
  const result = (row) =>
    row.disqualified
      ? h("span.aside", t("Disqualified"))
      : stageOf(row) === "qualifying"
        ? [latest(row), h("b", decimal(row.points))]
        : h("span.aside", stageOf(row) === "final" ? t("Finalist") : t("Made the cut"));
  return {
    title:
      tournament.status === "finished"
        ? t("Final standings")
        : next
          ? t("Standings after round {number}. Next: {game}", {
              number: floor.round,
              game: planTitle(next),
            })
          : title,
    items: ranks.filter(stageOf),
    width: tournament.ranking === "score" || tournament.jokers ? 21 : 15,
    height: ROW,
    draw: (row) =>
      h(
        "li.line",
        { key: row.player.id },
        rankMark(row.rank),
        person(row.player.name),
        result(row),
      ),
  };
}

export function podium({ tournament, ranks }, division) {
  const totals = tournament.ranking === "score" && !tournament.cut;
  const placed = ranks
    .filter((row) => row.games.some((game) => !game.no_show) && !row.disqualified)
    .filter((row) => !division || row.division === division)
    .map((row) => (division ? { ...row, rank: row.division_rank } : row));
  return {
    title: division ?? t("Congratulations!"),
    items: placed.filter((row) => row.rank <= 3),
    width: 10,
    height: 12,
    across: true,
    draw: ({ rank, player, points }) =>
      h(
        "li.laureate",
        { key: player.id, "data-rank": rank },
        rank === 1 && icon("crown"),
        person(player.name),
        totals && h("b.total", decimal(points)),
        h("span.plinth", ordinal(rank)),
      ),
  };
}
