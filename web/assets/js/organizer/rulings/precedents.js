// The league office's Precedents tab: what the league's games now do by themselves.

import { nothingYet, panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button, field, form, submit } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { badge, named } from "../../shell/parts.js";
import { toast } from "../../shell/toasts.js";
import { count } from "../../shell/words.js";
import { path, saved } from "../league/office.js";

const EFFECTS = {
  match: ["They match", "good"],
  apart: ["They differ", "bad"],
  doubted: ["Doubted", "warn"],
  accepted: ["Not doubted", "good"],
};

let search = "";
let pages = 1;
let found = null;

export const precedents = {
  label: "Precedents",
  load,
  view() {
    if (!found) return null;
    if (!found.results.length && !search)
      return nothingYet(
        "SAME",
        "When two tables with no player in common let the same ditto stand, or a referee rules " +
          "on one, your later games follow them. Those precedents will be listed here.",
      );
    return panel(
      "Precedents",
      null,
      h(
        "p.muted",
        "Your games follow these by themselves, and a table can still challenge them. A change ",
        "here holds from the next round that starts.",
      ),
      form(
        (values) => show(values.search.trim(), 1),
        h(
          ".one-line",
          field("Card or answer", {
            name: "search",
            type: "search",
            maxlength: 100,
            value: search,
          }),
          submit("Search"),
        ),
      ),
      found.results.length
        ? h("ul.list.wrapping", found.results.map(line))
        : h("p.muted", "No precedent has those words."),
      found.more && button("Show more", () => show(search, pages + 1), { class: "quiet" }),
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
  const [one, other] = texts.map((text) => h("b", named(text)));
  const [verb, action] = struck ? ["Restore", "restore"] : ["Strike", "strike"];
  const change = async () => {
    await saved(api.post(`${path}/precedents/${action}`, { card, texts }));
    toast(struck ? "It holds again from the next round." : "Struck, from the next round on.");
  };
  return h(
    "li",
    { key: JSON.stringify([card, texts]) },
    h(
      ".grow",
      h(
        "p",
        other ? [one, " and ", other] : one,
        " ",
        struck ? badge("Struck", "plain") : badge(...EFFECTS[effect]),
      ),
      h("p.hint", named(prompt), " · Set by ", by_referee ? "a referee" : count(tables, "table")),
    ),
    button(verb, change, { class: "small", "aria-label": `${verb}: ${texts.join(" and ")}` }),
  );
}
