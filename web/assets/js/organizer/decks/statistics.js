// @ts-check
// How the draft's cards have played, and trying them on a crowd.

import { choice, panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button, rowButton } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { badge, named } from "../../shell/parts.js";
import { toast } from "../../shell/toasts.js";
import { count } from "../../shell/words.js";
import { hasLists, path, saved } from "./editor.js";
import { heatMap, percent } from "./letters.js";

const DULL = { too_hard: "Too hard", too_obvious: "Too obvious", too_open: "Too open" };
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
  label: "Statistics",
  load,
  view() {
    if (!page) return null;
    const label = chosen.size ? `Playtest ${count(chosen.size, "card")}` : "Start a playtest";
    const options = [
      [false, "All cards"],
      [true, "Dull"],
    ];
    return [
      panel(
        "How the cards play",
        button(label, playtest, { class: "primary" }),
        h(
          "p.muted",
          "A playtest is an unranked room that friends play at their own pace, on the cards that ",
          "you tick or those played least. Its answers come here when it finishes. ",
          "Dittos are as they would be at a table of six.",
        ),
        choice("Show", options, onlyDull, (/** @type {boolean} */ dull) => () => show(dull)),
        h("ul.list.wrapping", page.results.map(line)),
        !page.results.length && h("p.muted", onlyDull ? "No card is dull." : "No cards yet."),
        page.next && button("Show more", more),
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
  toast("Retired. Games deal it until you publish.");
}

/** @param {string} name @param {number | null} share @param {Schema<"Interval"> | null} range */
const rate = (name, share, range) =>
  share !== null && range
    ? ` · ${name} ${percent(share)} (${Math.round(100 * range.low)}–${percent(range.high)})`
    : "";

/** @param {Schema<"CardFigures">} figures */
function line(figures) {
  const { card, text, sheets, dull, commonest } = figures;
  const answers = commonest.slice(0, 5).map((answer) => `${answer.text} (${answer.count})`);
  return h(
    "li.card-figures",
    { key: card },
    h("input", {
      type: "checkbox",
      "aria-label": `Playtest ${text}`,
      checked: chosen.has(card),
      onchange: () => void (chosen.delete(card) || chosen.add(card)),
    }),
    h(
      ".grow",
      h("p", named(text), " ", dull && badge(DULL[dull], "warn")),
      h(
        "p.hint",
        sheets ? count(sheets, "sheet") : "Not played yet",
        rate("dittos", figures.ditto_rate, figures.ditto_interval),
        rate("blanks", figures.blank_rate, figures.blank_interval),
      ),
      answers.length > 0 && h("p.hint", named(answers.join(", "))),
    ),
    rowButton("Retire", text, () => retire(figures), "quiet"),
  );
}
