// The draft's cards, list by list.

import { choice, nothingYet, panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button, field, rowButton } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { badge, named } from "../../shell/parts.js";
import { count } from "../../shell/words.js";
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
  label: "Cards",
  load,
  view() {
    if (!page) return null;
    const add = button([icon("plus"), "Add cards"], importCards, { class: "primary" });
    if (!page.results.length && !filter.search && !filter.retired && !editor.deck.version) {
      return nothingYet("CARD", "Paste your cards, one a line, or upload a file.", add);
    }
    return panel(
      "Cards",
      add,
      filters(),
      hasLists() ? byList() : h("ul.list.wrapping", page.results.map(line)),
      !page.results.length && h("p.muted", "No card fits."),
      page.next && button("Show more", () => more(page)),
    );
  },
};

const filters = () =>
  h(
    ".row.wrap.one-line",
    field("Search", {
      name: "search",
      type: "search",
      oninput: ({ target }) => refilter({ search: target.value }),
    }),
    choice(
      "Show",
      [
        [false, "In the draft"],
        [true, "Retired"],
      ],
      filter.retired,
      (retired) => () => refilter({ retired }),
    ),
  );

function byList() {
  const groups = Map.groupBy(page.results, (card) => card.list ?? "");
  return [...groups].map(([name, held]) =>
    h("section.deck-list", { key: name }, listHeading(name), h("ul.list.wrapping", held.map(line))),
  );
}

function listHeading(name) {
  const { size = 0, never_rolled = "" } = lists.find((list) => list.name === name) ?? {};
  const letters = never_rolled && `, never ${never_rolled}`;
  return h(
    ".row.wrap",
    h("h3", named(name || "Spares")),
    h("span.hint.grow", count(size, "category", "categories"), name ? letters : ", not played"),
    name
      ? button("Letters", () => editLetters(name, never_rolled), {
          class: "small",
          "aria-label": `Letters of ${name}`,
        })
      : size >= 3 &&
          button("Make lists of them", () => saved(api.post(`${path}/lists`)), { class: "small" }),
  );
}

function editLetters(name, value) {
  const save = (values) => saved(api.patch(`${path}/lists`, { name, ...values }));
  ask(name, "Save letters", save, [
    field("Letters never rolled", {
      name: "never_rolled",
      maxlength: 80,
      value,
      hint: "Those that would be unfair on this list, such as Q, X, Z.",
    }),
  ]);
}

function line(card) {
  const small = (verb, handler) => rowButton(verb, card.text, handler, "quiet");
  const restore = () => saved(api.patch(`${path}/cards/${card.id}`, { retired: false }));
  return h(
    "li",
    { key: card.id },
    h("span.grow", named(card.text)),
    card.rude && badge("Looks rude", "warn"),
    card.retired
      ? small("Restore", restore)
      : [small("Edit", () => editCard(card)), small("Remove", () => saved(removeCard(card)))],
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
        problem.detail += ` It now reads “${now.text}”. Save again to keep yours.`;
      }
      throw problem;
    });
  ask("Edit the card", "Save card", save, [
    field("Card", { name: "text", maxlength: 200, required: true, dir: "auto", value: card.text }),
    hasLists() &&
      field("List", {
        name: "list",
        maxlength: 40,
        value: card.list ?? "",
        hint: "A new name starts a list. Leave it blank for a spare.",
      }),
  ]);
}
