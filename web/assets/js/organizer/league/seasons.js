// A league's seasons.

import { byName } from "../../public/finder.js";
import { link, nothingYet, panel } from "../../public/frame.js";
import { SCHEMES } from "../../public/schemes.js";
import { bestOf } from "../../public/tournament-list.js";
import { api, Problem } from "../../shell/api.js";
import { button, field, rowButton } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { t, tc } from "../../shell/language.js";
import { named } from "../../shell/parts.js";
import { redraw } from "../../shell/screen.js";
import { toast } from "../../shell/toasts.js";
import { listed } from "../../shell/words.js";
import { adjustments } from "../adjustments.js";
import { ask } from "../asking.js";
import { embedButton } from "../embedding.js";
import { number } from "../play-fields.js";
import { office, path, saved } from "./office.js";

let all;

export const seasons = {
  label: t("Seasons"),
  load: async () => (all = await api.all(`${path}/seasons`)),
  view() {
    if (!all) return null;
    const add = button([icon("plus"), t("New season")], () => edit(), { class: "primary" });
    if (!all.length)
      return nothingYet(
        tc("tiles, 6 letters at most", "YEAR"),
        t("A season adds up its tournaments in one table."),
        add,
      );
    return panel(t("Seasons"), add, h("ul.list", all.map(line)));
  },
};

function line(season) {
  return h(
    "li",
    { key: season.id },
    h(".grow.stack.tight", h("b", named(season.name)), h("p.hint", bestOf(season)), ways(season)),
  );
}

function ways(season) {
  return h(
    ".row.wrap",
    link(tc("of standings", "Table"), `/seasons/${season.id}`),
    !office.league.private && embedButton(`/seasons/${season.id}`),
    button(tc("put the best players into a final", "Enter the best"), () => enterBest(season), {
      class: "small quiet",
      "aria-label": t("Enter the best of {name}", { name: season.name }),
    }),
    button(t("Bonuses and penalties"), () => adjust(season), {
      class: "small quiet",
      "aria-label": t("Bonuses and penalties in {name}", { name: season.name }),
    }),
    rowButton(t("Edit"), season.name, () => edit(season), "quiet"),
  );
}

async function adjust(season) {
  const members = (await api.all(`${path}/members`)).map(({ player }) => player).sort(byName);
  await adjustments(
    `/seasons/${season.id}`,
    members.map(({ id, name }) => [id, name]),
    saved,
  );
}

function edit(season) {
  let by = season?.scheme.by ?? "share";
  const save = async ({ name, best_of, places, attendance }) => {
    const scheme = { by, places: numbersIn(places), attendance: attendance ?? 0 };
    const body = { name, best_of, scheme };
    await saved(
      season ? api.patch(`/seasons/${season.id}`, body) : api.post(`${path}/seasons`, body),
    );
  };
  ask(season ? t("Edit the season") : t("New season"), t("Save season"), save, () => [
    field(t("Season name"), { maxlength: 40, name: "name", required: true, value: season?.name }),
    number(t("Tournaments that count"), "best_of", season?.best_of, {
      placeholder: tc("tournaments", "All"),
      hint: t("With 6, each player’s six best count, so a missed night costs nothing."),
    }),
    field(t("Points come from"), {
      name: "by",
      options: Object.entries(SCHEMES),
      value: by,
      onchange(event) {
        by = event.target.value;
        redraw();
      },
    }),
    by === "place" &&
      field(t("Points for each place"), {
        name: "places",
        value: season?.scheme.places.join(", "),
        placeholder: "10, 8, 6, 5, 4, 3, 2, 1",
        hint: t("From first place down. Those who are level share the mean."),
      }),
    number(t("Points for turning up"), "attendance", season?.scheme.attendance || null, {
      min: 0,
      step: "any",
      placeholder: "0",
    }),
  ]);
}

function numbersIn(typed = "") {
  const words = typed
    .normalize("NFKC")
    .split(/[\s,;/、-]+/)
    .filter(Boolean);
  const wrong = words.find((word) => !/^\d*\.?\d+$/.test(word));
  if (!wrong) return words.map(Number);
  // Translators: keep the point in 6.5, since commas separate the numbers.
  const detail = t("“{text}” is not a number. Write the points like this: 10, 8, 6.5", {
    text: wrong,
  });
  throw new Problem({ status: 400, code: "invalid", detail, errors: [{ field: "places" }] });
}

async function enterBest(season) {
  const [{ venues }, tournaments] = await Promise.all([
    api.get(`/seasons/${season.id}/standings`, { limit: 1 }),
    api.all(`${path}/tournaments`),
  ]);
  const open = tournaments.filter((one) => one.status === "open");
  if (!open.length) return toast(t("Create the final first, under Tournaments."), "bad");
  const save = async (values) => {
    const { entered } = await api.post(`/seasons/${season.id}/finalists`, values);
    toast(t("Entered: {names}.", { names: listed(entered.map((one) => one.name)) }));
  };
  ask(t("Enter the best in a final"), tc("put players into a final", "Enter them"), save, [
    field(tc("last round of a tournament", "Final"), {
      name: "tournament",
      options: open.map((one) => [one.id, one.name]),
    }),
    venues.length > 1 &&
      field(tc("label of a venue", "From the table of"), {
        name: "venue",
        options: [["", t("All venues")], ...venues.map((name) => [name, name])],
      }),
    number(t("How many"), "top", 4, {
      required: true,
      hint: t("Anyone level with the last of them enters too."),
    }),
  ]);
}
