// One table of a round: its clock, its phase and its scores.

import { countdown } from "../shell/countdown.js";
import { h } from "../shell/dom.js";
import { t, tc, tn } from "../shell/language.js";
import { badge, named } from "../shell/parts.js";
import { turnOf } from "../shell/words.js";

// Translators: what a table is doing. It draws a card or a letter.
const PHASES = { drawing: t("Drawing"), writing: t("Writing"), review: t("Reviewing") };
const ROOM_STATES = {
  paused: [t("Paused"), "warn"],
  finished: [t("Finished"), "good"],
  abandoned: [t("No result"), "bad"],
};

export const inPlay = (table) => table.status === "playing" || table.status === "paused";

export function tableBadge(table) {
  if (table.referee_called_by) return badge(t("Referee called"), "bad");
  if (table.status !== "finished" && !table.needs_result) return badge(t("Nobody came"), "plain");
  if (table.status !== "finished" && table.on_paper) return badge(t("On paper"));
  if (table.status === "paused") return badge(t("Paused"), "warn");
  if (table.status === "abandoned") return badge(t("Needs a result"), "bad");
  if (table.status === "finished")
    return badge(table.paper ? t("Entered by hand") : t("Finished"), "good");
  return badge(
    table.open_votes ? tn("{count} vote", "{count} votes", table.open_votes) : PHASES[table.phase],
  );
}

export function turnInHand(table, kind) {
  if (table.round > table.rounds_total) return t("Tie-break");
  return turnOf(kind, table.round, table.rounds_total);
}

/** `rounds` are [number, title] pairs. */
export function roundSelect(rounds, shown, choose) {
  return (
    rounds.length > 1 &&
    h(
      "select.round",
      {
        "aria-label": t("Round"),
        value: String(shown),
        onchange: (event) => choose(Number(event.target.value)),
      },
      rounds.map(([number, title]) => h("option", { key: number, value: number }, title)),
    )
  );
}

export function tableCard(table, kind, ...actions) {
  const title = t("Table {number}", { number: table.number });
  const players = [...table.players].sort((a, b) => a.place - b.place);
  return h(
    "section.card.table-card",
    {
      key: table.game,
      "aria-label": title,
      class: {
        calling: table.referee_called_by || (table.status === "abandoned" && table.needs_result),
      },
    },
    h(".row.spread", h("h2", title), tableBadge(table)),
    inPlay(table) &&
      !table.on_paper &&
      h(
        ".row.spread.turn",
        { style: { "--done": Math.min((table.round - 1) / table.rounds_total, 1) } },
        h("span.muted.small", turnInHand(table, kind)),
        countdown(table.deadline),
      ),
    h(
      "ul.seats",
      players.map((player) => seat(table, player)),
    ),
    h(".row.wrap.no-print", actions),
  );
}

/** A round that is one room, whose own page has the players. */
export const roomCard = ({ room_status }, ...actions) =>
  h(
    "section.card.stack",
    h(
      ".row.spread",
      h("h2", t("One room")),
      badge(...(ROOM_STATES[room_status] ?? [t("In play")])),
    ),
    h(".row.wrap", actions),
  );

function seat(table, player) {
  return h(
    "li",
    { key: player.id, class: { winner: player.place === 1, gone: !player.active } },
    h("span.grow.name", named(player.name)),
    seatBadge(table, player),
    h("b.score", player.score),
  );
}

export function seatBadge(table, { id, active, no_show }) {
  if (no_show) return badge(t("No-show"), "plain");
  if (!active) return badge(tc("a player who has left", "Out"), "plain");
  if (table.referee_called_by === id)
    return badge(tc("a player who called a referee", "Called"), "bad");
  if (table.missing.includes(id)) {
    return table.round > 1 ? badge(t("Missing"), "warn") : badge(t("Not seen yet"), "plain");
  }
  return (
    table.waiting_for.includes(id) &&
    badge(tc("a player whom the table waits for", "To act"), "plain")
  );
}
