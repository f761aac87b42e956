// The audit trail: who did what, and why.

import { choice } from "../../public/frame.js";
import { theRound, turnName } from "../../public/wording.js";
import { api } from "../../shell/api.js";
import { action, button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { named } from "../../shell/parts.js";
import { count, listed, when } from "../../shell/words.js";
import { desk, nameOf, path } from "./desk.js";

const FILTERS = [
  ["", "Everything"],
  ["result_corrected,ditto_ruled,answer_ruled", "Corrections and rulings"],
];

const who = ({ player }) => nameOf(player);
const some = (players) =>
  players.length > 4 ? count(players.length, "player") : listed(players.map(nameOf));
const scores = ({ placings }) => placings.map((one) => `${who(one)} ${one.score}`).join(", ");
const onTurn = (round) => `on ${turnName(desk.tournament.kind).toLowerCase()} ${round}`;

const SAYINGS = {
  tournament_created: () => "Created the tournament",
  terms_changed: () => "Changed the settings",
  entrants_added: ({ players }) => `Entered ${some(players)}`,
  entrant_removed: () => "Removed an entry",
  entrant_withdrew: (data) => `Withdrew ${who(data)}`,
  entrant_returned: (data) => `Brought back ${who(data)}`,
  entrant_checked_in: (data) => `Checked in ${who(data)}`,
  entrant_checked_out: (data) => `Undid the check-in of ${who(data)}`,
  links_issued: ({ players }) =>
    players ? `Made new links for ${some(players)}` : "Made new links",
  wishes_changed: () => "Changed who is kept apart or pinned",
  round_drawn: ({ round, stage, by_hand }) =>
    `${by_hand ? "Reseated" : "Drew"} ${theRound(round, stage)}`,
  draft_discarded: ({ round }) => `Discarded the draw of round ${round}`,
  lot_drawn: () => "Drew the lot for the cut",
  qualifiers_picked: ({ players }) =>
    players.length ? `Picked ${some(players)} for the cut` : "Left the cut to the lot",
  cut_made: ({ seeds }) => `Cut to ${some(seeds)}`,
  round_started: ({ round, stage }) => `Started ${theRound(round, stage)}`,
  round_paused: () => "Paused every table",
  round_resumed: () => "Resumed every table",
  tournament_finished: () => "Finished the tournament",
  tournament_cancelled: () => "Cancelled the tournament",
  game_paused: () => "Paused the table",
  game_resumed: () => "Resumed the table",
  referee_called: () => "Called a referee",
  player_left: (data) => `${who(data)} left the table`,
  player_removed: (data) => `Removed ${who(data)} from the table`,
  seat_link_issued: (data) => `Gave ${who(data)} a link for another phone`,
  ditto_ruled: ({ round, result }) =>
    `${result === "overturned" ? "Overturned" : "Upheld"} a ditto ${onTurn(round)}`,
  answer_ruled: ({ round, result }) =>
    `${result === "overturned" ? "Voided" : "Upheld"} an answer ${onTurn(round)}`,
  game_finished: ({ result }) =>
    `${result.paper ? "Entered a result" : "Game over"}: ${scores(result)}`,
  game_abandoned: () => "The game was abandoned",
  result_corrected: ({ result }) => `Corrected the result: ${scores(result)}`,
};

let type = "";
let pages = 1;
let trail;

export const audit = {
  label: "History",
  async load() {
    let page = await api.get(`${path}/audit`, { type });
    const entries = page.results;
    for (let read = 1; read < pages && page.next; read++) {
      page = await api.get(page.next);
      entries.push(...page.results);
    }
    trail = { entries, more: Boolean(page.next) };
  },
  view: () =>
    trail && [
      choice("Show", FILTERS, type, (value) => action(() => show(value, 1))),
      h(
        ".card.stack",
        trail.entries.length
          ? h("ol.list.trail", trail.entries.map(line))
          : h("p.muted", "There are none."),
        trail.more && button("Show more", () => show(type, pages + 1), { class: "quiet" }),
      ),
    ],
};

function show(...wanted) {
  [type, pages] = wanted;
  return desk.live.reload();
}

function line({ at, type, actor, table, reason, data }) {
  return h(
    "li",
    h("time.hint", { datetime: at }, when(at)),
    h(
      ".grow",
      h("b", SAYINGS[type]?.(data) ?? type.replaceAll("_", " ")),
      reason && h("p", h("q", named(reason))),
      h(
        "p.hint",
        actor ? named(actor.name) : "By the rules",
        table && ` · round ${table.round}, table ${table.number}`,
      ),
    ),
  );
}
