// Changing the seats of a round that has started: a move, a swap, or a latecomer.

import { byName } from "../../public/finder.js";
import { api } from "../../shell/api.js";
import { field } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { t, tc, tn } from "../../shell/language.js";
import { redraw } from "../../shell/screen.js";
import { toast } from "../../shell/toasts.js";
import { askWhy } from "../asking.js";
import { desk, nameOf, path, saved } from "./desk.js";

const CHOOSE = ["", t("Choose…")];
const SITS_OUT = "none";

export const openTables = () => desk.floor.tables.filter((table) => table.can_reseat);

/** After the cut, a round's players are those who qualified: nobody joins it, or sits it out. */
export const fieldIsOpen = () => desk.floor.stage === "qualifying";

export function movePlayer(from, player) {
  const question = {
    title: t("Move {name}", { name: player.name }),
    example: t("Sat at the wrong table"),
  };
  reseat(question, { player: player.id, from: from.number });
}

export function seatLatecomer() {
  reseat({ title: t("Seat a latecomer"), example: t("Arrived late") }, {}, () =>
    field(t("Latecomer"), {
      name: "player",
      required: true,
      options: [CHOOSE, ...unseated().map(({ player, name }) => [player, name])],
      hint: t("Someone who is not listed must first be added, or brought back, under Entrants."),
    }),
  );
}

function unseated() {
  const seated = new Set(desk.floor.tables.flatMap(({ players }) => players.map(({ id }) => id)));
  return desk.entrants
    .filter((one) => !seated.has(one.player) && !one.withdrawn && !one.waiting && !one.disqualified)
    .sort(byName);
}

function reseat(question, { player, from }, whom) {
  const { round } = desk.floor;
  let chosen = null;

  const fields = () => {
    const tables = openTables().filter(({ number }) => number !== from);
    const target = tables.find(({ number }) => String(number) === chosen);
    const option = ({ number, players }) => [
      number,
      tn("Table {number} ({count} player)", "Table {number} ({count} players)", players.length, {
        number,
      }),
    ];
    return [
      whom?.(),
      field(t("To table"), {
        name: "table",
        required: true,
        options: [
          CHOOSE,
          ...tables.map(option),
          ...(from && fieldIsOpen() ? [[SITS_OUT, t("None: sits out")]] : []),
        ],
        hint: t(
          "Seats can change at a table on paper, or one that has not finished its first card.",
        ),
        onchange(event) {
          chosen = event.target.value;
          redraw();
        },
      }),
      target &&
        h(
          "div",
          { key: target.number },
          field(from ? t("Swap with") : t("In place of"), {
            name: "swap_with",
            options: [["", t("Nobody")], ...target.players.map(({ id, name }) => [id, name])],
          }),
        ),
    ];
  };

  async function save(values) {
    const move = {
      player: player ?? values.player,
      table: values.table === SITS_OUT ? null : Number(values.table),
      swap_with: values.swap_with || undefined,
      reason: values.reason,
    };
    await saved(api.post(`${path}/rounds/${round}/moves`, move));
    const moved = { name: nameOf(move.player), number: move.table };
    toast(move.table ? t("{name} is at table {number}.", moved) : t("{name} sits out.", moved));
  }

  askWhy(
    { ...question, verb: from ? tc("verb: to another table", "Move") : tc("verb", "Seat") },
    save,
    fields,
  );
}
