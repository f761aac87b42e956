// Who makes the cut, and settling a tie across it.

import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button, checkbox, field } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { named } from "../../shell/parts.js";
import { count, listed } from "../../shell/words.js";
import { ask, ticked } from "../asking.js";
import { conflict, organizing, path, saved } from "./desk.js";

export function cutView(cut) {
  const { qualifiers, reserves, tied, places_for_tied, picks, names } = cut;
  const tie = `${tied.length} players are level for ${count(places_for_tied, "place")}. `;
  return panel(
    "The cut",
    null,
    h(
      "ol.seeds",
      qualifiers.map((player) => h("li", { key: player }, named(names[player]))),
    ),
    reserves.length > 0 &&
      h("p.hint", "If one withdraws, ", named(names[reserves[0]]), " goes in."),
    tied.length > 0 &&
      h(
        ".notice.warn.row.wrap.spread",
        tie + (picks.length ? "You have picked who goes on." : "A lot decides, unless you pick."),
        organizing() && button("Pick who goes on", () => pick(cut), { class: "small" }),
      ),
  );
}

function pick({ tied, places_for_tied, picks, names }) {
  let seen = picks;
  async function save(values) {
    const now = (await api.get(`${path}/cut`)).picks;
    if (String(now) !== String(seen)) {
      seen = now;
      const theirs = now.length ? listed(now.map((player) => names[player])) : "nobody";
      throw conflict(`A colleague has just picked ${theirs}. Save again to replace their picks.`);
    }
    const body = { players: ticked(values, "pick"), reason: values.reason.trim() || null };
    await saved(api.put(`${path}/cut/picks`, body));
  }
  ask("Pick who goes on", "Save picks", save, [
    h(
      "fieldset",
      h("legend", `Up to ${places_for_tied}. The lot fills any place left.`),
      tied.map((player) =>
        checkbox(named(names[player]), { name: `pick:${player}`, checked: picks.includes(player) }),
      ),
    ),
    field("Reason", { name: "reason", placeholder: "Won a play-off" }),
  ]);
}
