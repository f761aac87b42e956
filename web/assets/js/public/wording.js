// Tournaments and their figures in words.

import { action } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { LOCALE, t, tc, tn } from "../shell/language.js";
import { badge, named } from "../shell/parts.js";
import { spectator } from "../shell/spectator.js";
import { dayAndTime } from "../shell/words.js";
import { gamesOf } from "./programme.js";

export const TERMS = {
  points: {
    title: t("Points"),
    short: t("Points"),
    meaning: t("Each game gives the share of opponents beaten, from 0 to 1. A tie counts half."),
  },
  wins: { title: t("Wins"), short: t("Wins"), meaning: t("Games won. A shared first counts.") },
  score_ratio: {
    title: t("Score ratio"),
    short: t("Ratio"),
    meaning: t("Own score over the table’s mean score, averaged across games."),
  },
  opponents_points: {
    title: t("Opponents’ points"),
    // Translators: short for “Opponents’ points”, over a narrow column
    short: t("Opp."),
    meaning: t("The mean points of the opponents met."),
  },
};

// Translators: ways of seating a tournament
export const FORMATS = { rotation: t("Rotation"), swiss: t("Swiss"), room: t("One room") };

const decimals = new Intl.NumberFormat(LOCALE, {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

export const percent = new Intl.NumberFormat(LOCALE, { style: "percent" }).format;
export const decimal = (number) => decimals.format(number);
export const termValue = (row, term) => (term === "wins" ? row.wins : decimal(row[term]));
export const day = (time) => new Date(time).toLocaleDateString(LOCALE, { dateStyle: "medium" });

export function roundTitle(number, stage) {
  if (stage === "final") return tc("last round of a tournament", "Final");
  return stage === "knockout"
    ? t("Knockout round {number}", { number })
    : t("Round {number}", { number });
}

/** Every round that has started, as [number, title]. */
export function roundsSoFar({ round, rounds, stage }) {
  const stageOf = (n) => (n === round ? stage : n > rounds ? "knockout" : "qualifying");
  return Array.from({ length: round }, (_, i) => [i + 1, roundTitle(i + 1, stageOf(i + 1))]);
}

export function summary(tournament) {
  const { format, rounds, cut, entrants } = tournament;
  const length = cut
    ? tn("{count} round, then the top {size}", "{count} rounds, then the top {size}", rounds, {
        size: cut.size,
      })
    : tn("{count} round", "{count} rounds", rounds);
  const field = tn("{count} entrant", "{count} entrants", entrants);
  return [gamesOf(tournament), FORMATS[format], length, field].join(" · ");
}

export function whenAndWhere({ starts_at, venue, capacity, entrants, waiting, status }) {
  const left = capacity - entrants;
  const places =
    left > 0
      ? tn("{count} place left", "{count} places left", left)
      : t("Full, with {waiting} waiting", { waiting });
  return [starts_at && dayAndTime(starts_at), venue, capacity && status === "open" && places]
    .filter(Boolean)
    .join(" · ");
}

function nowPlaying(number, stage) {
  if (stage === "final") return t("Live: the final");
  return stage === "knockout"
    ? t("Live: knockout round {number}", { number })
    : t("Live: round {number}", { number });
}

export function tournamentBadge({ status, round, stage }) {
  if (status === "playing") return badge(nowPlaying(round, stage), "good");
  if (status === "open") return badge(t("Not started"));
  return badge(status === "finished" ? t("Finished") : t("Cancelled"), "plain");
}

export const placesMoved = (up) =>
  up > 0
    ? tn("Up {count} place", "Up {count} places", up)
    : tn("Down {count} place", "Down {count} places", -up);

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
