// @ts-check
// A league's teams.

import { link, nothingYet, panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button, field, rowButton } from "../../shell/controls.js";
import { confirmed } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { named } from "../../shell/parts.js";
import { copyLinkButton } from "../../shell/sharing.js";
import { listed } from "../../shell/words.js";
import { ask } from "../asking.js";
import { organizes } from "../gate.js";
import { office, path, saved } from "./office.js";

/** @type {Schema<"Team">[]} */
let all;

export const teams = {
  label: "Teams",
  load: async () => (all = await api.all(`${path}/teams`)),
  view() {
    if (!all) return null;
    const add =
      organizes(office.league) && button([icon("plus"), "New team"], found, { class: "primary" });
    if (!all.length)
      return nothingYet("TEAM", "A team keeps its line in the table, whoever turns up.", add);
    return panel("Teams", add, h("ul.list.wrapping", all.map(line)));
  },
};

/** @param {Schema<"Team">} team */
function line({ player, people, link: address }) {
  const names = people.map((one) => one.player.name + (one.captain ? " (captain)" : ""));
  return h(
    "li",
    { key: player.id },
    h(".grow", h("b", named(player.name)), h("p.hint", named(listed(names) || "Nobody yet"))),
    copyLinkButton(address, { class: "small quiet", "aria-label": `Copy link for ${player.name}` }),
    link("Open", `/teams/${player.id}`),
    organizes(office.league) &&
      rowButton("Disband", player.name, () => disband(player), "quiet danger"),
  );
}

/** @param {Schema<"Player">} team */
async function disband({ id, name }) {
  const cost = "Its people’s phones stop playing for it. It stays a member, with its results.";
  if (await confirmed(`Disband ${name}?`, cost, "Disband")) await saved(api.delete(`/teams/${id}`));
}

function found() {
  const save = (/** @type {object} */ values) => saved(api.post(`${path}/teams`, values));
  const hint = "If you have entered this name before, the team keeps those results.";
  ask("New team", "Add team", save, [
    field("Team name", { name: "name", maxlength: 40, required: true, hint }),
  ]);
}
