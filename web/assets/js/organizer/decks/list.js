// A league's own decks.

import { link, nothingYet, panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button, field } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { LANGUAGE, t, tc, tn } from "../../shell/language.js";
import { named } from "../../shell/parts.js";
import { KIND_TITLES } from "../../shell/words.js";
import { ask } from "../asking.js";
import { office } from "../league/office.js";
import { detailFields, statusBadge } from "./details.js";

let all;

export const decks = {
  label: t("Decks"),
  load: async () => (all = await api.all("/decks", { league: office.league.id, drafts: true })),
  view() {
    if (!all) return null;
    const add = button([icon("plus"), t("New deck")], create, { class: "primary" });
    const why = t(
      "Your own cards, which only this league plays. Nobody can study them beforehand.",
    );
    return all.length
      ? panel(t("Decks"), add, h("ul.list", all.map(line)))
      : nothingYet(tc("tiles, 6 letters at most", "DECK"), why, add);
  },
};

function line(deck) {
  const size = deck.version ? ` · ${tn("{count} card", "{count} cards", deck.card_count)}` : "";
  return h(
    "li",
    { key: deck.id },
    h(".grow", h("b", named(deck.name)), h("p.hint", KIND_TITLES[deck.kind] ?? deck.kind, size)),
    statusBadge(deck),
    link(tc("verb", "Open"), `/organize/decks/${deck.id}`, {
      "aria-label": t("Open {name}", { name: deck.name }),
    }),
  );
}

function create() {
  const save = async (values) => {
    const deck = await api.post("/decks", { ...values, league: office.league.id });
    location.assign(`/organize/decks/${deck.id}`);
  };
  const game = field(t("Game"), { name: "kind", options: Object.entries(KIND_TITLES) });
  ask(
    t("New deck"),
    t("Create deck"),
    save,
    detailFields({ language: LANGUAGE, audience: "family" }, game),
  );
}
