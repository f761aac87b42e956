// The Tables tab: the draft, the round in play, or any earlier one.

import { finder } from "../../public/finder.js";
import { choice, link, nothingYet } from "../../public/frame.js";
import { inPlay, roundSelect, tableCard } from "../../public/table-card.js";
import { roundsSoFar, roundTitle } from "../../public/wording.js";
import { api } from "../../shell/api.js";
import { action, button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { cutView } from "./cut.js";
import { cutIsNext, desk, isOver, organizing, path } from "./desk.js";
import { draftView } from "./draft.js";
import { enterResult } from "./results.js";
import { showRulings } from "./rulings.js";
import { showTable } from "./table.js";
import { editWishes } from "./wishes.js";

const GROUPS = {
  All: () => true,
  "Held up": (table) =>
    table.referee_called_by ||
    table.status === "abandoned" ||
    (table.round > 1 && table.missing.length),
  Unfinished: (table) => table.status !== "finished",
};

const find = finder("Find a player or table", { stretch: 48 });
let group = "All";
let chosen = null; // { round, while: the newest round at the time }
let earlier = null;
let cut = null;

const newest = () => desk.draft?.number ?? desk.floor.round;
const shown = () => (chosen?.while === newest() ? chosen.round : newest());

export const tables = {
  label: "Tables",
  async load() {
    if (shown() < desk.floor.round) earlier = await api.get(`${path}/rounds/${shown()}/tables`);
    cut = cutIsNext() ? await api.get(`${path}/cut`) : null;
  },
  view() {
    if (!newest()) {
      const wishes = organizing() && !isOver() && button("Keep apart or pin", editWishes);
      return nothingYet("DRAW", "The tables appear here after the draw.", wishes);
    }
    const floor = shown() === earlier?.round && shown() < desk.floor.round ? earlier : desk.floor;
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
  const card = (table) => tableCard(table, desk.tournament.kind, actionsAt(floor.round, table));
  return [
    h(
      ".toolbar",
      roundChoice(),
      find.box(),
      floor.unfinished > 0 && choice("Show", groups, group, (name) => action(() => (group = name))),
    ),
    h(".grid.tables", find.first(found).map(card)),
    find.footer(found),
  ];
}

function actionsAt(round, table) {
  const finished = table.status === "finished";
  const small = { class: "small" };
  return [
    organizing() &&
      button(finished ? "Correct" : "Enter result", () => enterResult(round, table), small),
    inPlay(table) && button("Manage", () => showTable(table.game), small),
    finished &&
      !table.paper &&
      (organizing()
        ? button("Rulings", () => showRulings(round, table), small)
        : link("Replay", `/games/${table.game}/replay`)),
  ];
}
