// A league's staff and members.

import { finder } from "../../public/finder.js";
import { panel } from "../../public/frame.js";
import { playerLink } from "../../public/wording.js";
import { api } from "../../shell/api.js";
import { button, checkbox, field, form, submit } from "../../shell/controls.js";
import { confirmed, openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { avatar, badge } from "../../shell/parts.js";
import { ask, ticked } from "../asking.js";
import { path, saved } from "./office.js";

const ROLES = { referee: "Referee", organizer: "Organizer", member: "Member" };

const find = finder("Find a member");
let everyone;

export const people = {
  label: "People",
  load: async () => (everyone = await api.all(`${path}/members`)),
  view() {
    if (!everyone) return null;
    const staff = everyone.filter(({ roles }) => roles.some((role) => role !== "member"));
    const members = everyone.filter(({ roles }) => roles.includes("member"));
    const found = members.filter(({ player }) => find.fits(player.name));
    return h(
      ".grid.top",
      panel(
        "Staff",
        button([icon("plus"), "Add someone"], add, { class: "small" }),
        h(
          "p.hint",
          "Organizers can do everything here. Referees see the tables and rule on games in play.",
        ),
        h("ul.list", staff.map(person)),
      ),
      panel(
        "Members",
        badge(members.length),
        h("p.hint", "Every entrant becomes a member, and is known by name from then on."),
        members.length > 0 && [
          h("div", find.box()),
          h("ul.list", find.first(found).map(person)),
          find.footer(found),
        ],
      ),
    );
  },
};

function person(member) {
  const { player, roles } = member;
  return h(
    "li",
    { key: player.id },
    avatar(player),
    h(
      ".grow.row.wrap",
      playerLink(player),
      roles.filter((role) => role !== "member").map((role) => badge(ROLES[role])),
    ),
    button("Edit", () => edit(member), {
      class: "small quiet",
      "aria-label": `Edit ${player.name}`,
    }),
  );
}

function add() {
  const save = ({ username, role }) =>
    saved(api.post(`${path}/members`, { username, roles: [role] }));
  ask("Add someone", "Add", save, [
    field("Username", {
      name: "username",
      required: true,
      autocapitalize: "none",
      autocomplete: "off",
      hint: "They can create an account on the Account page.",
    }),
    field("Role", { name: "role", options: Object.entries(ROLES) }),
  ]);
}

function edit({ player, roles, guest }) {
  const member = `${path}/members/${player.id}`;
  const save = (values) =>
    saved(api.patch(member, { name: values.name, roles: ticked(values, "role") }));
  const role = ([name, title]) =>
    checkbox(title, { name: `role:${name}`, checked: roles.includes(name) });
  openDialog(player.name, (close) => {
    const remove = async () => {
      if (await confirmed("Remove from the league?", "Their results stay.", "Remove")) {
        close(await saved(api.delete(member)));
      }
    };
    return form(
      (values) => save(values).then(close),
      guest && field("Name", { name: "name", required: true, maxlength: 40, value: player.name }),
      h("fieldset", h("legend", "Roles"), Object.entries(ROLES).map(role)),
      submit("Save"),
      button("Remove from the league", remove, { class: "quiet danger" }),
    );
  });
}
