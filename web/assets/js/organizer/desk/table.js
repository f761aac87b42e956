// Seeing to one table in play: pausing it, no-shows and dead phones.

import { link } from "../../public/frame.js";
import { inPlay, seatBadge, tableBadge, turnInHand } from "../../public/table-card.js";
import { api } from "../../shell/api.js";
import { button, checkbox } from "../../shell/controls.js";
import { countdown } from "../../shell/countdown.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { named } from "../../shell/parts.js";
import { ask } from "../asking.js";
import { showSecret } from "../secrets.js";
import { desk, organizing, saved, tablePath } from "./desk.js";
import { showRulings } from "./rulings.js";

export function showTable(game) {
  const latest = () => desk.floor.tables.find((table) => table.game === game);
  openDialog(`Table ${latest().number}`, () => {
    const table = latest();
    if (!table || !inPlay(table)) return h("p", "This game has ended.");
    return [
      h(
        ".row",
        tableBadge(table),
        h("span.grow.muted", turnInHand(table, desk.tournament.kind)),
        countdown(table.deadline),
      ),
      h(
        "ul.list.wrapping",
        table.players.map((player) => seat(table, player)),
      ),
      h(
        ".row.wrap",
        pausing(table),
        button("Rulings", () => showRulings(desk.floor.round, table), { class: "small" }),
        link("Watch", `/games/${game}`, { target: "_blank" }),
      ),
    ];
  });
}

function pausing(table) {
  if (!organizing() && !table.referee_called_by) return null;
  const paused = table.status === "paused";
  return button(
    paused ? [icon("play"), "Resume table"] : [icon("pause"), "Pause table"],
    () => saved(api.post(`/games/${table.game}/${paused ? "resume" : "pause"}`)),
    { class: { small: true, primary: paused } },
  );
}

function seat(table, player) {
  const offer = (label, handler, look) =>
    button(label, () => handler(table, player), {
      class: `small quiet ${look}`,
      "aria-label": `${label}: ${player.name}`,
    });
  return h(
    "li",
    { key: player.id },
    h(".grow.row.wrap", h("b", named(player.name)), seatBadge(table, player)),
    organizing() &&
      player.active &&
      h(".row", offer("New phone", seatLink, ""), offer("No-show", noShow, "danger")),
  );
}

async function seatLink(table, player) {
  const { link } = await api.post(`/games/${table.game}/players/${player.id}/link`);
  showSecret(player.name, "This opens their seat on another phone, once, for this game.", link);
}

function noShow(table, player) {
  const address = `${tablePath(desk.floor.round, table)}/no-shows`;
  const remove = ({ withdraw }) => saved(api.post(address, { player: player.id, withdraw }));
  ask("Remove a no-show?", "Remove from the table", remove, [
    h(
      "p",
      "The table stops waiting for ",
      named(player.name),
      ", who is placed last in this game.",
    ),
    checkbox("Withdraw them from later rounds too", { name: "withdraw", checked: true }),
  ]);
}
