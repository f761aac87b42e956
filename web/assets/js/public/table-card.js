// One table of a round: its clock, its phase and its scores.

import { countdown } from "../shell/countdown.js";
import { h } from "../shell/dom.js";
import { badge, named } from "../shell/parts.js";
import { count, turnName } from "../shell/words.js";

const PHASES = { drawing: "Drawing", writing: "Writing", review: "Reviewing" };
const ROOM_STATES = {
  paused: ["Paused", "warn"],
  finished: ["Finished", "good"],
  abandoned: ["No result", "bad"],
};

export const inPlay = (table) => table.status === "playing" || table.status === "paused";

export function tableBadge(table) {
  if (table.referee_called_by) return badge("Referee called", "bad");
  if (table.status !== "finished" && !table.needs_result) return badge("Nobody came", "plain");
  if (table.status !== "finished" && table.on_paper) return badge("On paper");
  if (table.status === "paused") return badge("Paused", "warn");
  if (table.status === "abandoned") return badge("Needs a result", "bad");
  if (table.status === "finished")
    return badge(table.paper ? "Entered by hand" : "Finished", "good");
  return badge(table.open_votes ? count(table.open_votes, "vote") : PHASES[table.phase]);
}

export function turnInHand(table, kind) {
  if (table.round > table.rounds_total) return "Tie-break";
  return `${turnName(kind)} ${table.round} of ${table.rounds_total}`;
}

/** `rounds` are [number, title] pairs. */
export function roundSelect(rounds, shown, choose) {
  return (
    rounds.length > 1 &&
    h(
      "select.round",
      {
        "aria-label": "Round",
        value: String(shown),
        onchange: (event) => choose(Number(event.target.value)),
      },
      rounds.map(([number, title]) => h("option", { key: number, value: number }, title)),
    )
  );
}

export function tableCard(table, kind, ...actions) {
  const title = `Table ${table.number}`;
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
    h(".row.spread", h("h2", "One room"), badge(...(ROOM_STATES[room_status] ?? ["In play"]))),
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
  if (no_show) return badge("No-show", "plain");
  if (!active) return badge("Out", "plain");
  if (table.referee_called_by === id) return badge("Called", "bad");
  if (table.missing.includes(id)) {
    return table.round > 1 ? badge("Missing", "warn") : badge("Not seen yet", "plain");
  }
  return table.waiting_for.includes(id) && badge("To act", "plain");
}
