// A league's seasons.

import { link, nothingYet, panel } from "../../public/frame.js";
import { bestOf } from "../../public/tournament-list.js";
import { api } from "../../shell/api.js";
import { button, field } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { named } from "../../shell/parts.js";
import { ask } from "../asking.js";
import { embedButton } from "../embedding.js";
import { office, path, saved } from "./office.js";

let all;

export const seasons = {
  label: "Seasons",
  load: async () => (all = await api.all(`${path}/seasons`)),
  view() {
    if (!all) return null;
    const add = button([icon("plus"), "New season"], () => edit(), { class: "primary" });
    if (!all.length)
      return nothingYet("YEAR", "A season adds up its tournaments in one table.", add);
    return panel("Seasons", add, h("ul.list", all.map(line)));
  },
};

function line(season) {
  return h(
    "li",
    { key: season.id },
    h(".grow", h("b", named(season.name)), h("p.hint", bestOf(season))),
    link("Table", `/seasons/${season.id}`),
    !office.league.private && embedButton(`/seasons/${season.id}`),
    button("Edit", () => edit(season), {
      class: "small quiet",
      "aria-label": `Edit ${season.name}`,
    }),
  );
}

function edit(season) {
  const save = (values) =>
    saved(
      season ? api.patch(`/seasons/${season.id}`, values) : api.post(`${path}/seasons`, values),
    );
  ask(season ? "Edit the season" : "New season", "Save season", save, [
    field("Season name", { maxlength: 40, name: "name", required: true, value: season?.name }),
    field("Tournaments that count", {
      name: "best_of",
      type: "number",
      min: 1,
      value: season?.best_of,
      placeholder: "All",
      hint: "With 6, each player’s six best count, so a missed night costs nothing.",
    }),
  ]);
}
