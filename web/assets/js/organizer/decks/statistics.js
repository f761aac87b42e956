// @ts-check
// How the draft's cards have played, and trying them on a crowd.

import { choice, panel } from "../../public/frame.js";
import { percent } from "../../public/wording.js";
import { api } from "../../shell/api.js";
import { button, rowButton } from "../../shell/controls.js";
import { written } from "../../shell/deck-language.js";
import { h } from "../../shell/dom.js";
import { figure, t, tc, tn } from "../../shell/language.js";
import { badge } from "../../shell/parts.js";
import { toast } from "../../shell/toasts.js";
import { hasLists, path, saved } from "./editor.js";
import { heatMap } from "./letters.js";

const DULL = { too_hard: t("Too hard"), too_obvious: t("Too obvious"), too_open: t("Too open") };
const MOST = 200;

let onlyDull = false;
/** @type {{results: Schema<"CardFigures">[], next: string | null} | undefined} */
let page;
/** @type {Schema<"ListLetters">[]} */
let lists = [];
/** @type {Set<string>} */
const chosen = new Set();

async function load() {
  if (hasLists()) lists = await api.all(`${path}/letters`);
  page = await api.get(`${path}/statistics`, { dull: onlyDull, limit: MOST });
}

export const statistics = {
  label: t("Statistics"),
  load,
  view() {
    if (!page) return null;
    const label = chosen.size
      ? tn("Playtest {count} card", "Playtest {count} cards", chosen.size)
      : t("Start a playtest");
    const options = [
      [false, t("All cards")],
      [true, tc("filter of cards", "Dull")],
    ];
    return [
      panel(
        t("How the cards play"),
        button(label, playtest, { class: "primary" }),
        h(
          "p.muted",
          t(
            "A playtest is an unranked room that friends play at their own pace, on the cards that you tick or those played least. Its answers come here when it finishes. Dittos are as they would be at a table of six.",
          ),
        ),
        choice(
          tc("label of a filter", "Show"),
          options,
          onlyDull,
          (/** @type {boolean} */ dull) => () => show(dull),
        ),
        h("ul.list.wrapping", page.results.map(line)),
        !page.results.length && h("p.muted", onlyDull ? t("No card is dull.") : t("No cards yet.")),
        page.next && button(t("Show more"), more),
      ),
      lists.map(heatMap),
    ];
  },
};

/** @param {boolean} dull */
function show(dull) {
  onlyDull = dull;
  return load();
}

async function more() {
  if (!page?.next) return;
  const before = page.results;
  const { results, next } = await api.get(page.next);
  page = { next, results: [...before, ...results] };
}

async function playtest() {
  const room = await api.post(`${path}/playtests`, chosen.size ? { cards: [...chosen] } : {});
  location.assign(`/rooms/${room.id}`);
}

/** @param {Schema<"CardFigures">} figures */
async function retire({ card }) {
  chosen.delete(card);
  await saved(api.patch(`${path}/cards/${card}`, { retired: true }));
  toast(t("Retired. Games deal it until you publish."));
}

/** @param {number | null} share @param {Schema<"Interval"> | null} range */
const rate = (share, range) =>
  share !== null &&
  range &&
  `${percent(share)} (${figure(Math.round(100 * range.low))}–${percent(range.high)})`;

/** @param {Schema<"CardFigures">} figures */
function line(figures) {
  const { card, text, sheets, dull, commonest } = figures;
  const dittos = rate(figures.ditto_rate, figures.ditto_interval);
  const blanks = rate(figures.blank_rate, figures.blank_interval);
  const answers = commonest.slice(0, 5).map((answer) => `${answer.text} (${answer.count})`);
  return h(
    "li.card-figures",
    { key: card },
    h("input", {
      type: "checkbox",
      "aria-label": t("Playtest {card}", { card: text }),
      checked: chosen.has(card),
      onchange: () => void (chosen.delete(card) || chosen.add(card)),
    }),
    h(
      ".grow",
      h("p", written(text), " ", dull && badge(DULL[dull], "warn")),
      h(
        "p.hint",
        sheets ? tn("{count} sheet", "{count} sheets", sheets) : t("Not played yet"),
        dittos && [" · ", t("dittos {rate}", { rate: dittos })],
        blanks && [" · ", t("blanks {rate}", { rate: blanks })],
      ),
      answers.length > 0 && h("p.hint", written(answers.join(", "))),
    ),
    rowButton(tc("take a card out of play", "Retire"), text, () => retire(figures), "quiet"),
  );
}
