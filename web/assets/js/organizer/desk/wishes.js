// Pairs to keep apart, and players pinned to a table.

import { byName } from "../../public/finder.js";
import { api } from "../../shell/api.js";
import { button, field, form, submit } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { named } from "../../shell/parts.js";
import { desk, nameOf, path, saved } from "./desk.js";

export async function editWishes() {
  let wishes = await api.get(`${path}/wishes`);

  // Applied to the wishes as they are now, which a colleague may have added to.
  async function change(part, edit) {
    const { version } = await api.get(path);
    const now = await api.get(`${path}/wishes`);
    const body = { ...now, [part]: edit(now[part]), expected_version: version };
    wishes = await saved(api.put(`${path}/wishes`, body));
  }

  const everyone = [...desk.entrants].sort(byName).map(({ player, name }) => [player, name]);
  const someone = (label, name) =>
    field(label, { name, required: true, options: [["", "Choose…"], ...everyone] });

  const section = (title, part, describe, wishOf, fields, verb) => {
    const add = (values, element) =>
      change(part, (all) => [...all, wishOf(values)]).then(() => element.reset());
    const remove = (wish) =>
      change(part, (all) => all.filter((one) => JSON.stringify(one) !== JSON.stringify(wish)));
    const line = (wish) =>
      h(
        "li",
        h("b.grow", describe(wish)),
        button("Remove", () => remove(wish), { class: "small quiet danger" }),
      );
    return h(
      "section.inset.stack.tight",
      h("h3", title),
      h("ul.list", wishes[part].map(line)),
      form(add, h(".fields", fields), submit(verb, { class: "small" })),
    );
  };

  openDialog("Keep apart or pin", () => [
    h("p.muted", "Every draw from now on honours these. Redraw to apply them to a draft."),
    section(
      "Never at one table",
      "keep_apart",
      ([a, b]) => [named(nameOf(a)), " and ", named(nameOf(b))],
      ({ one, other }) => [one, other],
      [someone("This player", "one"), someone("Away from", "other")],
      "Keep apart",
    ),
    section(
      "Always at one table",
      "pins",
      ({ player, table }) => [named(nameOf(player)), ` at table ${table}`],
      (pin) => pin,
      [
        someone("Player", "player"),
        field("Table", { name: "table", type: "number", min: 1, required: true }),
      ],
      "Pin",
    ),
  ]);
}
