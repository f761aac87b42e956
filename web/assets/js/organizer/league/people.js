// A league's staff and members.

import { finder } from "../../public/finder.js";
import { panel } from "../../public/frame.js";
import { playerLink } from "../../public/wording.js";
import { api } from "../../shell/api.js";
import { button, checkbox, field, form, rowButton, submit } from "../../shell/controls.js";
import { confirmed, openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { t, tc } from "../../shell/language.js";
import { avatar, badge, named } from "../../shell/parts.js";
import { allowing } from "../allowed-names.js";
import { ask, ticked } from "../asking.js";
import { moderation } from "../moderation.js";
import { lookalikes, mergeIntoAnother, undoMerge } from "./merging.js";
import { office, path, saved } from "./office.js";

const ROLES = { referee: t("Referee"), organizer: t("Organizer"), member: t("Member") };

const find = finder(t("Find a member"));
let everyone, alike, barred;

export const people = {
  label: t("People"),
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
        t("Staff"),
        button([icon("plus"), t("Add someone")], add, { class: "small" }),
        h(
          "p.hint",
          t(
            "Organizers can do everything here. Referees see the tables and rule on games in play.",
          ),
        ),
        h("ul.list", staff.map(person)),
      ),
      panel(
        t("Members"),
        badge(members.length),
        h("p.hint", t("Every entrant becomes a member, and is known by name from then on.")),
        members.length > 0 && [
          h("div", find.box()),
          h("ul.list", find.first(found).map(person)),
          find.footer(found),
        ],
      ),
      barred.length > 0 &&
        panel(
          tc("heading of a list of people", "Barred"),
          null,
          h("ul.list", barred.map(outsider)),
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
      member.name_hidden && badge(t("Hidden: {name}", { name: named(member.own_name) }), "plain"),
      roles.filter((role) => role !== "member").map((role) => badge(ROLES[role])),
    ),
    rowButton(t("Edit"), player.name, () => edit(member), "quiet"),
  );
}

function outsider({ player }) {
  const lift = () => saved(api.delete(`${path}/members/${player.id}/bar`));
  return h(
    "li",
    { key: player.id },
    h("b.grow", named(player.name)),
    button(t("Let back in"), lift, {
      class: "small",
      "aria-label": t("Let {name} back in", { name: player.name }),
    }),
  );
}

function add() {
  const save = ({ username, role }) =>
    saved(
      allowing(office.league.id, () => api.post(`${path}/members`, { username, roles: [role] })),
    );
  ask(t("Add someone"), t("Add"), save, [
    field(t("Username"), {
      name: "username",
      required: true,
      autocapitalize: "none",
      autocomplete: "off",
      hint: t("They can create an account on the Account page."),
    }),
    field(t("Role"), { name: "role", options: Object.entries(ROLES) }),
  ]);
}

function edit({ player, roles, merged, name_hidden, own_name }) {
  const member = `${path}/members/${player.id}`;
  const role = ([name, title]) =>
    checkbox(title, { name: `role:${name}`, checked: roles.includes(name) });
  openDialog(player.name, (close) => {
    const done = (write) => saved(write).then(close);
    const remove = async () => {
      if (await confirmed(t("Remove from the league?"), t("Their results stay."), t("Remove")))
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
        h("fieldset", h("legend", t("Roles")), Object.entries(ROLES).map(role)),
        submit(t("Save")),
      ),
      button(t("Merge with another member"), merge),
      merged.map((former) => undoMerge(former, done)),
      moderation(office.league.id, { ...player, name_hidden, own_name }, done),
      button(t("Remove from the league"), remove, { class: "quiet danger" }),
    ];
  });
}
