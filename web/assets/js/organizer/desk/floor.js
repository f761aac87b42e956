// The Tables tab: the draft, the round in play, or any earlier one.

import { finder } from "../../public/finder.js";
import { choice, link, nothingYet } from "../../public/frame.js";
import { roomCard, roundSelect, tableCard } from "../../public/table-card.js";
import { roundsSoFar, roundTitle } from "../../public/wording.js";
import { waitingList } from "../../room/waiting.js";
import { api } from "../../shell/api.js";
import { action, button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { cutView } from "./cut.js";
import { cutIsNext, desk, floorOf, isOver, kindIn, organizing, path } from "./desk.js";
import { draftView } from "./draft.js";
import { paperScores } from "./extras.js";
import { fieldIsOpen, openTables, seatLatecomer } from "./moves.js";
import { paperTables, playOnPaper, playOnPhones } from "./paper.js";
import { enterResult } from "./results.js";
import { showRulings } from "./rulings.js";
import { onPhones, showTable } from "./table.js";
import { voidRound } from "./takebacks.js";
import { editWishes } from "./wishes.js";

const GROUPS = {
  All: () => true,
  "Held up": (table) =>
    table.referee_called_by ||
    (table.needs_result && !table.on_paper && table.status === "abandoned") ||
    (onPhones(table) && table.round > 1 && table.missing.length),
  Unfinished: (table) => table.needs_result,
};

const SMALL = { class: "small" };

const find = finder("Find a player or table", { stretch: 48 });
let group = "All";
let chosen = null; // { round, while: the newest round at the time }
let cut = null;

const newest = () => desk.draft?.number ?? desk.floor.round;
const shown = () => (chosen?.while === newest() ? chosen.round : newest());

export const tables = {
  label: "Tables",
  async load() {
    desk.earlier =
      shown() < desk.floor.round ? await api.get(`${path}/rounds/${shown()}/tables`) : null;
    cut = cutIsNext() ? await api.get(`${path}/cut`) : null;
  },
  view() {
    if (!newest()) {
      const wishes = organizing() && !isOver() && button("Keep apart or pin", editWishes);
      return nothingYet("DRAW", "The tables appear here after the draw.", wishes);
    }
    const floor = floorOf(shown()) ?? desk.floor;
    return [
      cut && shown() === newest() && h(".no-print", cutView(cut)),
      desk.draft?.number === shown() ? draftView(roundChoice()) : floorView(floor),
    ];
  },
};

function roundChoice() {
  const { draft, tournament } = desk;
  const rounds = roundsSoFar(tournament);
  if (draft) rounds.push([draft.number, `${roundTitle(draft.number, draft.stage)} (draft)`]);
  return roundSelect(rounds, shown(), (round) => {
    chosen = { round, while: newest() };
    desk.live.nudge();
  });
}

function floorView(floor) {
  if (floor.room) return roomView(floor);
  const within = floor.unfinished ? group : "All";
  const groups = Object.entries(GROUPS).map(([name, has]) => [
    name,
    `${name} ${floor.tables.filter(has).length}`,
  ]);
  const found = floor.tables.filter(
    (table) =>
      GROUPS[within](table) &&
      find.fitsTable(
        table.number,
        table.players.map(({ name }) => name),
      ),
  );
  const card = (table) => tableCard(table, kindIn(floor.round), actionsAt(floor.round, table));
  return [
    h(
      ".toolbar",
      roundChoice(),
      find.box(),
      floor.unfinished > 0 && choice("Show", groups, group, (name) => action(() => (group = name))),
    ),
    floor === desk.floor && organizing() && !isOver() && roundActions(),
    h(".grid.tables", find.first(found).map(card)),
    find.footer(found),
  ];
}

function roomView(floor) {
  const mayVoid = floor === desk.floor && organizing() && !isOver();
  return [
    h(".toolbar", roundChoice()),
    roomCard(
      floor,
      link("Remote and rulings", `/rooms/${floor.room}#remote`),
      organizing() && button("Paper scores", () => paperScores(floor.round), SMALL),
      mayVoid && button("Void this round", voidRound, { class: "small quiet danger" }),
    ),
    waitingList(api, floor.room),
  ];
}

function roundActions() {
  const quiet = (label, handler, look = "") =>
    button(label, () => handler(), { key: label, class: `small quiet ${look}` });
  const playing = desk.floor.tables.some(onPhones);
  return h(
    ".row.wrap.round-actions.no-print",
    fieldIsOpen() && openTables().length > 0 && quiet("Seat a latecomer", seatLatecomer),
    playing && quiet("Put all on paper", playOnPaper),
    !playing && paperTables().length > 1 && quiet("Put all on phones", playOnPhones),
    quiet("Void this round", voidRound, "danger"),
  );
}

function actionsAt(round, table) {
  const finished = table.revision > 0;
  return [
    organizing() &&
      (finished || table.needs_result) &&
      button(finished ? "Correct" : "Enter result", () => enterResult(round, table), SMALL),
    (organizing() || table.needs_result) &&
      button("Manage", () => showTable(round, table.number), SMALL),
    finished &&
      !table.paper &&
      button(organizing() ? "Rulings" : "Answers", () => showRulings(round, table), SMALL),
  ];
}
