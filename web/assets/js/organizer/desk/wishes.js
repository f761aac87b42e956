// Pairs to keep apart, and players pinned to a table.

import { byName } from "../../public/finder.js";
import { api } from "../../shell/api.js";
import { button, field, form, submit } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { t, tc } from "../../shell/language.js";
import { named } from "../../shell/parts.js";
import { listed } from "../../shell/words.js";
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
    field(label, { name, required: true, options: [["", t("Choose…")], ...everyone] });

  const section = (title, part, describe, wishOf, fields, verb) => {
    const add = (values, element) =>
      change(part, (all) => [...all, wishOf(values)]).then(() => element.reset());
    const remove = (wish) =>
      change(part, (all) => all.filter((one) => JSON.stringify(one) !== JSON.stringify(wish)));
    const line = (wish) =>
      h(
        "li",
        h("b.grow", describe(wish)),
        button(t("Remove"), () => remove(wish), { class: "small quiet danger" }),
      );
    return h(
      "section.inset.stack.tight",
      h("h3", title),
      h("ul.list", wishes[part].map(line)),
      form(add, h(".fields", fields), submit(verb, { class: "small" })),
    );
  };

  openDialog(t("Keep apart or pin"), () => [
    h("p.muted", t("Every draw from now on honours these. Redraw to apply them to a draft.")),
    section(
      t("Never at one table"),
      "keep_apart",
      ([a, b]) => listed([named(nameOf(a)), named(nameOf(b))]),
      ({ one, other }) => [one, other],
      [someone(t("This player"), "one"), someone(t("Away from"), "other")],
      t("Keep apart"),
    ),
    section(
      t("Always at one table"),
      "pins",
      ({ player, table }) =>
        t("{name} at table {number}", { name: named(nameOf(player)), number: table }),
      (pin) => pin,
      [
        someone(t("Player"), "player"),
        field(t("Table"), { name: "table", type: "number", min: 1, required: true }),
      ],
      tc("verb: fix a player to a table", "Pin"),
    ),
  ]);
}
