// Playing on paper: no clocks, and the round's cards and score sheets to print.

import { roundTitle } from "../../public/wording.js";
import { api } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { written } from "../../shell/deck-language.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { t, tn } from "../../shell/language.js";
import { named } from "../../shell/parts.js";
import { mount } from "../../shell/screen.js";
import { turnTitle } from "../../shell/words.js";
import { askWhy } from "../asking.js";
import { desk, path, saved } from "./desk.js";
import { aboutRound } from "./round-wording.js";

export const paperTables = () =>
  desk.floor.tables.filter((table) => table.on_paper && table.needs_result);

/** Of one table, or without one, of every table that has no result. */
export function playOnPaper(table) {
  const question = {
    title: table
      ? t("Put table {number} on paper?", { number: table.number })
      : thisRound().askPaper,
    verb: t("Play on paper"),
    effect: t("The clocks stop for good. Print the cards, and enter the scores at the end."),
    example: t("No signal in the back room"),
    optional: true,
  };
  return askWhy(question, (body) => saved(api.post(address(table), body)));
}

export function playOnPhones(table) {
  const question = {
    title: table
      ? t("Put table {number} back on phones?", { number: table.number })
      : thisRound().askPhones,
    verb: t("Play on phones"),
    effect: t("The clocks run again. What was written on paper does not count."),
    optional: true,
  };
  return askWhy(question, (body) => saved(api.delete(address(table), body)));
}

const thisRound = () => aboutRound(desk.floor.round, desk.floor.stage);
const address = (table) =>
  `${path}/rounds/${desk.floor.round}${table ? `/tables/${table.number}` : ""}/paper`;

export async function showCards() {
  const { round, stage } = desk.floor;
  const deal = await api.get(`${path}/rounds/${round}/cards`);
  const title = (rest) =>
    h("h1", named(desk.tournament.name), ` · ${roundTitle(round, stage)}`, rest);
  const printing = (label, pages, look) =>
    button([icon("printer"), label], () => printOut(pages()), { class: `grow ${look}` });
  const scoreSheets = () =>
    paperTables().map((table) =>
      h(
        "section",
        title([" · ", t("Table {number}", { number: table.number })]),
        scoreSheet(table, deal),
      ),
    );
  openDialog(
    t("{round}: the cards", { round: roundTitle(round, stage) }),
    () => [
      h("p.muted", t("Every table plays these, so keep them from anyone who has yet to.")),
      h(
        ".row.wrap",
        printing(t("Print the cards"), () => h("section", title(), cards(deal)), "primary"),
        paperTables().length > 0 &&
          printing(
            tn("Print {count} score sheet", "Print {count} score sheets", paperTables().length),
            scoreSheets,
            "",
          ),
      ),
      cards(deal),
    ],
    { wide: true },
  );
}

function cards({ kind, cards, answers_per_prompt, write_seconds }) {
  const card = ({ number, prompts, letter }) =>
    h(
      "section.paper-card",
      h("h3", turnTitle(kind, number), letter && `: ${letter}`),
      prompts.length > 1
        ? h(
            "ol",
            prompts.map((prompt) => h("li", written(prompt))),
          )
        : h("p", written(prompts[0])),
    );
  return [
    h(
      "p",
      tn(
        "{count} answer each, with {seconds} seconds to write.",
        "{count} answers each, with {seconds} seconds to write.",
        answers_per_prompt,
        { seconds: write_seconds },
      ),
    ),
    h(".paper-cards", cards.map(card)),
  ];
}

function scoreSheet(table, { kind, cards }) {
  const players = table.players.filter((player) => !player.no_show);
  const row = (label) =>
    h(
      "tr",
      h("th", label),
      players.map(() => h("td")),
    );
  return h(
    "table.score-sheet",
    h(
      "thead",
      h(
        "tr",
        h("td"),
        players.map(({ name }) => h("th", named(name))),
      ),
    ),
    h(
      "tbody",
      cards.map(({ number }) => row(turnTitle(kind, number))),
      row(t("Total")),
    ),
  );
}

/** Prints `content` in place of the page. */
function printOut(content) {
  document.querySelector(".printout")?.remove();
  const root = document.body.appendChild(document.createElement("div"));
  root.className = "printout";
  mount(() => content, root)();
  window.addEventListener("afterprint", () => root.remove(), { once: true });
  window.print();
}
