// The draft's cards, list by list.

import { choice, nothingYet, panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button, field, rowButton } from "../../shell/controls.js";
import { inDeck, written } from "../../shell/deck-language.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { t, tc, tn } from "../../shell/language.js";
import { badge, named } from "../../shell/parts.js";
import { ask } from "../asking.js";
import { editor, hasLists, path, saved } from "./editor.js";
import { importCards } from "./import.js";

const filter = { search: "", retired: false };
let page;
let lists = [];

async function load() {
  const wanted = page?.results.length ?? 0;
  const found = await api.get(`${path}/cards`, { ...filter, limit: 200 });
  while (found.next && found.results.length < wanted) await more(found);
  if (hasLists()) lists = await api.all(`${path}/lists`);
  page = found;
}

async function more(found) {
  const { results, next } = await api.get(found.next);
  Object.assign(found, { next, results: [...found.results, ...results] });
}

function refilter(changes) {
  Object.assign(filter, changes);
  editor.live.nudge();
}

export const cards = {
  label: t("Cards"),
  load,
  view() {
    if (!page) return null;
    const add = button([icon("plus"), t("Add cards")], importCards, { class: "primary" });
    if (!page.results.length && !filter.search && !filter.retired && !editor.deck.version) {
      return nothingYet(
        tc("tiles, 6 letters at most", "CARD"),
        t("Paste your cards, one a line, or upload a file."),
        add,
      );
    }
    return panel(
      t("Cards"),
      add,
      filters(),
      hasLists() ? byList() : h("ul.list.wrapping", page.results.map(line)),
      !page.results.length && h("p.muted", tc("search", "No card fits.")),
      page.next && button(t("Show more"), () => more(page)),
    );
  },
};

const filters = () =>
  h(
    ".row.wrap.one-line",
    field(t("Search"), {
      name: "search",
      type: "search",
      oninput: ({ target }) => refilter({ search: target.value }),
    }),
    choice(
      tc("label of a filter", "Show"),
      [
        [false, t("In the draft")],
        [true, tc("filter of cards", "Retired")],
      ],
      filter.retired,
      (retired) => () => refilter({ retired }),
    ),
  );

function byList() {
  const on = (name) => page.results.filter((card) => (card.list ?? "") === name);
  return [...new Set(page.results.map((card) => card.list ?? ""))].map((name) =>
    h(
      "section.deck-list",
      { key: name },
      listHeading(name),
      h("ul.list.wrapping", on(name).map(line)),
    ),
  );
}

function listHeading(name) {
  const { size = 0, never_rolled = "" } = lists.find((list) => list.name === name) ?? {};
  const about = !name
    ? tn("{count} category, not played", "{count} categories, not played", size)
    : never_rolled
      ? tn("{count} category, never {letters}", "{count} categories, never {letters}", size, {
          letters: never_rolled,
        })
      : tn("{count} category", "{count} categories", size);
  return h(
    ".row.wrap",
    h("h3", named(name || tc("categories on no list", "Spares"))),
    h("span.hint.grow", about),
    name
      ? button(t("Letters"), () => editLetters(name, never_rolled), {
          class: "small",
          "aria-label": t("Letters of {list}", { list: name }),
        })
      : size >= 3 &&
          button(t("Make lists of them"), () => saved(api.post(`${path}/lists`)), {
            class: "small",
          }),
  );
}

function editLetters(name, value) {
  const save = (values) => saved(api.patch(`${path}/lists`, { name, ...values }));
  ask(name, t("Save letters"), save, [
    field(t("Letters never rolled"), {
      name: "never_rolled",
      maxlength: 80,
      value,
      hint: t("Those that would be unfair on this list, such as Q, X, Z."),
    }),
  ]);
}

function line(card) {
  const small = (verb, handler) => rowButton(verb, card.text, handler, "quiet");
  const restore = () => saved(api.patch(`${path}/cards/${card.id}`, { retired: false }));
  return h(
    "li",
    { key: card.id },
    h("span.grow", written(card.text)),
    card.rude && badge(t("Looks rude"), "warn"),
    card.retired
      ? small(t("Restore"), restore)
      : [small(t("Edit"), () => editCard(card)), small(t("Remove"), () => saved(removeCard(card)))],
  );
}

/** A card that games may have used is retired instead, and can be restored. */
export function removeCard({ id }) {
  return api.delete(`${path}/cards/${id}`).catch((problem) => {
    if (problem.code !== "card_published") throw problem;
    return api.patch(`${path}/cards/${id}`, { retired: true });
  });
}

export function editCard(card) {
  const address = `${path}/cards/${card.id}`;
  let { stamp } = card;
  const save = (values) =>
    saved(api.patch(address, { ...values, stamp })).catch(async (problem) => {
      if (problem.code === "changed_meanwhile") {
        const now = await api.get(address);
        stamp = now.stamp;
        problem.detail += ` ${t("It now reads “{text}”. Save again to keep yours.", { text: now.text })}`;
      }
      throw problem;
    });
  ask(t("Edit the card"), t("Save card"), save, [
    field(t("Card"), {
      name: "text",
      maxlength: 200,
      required: true,
      ...inDeck(),
      value: card.text,
    }),
    hasLists() &&
      field(t("List"), {
        name: "list",
        maxlength: 40,
        value: card.list ?? "",
        hint: t("A new name starts a list. Leave it blank for a spare."),
      }),
  ]);
}
