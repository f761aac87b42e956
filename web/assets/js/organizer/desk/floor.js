// The Tables tab: the draft, the round in play, or any earlier one.

import { finder } from "../../public/finder.js";
import { choice, link, nothingYet } from "../../public/frame.js";
import { roomCard, roundSelect, tableCard } from "../../public/table-card.js";
import { roundsSoFar, roundTitle } from "../../public/wording.js";
import { waitingList } from "../../room/waiting.js";
import { api } from "../../shell/api.js";
import { action, button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { figure, t, tc } from "../../shell/language.js";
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

const heldUp = (table) =>
  table.referee_called_by ||
  (table.needs_result && !table.on_paper && table.status === "abandoned") ||
  (onPhones(table) && table.round > 1 && table.missing.length);

const GROUPS = {
  all: { label: tc("tables", "All"), has: () => true },
  held: { label: tc("tables", "Held up"), has: heldUp },
  unfinished: { label: tc("tables", "Unfinished"), has: (table) => table.needs_result },
};

const SMALL = { class: "small" };

const find = finder(t("Find a player or table"), { stretch: 48 });
let group = "all";
let chosen = null; // { round, while: the newest round at the time }
let cut = null;

const newest = () => desk.draft?.number ?? desk.floor.round;
const shown = () => (chosen?.while === newest() ? chosen.round : newest());

export const tables = {
  label: t("Tables"),
  async load() {
    desk.earlier =
      shown() < desk.floor.round ? await api.get(`${path}/rounds/${shown()}/tables`) : null;
    cut = cutIsNext() ? await api.get(`${path}/cut`) : null;
  },
  view() {
    if (!newest()) {
      const wishes = organizing() && !isOver() && button(t("Keep apart or pin"), editWishes);
      return nothingYet(
        tc("tiles, 6 letters at most", "DRAW"),
        t("The tables appear here after the draw."),
        wishes,
      );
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
  if (draft)
    rounds.push([
      draft.number,
      t("{round} (draft)", { round: roundTitle(draft.number, draft.stage) }),
    ]);
  return roundSelect(rounds, shown(), (round) => {
    chosen = { round, while: newest() };
    desk.live.nudge();
  });
}

function floorView(floor) {
  if (floor.room) return roomView(floor);
  const within = floor.unfinished ? group : "all";
  const groups = Object.entries(GROUPS).map(([name, { label, has }]) => [
    name,
    `${label} ${figure(floor.tables.filter(has).length)}`,
  ]);
  const found = floor.tables.filter(
    (table) =>
      GROUPS[within].has(table) &&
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
      floor.unfinished > 0 &&
        choice(tc("label of a filter", "Show"), groups, group, (name) =>
          action(() => (group = name)),
        ),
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
      link(t("Remote and rulings"), `/rooms/${floor.room}#remote`),
      organizing() && button(t("Paper scores"), () => paperScores(floor.round), SMALL),
      mayVoid && button(t("Void this round"), voidRound, { class: "small quiet danger" }),
    ),
    waitingList(api, floor.room),
  ];
}

function roundActions() {
  const quiet = (label, handler, look = "") =>
    button(label, () => handler(), { class: `small quiet ${look}` });
  const playing = desk.floor.tables.some(onPhones);
  return h(
    ".row.wrap.round-actions.no-print",
    fieldIsOpen() && openTables().length > 0 && quiet(t("Seat a latecomer"), seatLatecomer),
    playing && quiet(t("Put all on paper"), playOnPaper),
    !playing && paperTables().length > 1 && quiet(t("Put all on phones"), playOnPhones),
    quiet(t("Void this round"), voidRound, "danger"),
  );
}

function actionsAt(round, table) {
  const finished = table.revision > 0;
  return [
    organizing() &&
      (finished || table.needs_result) &&
      button(
        finished ? tc("verb", "Correct") : t("Enter result"),
        () => enterResult(round, table),
        SMALL,
      ),
    (organizing() || table.needs_result) &&
      button(t("Manage"), () => showTable(round, table.number), SMALL),
    finished &&
      !table.paper &&
      button(organizing() ? t("Rulings") : t("Answers"), () => showRulings(round, table), SMALL),
  ];
}
