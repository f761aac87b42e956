// Tournaments and their figures in words.

import { action } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { badge, named } from "../shell/parts.js";
import { spectator } from "../shell/spectator.js";
import { count, dayAndTime } from "../shell/words.js";
import { gamesOf } from "./programme.js";

export const TERMS = {
  points: {
    title: "Points",
    short: "Points",
    meaning: "Each game gives the share of opponents beaten, from 0 to 1. A tie counts half.",
  },
  wins: { title: "Wins", short: "Wins", meaning: "Games won. A shared first counts." },
  score_ratio: {
    title: "Score ratio",
    short: "Ratio",
    meaning: "Own score over the table’s mean score, averaged across games.",
  },
  opponents_points: {
    title: "Opponents’ points",
    short: "Opp.",
    meaning: "The mean points of the opponents met.",
  },
};

export const FORMATS = { rotation: "Rotation", swiss: "Swiss", room: "One room" };

export const decimal = (number) => number.toFixed(2);
export const termValue = (row, term) => (term === "wins" ? row.wins : decimal(row[term]));
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);
export const day = (time) => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });

export function roundTitle(number, stage) {
  if (stage === "final") return "Final";
  return stage === "knockout" ? `Knockout round ${number}` : `Round ${number}`;
}

/** Within a sentence. */
export const theRound = (number, stage) =>
  stage === "final" ? "the final" : roundTitle(number, stage).toLowerCase();

/** Every round that has started, as [number, title]. */
export function roundsSoFar({ round, rounds, stage }) {
  const stageOf = (n) => (n === round ? stage : n > rounds ? "knockout" : "qualifying");
  return Array.from({ length: round }, (_, i) => [i + 1, roundTitle(i + 1, stageOf(i + 1))]);
}

export function summary(tournament) {
  const { format, rounds, cut, entrants } = tournament;
  const length = count(rounds, "round") + (cut ? `, then the top ${cut.size}` : "");
  return [gamesOf(tournament), FORMATS[format], length, count(entrants, "entrant")].join(" · ");
}

export function whenAndWhere({ starts_at, venue, capacity, entrants, waiting, status }) {
  const left = capacity - entrants;
  const places = left > 0 ? `${count(left, "place")} left` : `Full, with ${waiting} waiting`;
  return [starts_at && dayAndTime(starts_at), venue, capacity && status === "open" && places]
    .filter(Boolean)
    .join(" · ");
}

export function tournamentBadge({ status, round, stage }) {
  if (status === "playing") return badge(`Live: ${theRound(round, stage)}`, "good");
  if (status === "open") return badge("Not started");
  return badge(status === "finished" ? "Finished" : "Cancelled", "plain");
}

export const rankMark = (rank) => h("span.rank", { "data-rank": rank }, rank);

export const replayOf = ({ game, room }) => (room ? `/rooms/${game}` : `/games/${game}/replay`);

export const playerLink = ({ id, name }) => h("a.person", { href: `/players/${id}` }, named(name));

/** Of a public table at `path`, which is offered as .csv, .xlsx and any `others`. */
export function downloads(path, query = "", others = {}) {
  // A link sends no token, and a private league wants one.
  const save = (file) =>
    action((event) => {
      if (!spectator.token()) return;
      event.preventDefault();
      return spectator.download(file);
    });
  return Object.entries({ ...others, csv: "CSV", xlsx: "Excel" }).map(([suffix, label]) =>
    h(
      "a.button.small",
      {
        href: `/api/v1${path}.${suffix}${query}`,
        download: true,
        onclick: save(`${path}.${suffix}${query}`),
      },
      icon("download"),
      label,
    ),
  );
}
