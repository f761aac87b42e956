// The next round's draw, and changing it by hand: pick a player, then where they go.

import { finder } from "../../public/finder.js";
import { roundTitle } from "../../public/wording.js";
import { api } from "../../shell/api.js";
import { action, button } from "../../shell/controls.js";
import { confirmed } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { t, tc, tn } from "../../shell/language.js";
import { badge, named } from "../../shell/parts.js";
import { redraw } from "../../shell/screen.js";
import { firstFew } from "../../shell/words.js";
import { desk, fewestSeats, nameOf, path, saved } from "./desk.js";
import { editWishes } from "./wishes.js";

const MOST_NAMED = 5;

const find = finder(t("Find a player or table"));
let picked = null;
// The server takes only a seating that can play, so the steps on the way to one are kept here.
let edit = null;

const fingerprint = () => JSON.stringify([desk.draft.tables, desk.draft.draft]);
const editing = () => edit?.of === fingerprint();
export const unsaved = () => editing() && !canPlay(edit.seating);
export const saving = () => editing() && canPlay(edit.seating);
export const isStale = () =>
  desk.draft.draft.unseated.length + desk.draft.draft.not_playing.length > 0;

/** Those without a seat, and then each table's players: a table's index is its number. */
function seating() {
  if (editing()) return edit.seating;
  const { unseated, not_playing } = desk.draft.draft;
  const staying = ({ players }) => players.filter((player) => !not_playing.includes(player));
  return [unseated, ...desk.draft.tables.map(staying)];
}

const canPlay = ([unseated, ...tables]) =>
  !unseated.length && tables.every(({ length }) => !length || length >= fewestSeats());

export async function draw() {
  const loss = t("Your changes to the seating will be lost.");
  if (desk.draft?.draft.by_hand && !(await confirmed(t("Draw again?"), loss, t("Draw again"))))
    return;
  edit = picked = null;
  await saved(api.post(`${path}/rounds`, {}, { timeout: 60_000 }));
  location.hash = "tables";
}

async function reseat(changed) {
  const moved = picked;
  picked = null;
  edit = { of: fingerprint(), seating: changed };
  redraw();
  queueMicrotask(() => document.getElementById(`seat-${moved}`)?.focus());
  if (!canPlay(changed)) return;
  const tables = changed.filter((table) => table.length);
  const expected_version = desk.tournament.version;
  try {
    await saved(api.put(`${path}/rounds/${desk.draft.number}`, { tables, expected_version }));
  } catch (problem) {
    desk.live.nudge();
    throw problem;
  } finally {
    if (edit?.seating === changed) edit = null;
  }
}

function choose(player) {
  if (picked && picked !== player) {
    const other = { [player]: picked, [picked]: player };
    return reseat(seating().map((table) => table.map((one) => other[one] ?? one)));
  }
  picked = picked ? null : player;
}

function moveTo(number) {
  const tables = seating().map((table) => table.filter((player) => player !== picked));
  tables[number] = [...(tables[number] ?? []), picked];
  return reseat(tables);
}

export function draftView(roundChoice) {
  const { number, stage, names } = desk.draft;
  const tables = seating();
  if (!tables.flat().includes(picked)) picked = null;
  const repeating = new Set(stage === "qualifying" ? desk.draft.draft.repeat_pairs.flat() : []);
  const card = (players, index) =>
    (index
      ? find.fitsTable(
          index,
          players.map((player) => names[player]),
        )
      : players.length > 0) && tableDraft(index, players, repeating);
  const onkeydown = (event) => {
    if (event.key === "Escape") picked = null;
    redraw();
  };
  return h(
    ".stack",
    { key: "draft", onkeydown },
    h("h2.print-only", named(desk.tournament.name), `: ${roundTitle(number, stage)}`),
    h(
      ".toolbar.no-print",
      roundChoice,
      find.box(),
      h(
        ".row.wrap.end",
        button(t("Redraw"), draw, { class: "small" }),
        button(t("Keep apart or pin"), editWishes, { class: "small" }),
        button([icon("printer"), t("Print")], () => window.print(), { class: "small" }),
      ),
    ),
    review(),
    guidance(tables),
    h(".grid.tables", tables.map(card)),
  );
}

function guidance(tables) {
  const saying = picked
    ? t("Swap {name} with another player, or move them to a table.", {
        name: named(nameOf(picked)),
      })
    : t("To change the seating, choose a player.");
  return h(
    ".guidance.row.wrap.no-print",
    { class: { active: picked } },
    h("p.grow", { role: "status" }, saying),
    picked && button(t("To a new table"), () => moveTo(tables.length), { class: "small" }),
    unsaved() && button(t("Undo my changes"), () => (edit = null), { class: "small" }),
    !editing() &&
      isStale() &&
      canPlay(tables) &&
      button(t("Keep this seating"), () => reseat(tables), { class: "small" }),
  );
}

function tableDraft(number, players, repeating) {
  const title = number ? t("Table {number}", { number }) : t("Not seated");
  const short = players.length > 0 && (!number || players.length < fewestSeats());
  const seat = (player) =>
    h(
      "button.seat",
      {
        key: player,
        id: `seat-${player}`,
        type: "button",
        "aria-pressed": player === picked,
        onclick: action(() => choose(player)),
      },
      h("span.grow", named(desk.draft.names[player])),
      repeating.has(player) &&
        badge(tc("badge: has met someone at this table before", "Repeat"), "warn no-print"),
    );
  return h(
    "section.card.table-card",
    { key: number, "aria-label": title, class: { calling: short } },
    h(
      ".row.spread",
      h("h2", title),
      short &&
        number > 0 &&
        badge(
          tn("Needs {count} more", "Needs {count} more", fewestSeats() - players.length),
          "bad",
        ),
    ),
    players.map(seat),
    picked &&
      number > 0 &&
      !players.includes(picked) &&
      button(t("Move here"), () => moveTo(number), {
        class: "small quiet",
        "aria-label": t("Move to table {number}", { number }),
      }),
  );
}

function review() {
  const { repeat_pairs, unmet_wishes, not_playing } = desk.draft.draft;
  const pair = ([a, b]) => t("{one} with {other}", { one: nameOf(a), other: nameOf(b) });
  const remark = (items, word, say) =>
    items.length > 0 && h("p.notice.warn", say({ names: firstFew(items.map(word), MOST_NAMED) }));
  const qualifying = desk.draft.stage === "qualifying";
  return h(
    ".stack.tight.remarks.no-print",
    remark(not_playing, nameOf, (who) => t("No longer playing: {names}.", who)),
    remark(unmet_wishes.keep_apart, pair, (who) => t("Not kept apart: {names}.", who)),
    remark(
      unmet_wishes.pins,
      (pin) => nameOf(pin.player),
      (who) => t("Not at their pinned table: {names}.", who),
    ),
    qualifying &&
      remark(repeat_pairs, pair, (who) =>
        tn(
          "{count} repeat meeting: {names}.",
          "{count} repeat meetings: {names}.",
          repeat_pairs.length,
          who,
        ),
      ),
    qualifying &&
      desk.draft.number > 1 &&
      !repeat_pairs.length &&
      h("p.notice.good", t("Nobody meets anyone twice.")),
  );
}
