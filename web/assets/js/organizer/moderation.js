// What a league's staff can do about one person, from the league's page or a tournament's desk.

import { api } from "../shell/api.js";
import { button, field } from "../shell/controls.js";
import { allowing } from "./allowed-names.js";
import { ask, askWhy } from "./asking.js";

/** `done(write)` awaits a write and shows its effect. */
export function moderation(league, { id, name, name_hidden, own_name }, done) {
  const member = `/leagues/${league}/members/${id}`;
  const change = (body) => done(allowing(league, () => api.patch(member, body)));
  const rename = () =>
    ask(
      `Rename ${name}`,
      "Save name",
      (values) => change({ ...values, name_hidden: false }),
      field("Name", {
        id: "mended-name",
        name: "name",
        value: own_name ?? name,
        required: true,
        maxlength: 40,
        hint: "In this league only. No score changes.",
      }),
    );
  const question = {
    title: `Bar ${name}?`,
    verb: "Bar them",
    effect: "They leave the league and cannot join again. Their results stay.",
    optional: true,
  };
  return [
    button("Rename", rename),
    button(name_hidden ? "Show the name" : "Hide the name", () =>
      change({ name_hidden: !name_hidden }),
    ),
    button(
      "Bar from the league",
      () => askWhy(question, (body) => done(api.post(`${member}/bar`, body))),
      { class: "quiet danger" },
    ),
  ];
}
