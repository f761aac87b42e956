// @ts-check
// For the host: what too few jurors have read, and one player's sheet.

import { outcomeOf } from "../game/reasons.js";
import { button, checkbox, form, submit } from "../shell/controls.js";
import { written } from "../shell/deck-language.js";
import { confirmed, openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { t, tc, tn } from "../shell/language.js";
import { badge, named } from "../shell/parts.js";
import { redraw } from "../shell/screen.js";
import { turnTitle } from "../shell/words.js";

/**
 * @typedef {import("./jury.js").Room} Room
 * @typedef {Schema<"RoomLine">} Line
 */

/** @type {Line[]} */
let unread = [];
/** @type {unknown} */
let readFor;

/** @param {Room} room */
async function loadUnread(room) {
  readFor = room.game;
  unread = await room.reader.client.all(`${room.path}/unread`);
  redraw();
}

/**
 * Says whether to go on to the podium, asking first if anything would be settled in silence.
 * @type {(room: Room, goOn: string) => Promise<boolean>}
 */
export async function readyForThePodium(room, goOn) {
  /** @type {[Schema<"RoomDispute">[], void]} */
  const [disputes] = await Promise.all([
    room.reader.client.all(`${room.path}/disputes`),
    loadUnread(room),
  ]);
  const [appeals, claims] = ["appeal", "claim"].map(
    (raised) => disputes.filter(({ raised_as }) => raised_as === raised).length,
  );
  const loose = [
    unread.length > 0 &&
      t("Too few have read {number} of the leaders’ answers.", { number: unread.length }),
    appeals > 0 && tn("{count} appeal still open.", "{count} appeals still open.", appeals),
    claims > 0 && tn("{count} claim still open.", "{count} claims still open.", claims),
  ].filter(Boolean);
  return !loose.length || confirmed(t("Before the podium"), loose.join(" "), goOn);
}

/** @param {Room} room */
export function unreadAnswers(room) {
  if (readFor !== room.game) loadUnread(room).catch(() => {});
  /** @param {Schema<"RoomPlayer">} player */
  const line = (player) => {
    const theirs = unread.filter((each) => each.player.id === player.id);
    return h(
      "li",
      { key: player.id },
      h(
        ".grow",
        h("b", named(player.name)),
        h("p.small", written(theirs.map(({ text }) => text).join(", "))),
      ),
      sheetButton(room, player),
    );
  };
  const leaders = new Map(unread.map(({ player }) => [player.id, player]));
  return (
    leaders.size > 0 &&
    h(
      "section.card",
      { key: "unread" },
      h("h2", t("Too few have read these leaders’ answers")),
      h("ul.list", [...leaders.values()].map(line)),
    )
  );
}

/** @type {(room: Room, player: Schema<"RoomPlayer">) => unknown} */
export const sheetButton = (room, player) =>
  button(tc("a player’s answers", "Sheet"), () => openSheet(room, player), {
    class: "small",
    "aria-label": t("Sheet: {name}", { name: player.name }),
  });

/** @type {(room: Room, player: Schema<"RoomPlayer">) => Promise<void>} */
async function openSheet(room, player) {
  /** @type {Line[]} */
  const lines = await room.reader.client.all(`${room.path}/players/${player.id}/answers`);
  const rounds = [...new Set(lines.map(({ round }) => round))].reverse();
  /** @param {Line} line */
  const box = ({ round, slot, prompt, text, count: writers, fault }) =>
    checkbox(
      [
        h("b", written(text)),
        writers > 1 && ` × ${writers}`,
        " ",
        fault ? badge(...outcomeOf({ outcome: fault })) : h("span.small.muted", written(prompt)),
      ],
      { name: `${round} ${slot}`, disabled: Boolean(fault) },
    );
  /** @param {number} number */
  const on = (number) => lines.filter(({ round }) => round === number);
  /** @param {Record<string, boolean>} ticked */
  async function voidThem(ticked) {
    for (const round of rounds) {
      const slots = on(round).flatMap(({ slot }) => (ticked[`${round} ${slot}`] ? [slot] : []));
      if (slots.length)
        await room.send("post", `/rounds/${round}/players/${player.id}/void`, { slots });
    }
  }
  openDialog(player.name, (/** @type {() => void} */ close) =>
    lines.length
      ? form(
          (/** @type {Record<string, boolean>} */ ticked) => voidThem(ticked).then(close),
          rounds.map((round) =>
            h("div", h("h3", turnTitle(room.game.kind, round)), on(round).map(box)),
          ),
          h("p.hint", t("An answer is voided for all who wrote it.")),
          submit(t("Void the ticked answers")),
        )
      : h("p", t("No answer of theirs has been revealed.")),
  );
}

/** @param {Room} room */
export const downloads = ({ reader, path }) =>
  h(
    ".row.wrap",
    Object.entries({ xlsx: t("Results for Excel"), csv: t("Results as CSV") }).map(
      ([format, label]) =>
        button(label, () => reader.client.download(`${path}/standings.${format}`), {
          class: "grow",
        }),
    ),
  );
