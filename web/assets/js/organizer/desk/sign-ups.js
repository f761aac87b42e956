// Sign-ups that wait for the staff: all of them in some leagues, and any who claim to be a member.

import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { t, tc } from "../../shell/language.js";
import { badge, named } from "../../shell/parts.js";
import { isOver, organizing, path, saved } from "./desk.js";

let waiting = [];

export const signUps = {
  load: async () => (waiting = await api.all(`${path}/sign-ups`)),
  view: () =>
    waiting.length > 0 &&
    !isOver() &&
    panel(t("Asking to join"), null, h("ul.list.wrapping", waiting.map(line))),
};

function line({ player, claims, similar, declined }) {
  const decide = (label, verb, body, name = `${label}: ${player.name}`) =>
    button(label, () => saved(api.post(`${path}/sign-ups/${player.id}/${verb}`, body)), {
      key: body?.member ?? verb,
      class: verb === "approve" ? "small" : "small quiet danger",
      "aria-label": name,
    });
  const as = ({ id, name }) =>
    decide(t("Let in as {name}", { name }), "approve", { member: id }, null);
  return h(
    "li",
    { key: player.id },
    h(
      ".grow.row.wrap",
      h("b", named(player.name)),
      claims && h("span.hint", t("says they are {name}", { name: named(claims.name) })),
      declined && badge(tc("sign-up", "Declined"), "plain"),
    ),
    h(
      ".row.wrap",
      organizing() && (claims ? [claims] : similar).map(as),
      decide(t("Let in"), "approve", {}),
      !declined && decide(t("Decline"), "decline"),
    ),
  );
}
