// What a league's staff can do about one person, from the league's page or a tournament's desk.

import { api } from "../shell/api.js";
import { button, field } from "../shell/controls.js";
import { t, tc } from "../shell/language.js";
import { allowing } from "./allowed-names.js";
import { ask, askWhy } from "./asking.js";

/** `done(write)` awaits a write and shows its effect. */
export function moderation(league, { id, name, name_hidden, own_name }, done) {
  const member = `/leagues/${league}/members/${id}`;
  const change = (body) => done(allowing(league, () => api.patch(member, body)));
  const rename = () =>
    ask(
      t("Rename {name}", { name }),
      t("Save name"),
      (values) => change({ ...values, name_hidden: false }),
      field(t("Name"), {
        id: "mended-name",
        name: "name",
        value: own_name ?? name,
        required: true,
        maxlength: 40,
        hint: t("In this league only. No score changes."),
      }),
    );
  const question = {
    title: tc("ban from a league", "Bar {name}?", { name }),
    verb: tc("ban one person from a league", "Bar them"),
    effect: t("They leave the league and cannot join again. Their results stay."),
    optional: true,
  };
  return [
    button(t("Rename"), rename),
    button(name_hidden ? t("Show the name") : t("Hide the name"), () =>
      change({ name_hidden: !name_hidden }),
    ),
    button(
      t("Bar from the league"),
      () => askWhy(question, (body) => done(api.post(`${member}/bar`, body))),
      { class: "quiet danger" },
    ),
  ];
}
