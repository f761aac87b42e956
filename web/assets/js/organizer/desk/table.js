// Seeing to one table: pausing it, paper, no-shows, moves and dead phones.

import {
  changeCardsToCome,
  isWriting,
  openRemoved,
  roundButtons,
  typeInSheet,
} from "../../game/way-back.js";
import { link } from "../../public/frame.js";
import { inPlay, seatBadge, tableBadge, turnInHand } from "../../public/table-card.js";
import { api } from "../../shell/api.js";
import { button, checkbox } from "../../shell/controls.js";
import { countdown } from "../../shell/countdown.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { named } from "../../shell/parts.js";
import { askWhy } from "../asking.js";
import { showSecret } from "../secrets.js";
import { desk, floorOf, kindIn, isOver, organizing, saved, tablePath } from "./desk.js";
import { movePlayer } from "./moves.js";
import { playOnPaper, playOnPhones, showCards } from "./paper.js";
import { showRulings } from "./rulings.js";

const SMALL = { class: "small" };

export const onPhones = (table) => inPlay(table) && !table.on_paper;

export function showTable(round, number) {
  openDialog(`Table ${number}`, () => {
    const table = floorOf(round)?.tables.find((one) => one.number === number);
    if (!table) return h("p", "This table is no longer in play.");
    return [
      h(
        ".row",
        tableBadge(table),
        onPhones(table) && [
          h("span.grow.muted", turnInHand(table, kindIn(round))),
          countdown(table.deadline),
        ],
      ),
      h(
        "ul.list.wrapping",
        table.players.map((player) => seat(round, table, player)),
      ),
      onPhones(table) &&
        desk.floor.paused &&
        h("p.notice", "The whole room is paused. This table’s clock waits for it."),
      h(
        ".row.wrap",
        onPhones(table) && [
          pausing(table),
          button("Put right", () => putRight(table), SMALL),
          button("Rulings", () => showRulings(round, table), SMALL),
          link("Watch", `/games/${table.game}`, { target: "_blank" }),
        ],
        round === desk.floor.round && table.needs_result && paper(table),
      ),
    ];
  });
}

/** A host's way back, which at a tournament's table is the staff's. */
async function putRight(table) {
  const path = `/games/${table.game}`;
  const hosted = {
    path,
    game: await api.get(path),
    reader: { client: api },
    async send(method, to, body) {
      hosted.game = await api[method](path + to, body);
      desk.live.nudge();
    },
  };
  const sheetOf = (player) =>
    button(`Paper sheet: ${player.label}`, () => typeInSheet(hosted, player), { key: player.id });
  openDialog(`Put table ${table.number} right`, (close) =>
    h(
      ".stack.tight",
      roundButtons(hosted, close),
      isWriting(hosted) && hosted.game.players.filter(({ active }) => active).map(sheetOf),
      button("Change the settings", () => changeCardsToCome(hosted)),
      organizing() && button("Removed players", () => openRemoved(hosted)),
    ),
  );
}

function pausing(table) {
  const tell = (verb) => () => saved(api.post(`/games/${table.game}/${verb}`));
  if (desk.floor.paused) {
    return (
      table.referee_called_by && button("End the call", tell("resume"), { class: "small primary" })
    );
  }
  if (!organizing() && !table.referee_called_by) return null;
  return table.status === "paused"
    ? button([icon("play"), "Resume table"], tell("resume"), { class: "small primary" })
    : button([icon("pause"), "Pause table"], tell("pause"), SMALL);
}

function paper(table) {
  if (!table.on_paper) {
    return organizing() && button("Play on paper", () => playOnPaper(table), SMALL);
  }
  return [
    button([icon("printer"), "Cards"], showCards, SMALL),
    organizing() && button("Back to phones", () => playOnPhones(table), SMALL),
  ];
}

function seat(round, table, player) {
  const offer = (label, handler, look = "") =>
    button(label, handler, {
      key: label,
      class: `small quiet ${look}`,
      "aria-label": `${label}: ${player.name}`,
    });
  const absence = `${tablePath(round, table)}/no-shows`;
  return h(
    "li",
    { key: player.id },
    h(".grow.row.wrap", h("b", named(player.name)), seatBadge(table, player)),
    organizing() &&
      h(
        ".row.seat-actions",
        player.active && onPhones(table) && offer("New phone", () => seatLink(table, player)),
        table.can_reseat && offer("Move", () => movePlayer(table, player)),
        player.no_show
          ? offer("They came", () => takeBackNoShow(absence, table, player))
          : offer("No-show", () => noShow(absence, player), "danger"),
      ),
  );
}

async function seatLink(table, player) {
  const { link } = await api.post(`/games/${table.game}/players/${player.id}/link`);
  showSecret(player.name, "This opens their seat on another phone, once, for this game.", link);
}

function noShow(address, player) {
  const question = {
    title: "Mark a no-show?",
    verb: "Mark as a no-show",
    effect: ["The table goes on without ", named(player.name), ", who gets no points for it."],
    optional: true,
  };
  askWhy(
    question,
    ({ withdraw = false, reason }) =>
      saved(api.post(address, { player: player.id, withdraw, reason })),
    !isOver() &&
      checkbox("Withdraw them from later rounds too", { name: "withdraw", checked: true }),
  );
}

function takeBackNoShow(address, table, player) {
  const question = {
    title: "Take back the no-show?",
    verb: "Take it back",
    effect: [
      named(player.name),
      " has their seat again, and is back in later rounds if the no-show withdrew them.",
      table.revision > 0 && " Then use Correct to give them their score.",
    ],
    example: "Marked the wrong player",
    optional: true,
  };
  askWhy(question, (body) => saved(api.delete(`${address}/${player.id}`, body)));
}
