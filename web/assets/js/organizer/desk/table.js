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
import { t, tc } from "../../shell/language.js";
import { named } from "../../shell/parts.js";
import { sentences } from "../../shell/words.js";
import { askWhy } from "../asking.js";
import { showSecret } from "../secrets.js";
import { desk, floorOf, kindIn, isOver, organizing, saved, tablePath } from "./desk.js";
import { movePlayer } from "./moves.js";
import { playOnPaper, playOnPhones, showCards } from "./paper.js";
import { showRulings } from "./rulings.js";

const SMALL = { class: "small" };

export const onPhones = (table) => inPlay(table) && !table.on_paper;

export function showTable(round, number) {
  openDialog(t("Table {number}", { number }), () => {
    const table = floorOf(round)?.tables.find((one) => one.number === number);
    if (!table) return h("p", t("This table is no longer in play."));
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
        h("p.notice", t("The whole room is paused. This table’s clock waits for it.")),
      h(
        ".row.wrap",
        onPhones(table) && [
          pausing(table),
          button(t("Put right"), () => putRight(table), SMALL),
          button(t("Rulings"), () => showRulings(round, table), SMALL),
          link(tc("verb", "Watch"), `/games/${table.game}`, { target: "_blank" }),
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
    button(t("Paper sheet: {name}", { name: player.label }), () => typeInSheet(hosted, player), {
      key: player.id,
    });
  openDialog(t("Put table {number} right", { number: table.number }), (close) =>
    h(
      ".stack.tight",
      roundButtons(hosted, close),
      isWriting(hosted) && hosted.game.players.filter(({ active }) => active).map(sheetOf),
      button(t("Change the settings"), () => changeCardsToCome(hosted)),
      organizing() && button(t("Removed players"), () => openRemoved(hosted)),
    ),
  );
}

function pausing(table) {
  const tell = (verb) => () => saved(api.post(`/games/${table.game}/${verb}`));
  if (desk.floor.paused) {
    return (
      table.referee_called_by &&
      button(t("End the call"), tell("resume"), { class: "small primary" })
    );
  }
  if (!organizing() && !table.referee_called_by) return null;
  return table.status === "paused"
    ? button([icon("play"), t("Resume table")], tell("resume"), { class: "small primary" })
    : button([icon("pause"), t("Pause table")], tell("pause"), SMALL);
}

function paper(table) {
  if (!table.on_paper) {
    return organizing() && button(t("Play on paper"), () => playOnPaper(table), SMALL);
  }
  return [
    button([icon("printer"), t("Cards")], showCards, SMALL),
    organizing() && button(t("Back to phones"), () => playOnPhones(table), SMALL),
  ];
}

function seat(round, table, player) {
  const offer = (label, handler, look = "") =>
    button(label, handler, {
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
        player.active && onPhones(table) && offer(t("New phone"), () => seatLink(table, player)),
        table.can_reseat &&
          offer(tc("verb: to another table", "Move"), () => movePlayer(table, player)),
        player.no_show &&
          offer(tc("button: one player was not absent after all", "They came"), () =>
            takeBackNoShow(absence, table, player),
          ),
        !player.no_show &&
          offer(
            tc("button: mark someone as absent", "No-show"),
            () => noShow(absence, player),
            "danger",
          ),
      ),
  );
}

async function seatLink(table, player) {
  const { link } = await api.post(`/games/${table.game}/players/${player.id}/link`);
  showSecret(player.name, t("This opens their seat on another phone, once, for this game."), link);
}

function noShow(address, player) {
  const question = {
    title: t("Mark a no-show?"),
    verb: t("Mark as a no-show"),
    effect: t("The table goes on without {name}, who gets no points for it.", {
      name: named(player.name),
    }),
    optional: true,
  };
  askWhy(
    question,
    ({ withdraw = false, reason }) =>
      saved(api.post(address, { player: player.id, withdraw, reason })),
    !isOver() &&
      checkbox(t("Withdraw them from later rounds too"), { name: "withdraw", checked: true }),
  );
}

function takeBackNoShow(address, table, player) {
  const question = {
    title: t("Take back the no-show?"),
    verb: t("Take it back"),
    effect: sentences(
      t("{name} has their seat again, and is back in later rounds if the no-show withdrew them.", {
        name: named(player.name),
      }),
      table.revision > 0 && t("Then use Correct to give them their score."),
    ),
    example: t("Marked the wrong player"),
    optional: true,
  };
  askWhy(question, (body) => saved(api.delete(`${address}/${player.id}`, body)));
}
