// @ts-check
// A league's teams.

import { link, nothingYet, panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button, field, rowButton } from "../../shell/controls.js";
import { confirmed } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { t, tc } from "../../shell/language.js";
import { named } from "../../shell/parts.js";
import { copyLinkButton } from "../../shell/sharing.js";
import { listed } from "../../shell/words.js";
import { ask } from "../asking.js";
import { organizes } from "../gate.js";
import { office, path, saved } from "./office.js";

/** @type {Schema<"Team">[]} */
let all;

export const teams = {
  label: t("Teams"),
  load: async () => (all = await api.all(`${path}/teams`)),
  view() {
    if (!all) return null;
    const add =
      organizes(office.league) &&
      button([icon("plus"), t("New team")], found, { class: "primary" });
    if (!all.length)
      return nothingYet(
        tc("tiles, 6 letters at most", "TEAM"),
        t("A team keeps its line in the table, whoever turns up."),
        add,
      );
    return panel(t("Teams"), add, h("ul.list.wrapping", all.map(line)));
  },
};

/** @param {Schema<"Team">} team */
function line({ player, people, link: address }) {
  const names = people.map(({ player: { name }, captain }) =>
    captain ? t("{name} (captain)", { name }) : name,
  );
  return h(
    "li",
    { key: player.id },
    h(".grow", h("b", named(player.name)), h("p.hint", named(listed(names) || t("Nobody yet")))),
    copyLinkButton(address, {
      class: "small quiet",
      "aria-label": t("Copy link for {name}", { name: player.name }),
    }),
    link(tc("verb", "Open"), `/teams/${player.id}`),
    organizes(office.league) &&
      rowButton(t("Disband"), player.name, () => disband(player), "quiet danger"),
  );
}

/** @param {Schema<"Player">} team */
async function disband({ id, name }) {
  const cost = t("Its people’s phones stop playing for it. It stays a member, with its results.");
  if (await confirmed(t("Disband {name}?", { name }), cost, t("Disband")))
    await saved(api.delete(`/teams/${id}`));
}

function found() {
  const save = (/** @type {object} */ values) => saved(api.post(`${path}/teams`, values));
  const hint = t("If you have entered this name before, the team keeps those results.");
  ask(t("New team"), t("Add team"), save, [
    field(t("Team name"), { name: "name", maxlength: 40, required: true, hint }),
  ]);
}
