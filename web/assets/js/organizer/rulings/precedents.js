// The league office's Precedents tab: what the league's games now do by themselves.

import { nothingYet, panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button, field, form, submit } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { t, tc, tn } from "../../shell/language.js";
import { badge, named } from "../../shell/parts.js";
import { toast } from "../../shell/toasts.js";
import { listed } from "../../shell/words.js";
import { path, saved } from "../league/office.js";

const EFFECTS = {
  match: [t("They match"), "good"],
  apart: [t("They differ"), "bad"],
  doubted: [tc("answer", "Doubted"), "warn"],
  accepted: [tc("answer", "Not doubted"), "good"],
};

let search = "";
let pages = 1;
let found = null;

export const precedents = {
  label: t("Precedents"),
  load,
  view() {
    if (!found) return null;
    if (!found.results.length && !search)
      return nothingYet(
        tc("tiles, 6 letters at most", "SAME"),
        t(
          "When two tables with no player in common let the same ditto stand, or a referee rules on one, your later games follow them. Those precedents will be listed here.",
        ),
      );
    return panel(
      t("Precedents"),
      null,
      h(
        "p.muted",
        t(
          "Your games follow these by themselves, and a table can still challenge them. A change here holds from the next round that starts.",
        ),
      ),
      form(
        (values) => show(values.search.trim(), 1),
        h(
          ".one-line",
          field(t("Card or answer"), {
            name: "search",
            type: "search",
            maxlength: 100,
            value: search,
          }),
          submit(t("Search")),
        ),
      ),
      found.results.length
        ? h("ul.list.wrapping", found.results.map(line))
        : h("p.muted", t("No precedent has those words.")),
      found.more && button(t("Show more"), () => show(search, pages + 1), { class: "quiet" }),
    );
  },
};

async function load() {
  found = await api.pages(`${path}/precedents`, { search }, pages);
}

function show(...wanted) {
  [search, pages] = wanted;
  return load();
}

function line({ card, prompt, texts, effect, by_referee, tables, struck }) {
  const [verb, action] = struck
    ? [t("Restore"), "restore"]
    : [tc("verb: remove a precedent", "Strike"), "strike"];
  const change = async () => {
    await saved(api.post(`${path}/precedents/${action}`, { card, texts }));
    toast(struck ? t("It holds again from the next round.") : t("Struck, from the next round on."));
  };
  return h(
    "li",
    { key: JSON.stringify([card, texts]) },
    h(
      ".grow",
      h(
        "p",
        listed(texts.map((text) => h("b", named(text)))),
        " ",
        struck ? badge(tc("precedent", "Struck"), "plain") : badge(...EFFECTS[effect]),
      ),
      h(
        "p.hint",
        named(prompt),
        " · ",
        by_referee
          ? t("Set by a referee")
          : tn("Set by {count} table", "Set by {count} tables", tables),
      ),
    ),
    button(verb, change, { class: "small", "aria-label": `${verb}: ${listed(texts)}` }),
  );
}
