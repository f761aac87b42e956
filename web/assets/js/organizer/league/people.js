// A league's staff and members.

import { finder } from "../../public/finder.js";
import { panel } from "../../public/frame.js";
import { playerLink } from "../../public/wording.js";
import { api } from "../../shell/api.js";
import { button, checkbox, field, form, rowButton, submit } from "../../shell/controls.js";
import { confirmed, openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { avatar, badge, named } from "../../shell/parts.js";
import { allowing } from "../allowed-names.js";
import { ask, ticked } from "../asking.js";
import { moderation } from "../moderation.js";
import { lookalikes, mergeIntoAnother, undoMerge } from "./merging.js";
import { office, path, saved } from "./office.js";

const ROLES = { referee: "Referee", organizer: "Organizer", member: "Member" };

const find = finder("Find a member");
let everyone, alike, barred;

export const people = {
  label: "People",
  async load() {
    const lists = ["members", "lookalikes", "barred"].map((list) => api.all(`${path}/${list}`));
    [everyone, alike, barred] = await Promise.all(lists);
  },
  view() {
    if (!everyone) return null;
    const staff = everyone.filter(({ roles }) => roles.some((role) => role !== "member"));
    const members = everyone.filter(({ roles }) => roles.includes("member"));
    const found = members.filter(({ player }) => find.fits(player.name));
    return h(
      ".grid.top",
      lookalikes(alike),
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
      barred.length > 0 && panel("Barred", null, h("ul.list", barred.map(outsider))),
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
      member.name_hidden && badge(["Hidden: ", named(member.own_name)], "plain"),
      roles.filter((role) => role !== "member").map((role) => badge(ROLES[role])),
    ),
    rowButton("Edit", player.name, () => edit(member), "quiet"),
  );
}

function outsider({ player }) {
  const lift = () => saved(api.delete(`${path}/members/${player.id}/bar`));
  return h(
    "li",
    { key: player.id },
    h("b.grow", named(player.name)),
    button("Let back in", lift, { class: "small", "aria-label": `Let ${player.name} back in` }),
  );
}

function add() {
  const save = ({ username, role }) =>
    saved(
      allowing(office.league.id, () => api.post(`${path}/members`, { username, roles: [role] })),
    );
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

function edit({ player, roles, merged, name_hidden, own_name }) {
  const member = `${path}/members/${player.id}`;
  const role = ([name, title]) =>
    checkbox(title, { name: `role:${name}`, checked: roles.includes(name) });
  openDialog(player.name, (close) => {
    const done = (write) => saved(write).then(close);
    const remove = async () => {
      if (await confirmed("Remove from the league?", "Their results stay.", "Remove"))
        await done(api.delete(member));
    };
    const merge = () => {
      close();
      mergeIntoAnother(
        player,
        everyone.map((one) => one.player),
      );
    };
    return [
      form(
        (values) => done(api.patch(member, { roles: ticked(values, "role") })),
        h("fieldset", h("legend", "Roles"), Object.entries(ROLES).map(role)),
        submit("Save"),
      ),
      button("Merge with another member", merge),
      merged.map((former) => undoMerge(former, done)),
      moderation(office.league.id, { ...player, name_hidden, own_name }, done),
      button("Remove from the league", remove, { class: "quiet danger" }),
    ];
  });
}
