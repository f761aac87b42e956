// Who makes the cut, and settling a tie across it.

import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button, checkbox, field } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { t, tn } from "../../shell/language.js";
import { named } from "../../shell/parts.js";
import { listed, sentences } from "../../shell/words.js";
import { ask, ticked } from "../asking.js";
import { conflict, organizing, path, saved } from "./desk.js";

export function cutView(cut) {
  const { qualifiers, reserves, tied, places_for_tied, picks, names } = cut;
  const tie = tn(
    "{players} players are level for {count} place.",
    "{players} players are level for {count} places.",
    places_for_tied,
    { players: tied.length },
  );
  return panel(
    t("The cut"),
    null,
    h(
      "ol.seeds",
      qualifiers.map((player) => h("li", { key: player }, named(names[player]))),
    ),
    reserves.length > 0 &&
      h("p.hint", t("If one withdraws, {name} goes in.", { name: named(names[reserves[0]]) })),
    tied.length > 0 &&
      h(
        ".notice.warn.row.wrap.spread",
        sentences(
          tie,
          picks.length ? t("You have picked who goes on.") : t("A lot decides, unless you pick."),
        ),
        organizing() && button(t("Pick who goes on"), () => pick(cut), { class: "small" }),
      ),
  );
}

function pick({ tied, places_for_tied, picks, names }) {
  let seen = picks;
  async function save(values) {
    const now = (await api.get(`${path}/cut`)).picks;
    if (String(now) !== String(seen)) {
      seen = now;
      const theirs = listed(now.map((player) => names[player]));
      throw conflict(
        now.length
          ? t("A colleague has just picked {names}. Save again to replace their picks.", {
              names: theirs,
            })
          : t("A colleague has just picked nobody. Save again to replace their picks."),
      );
    }
    const body = { players: ticked(values, "pick"), reason: values.reason.trim() || null };
    await saved(api.put(`${path}/cut/picks`, body));
  }
  ask(t("Pick who goes on"), t("Save picks"), save, [
    h(
      "fieldset",
      h("legend", t("Up to {number}. The lot fills any place left.", { number: places_for_tied })),
      tied.map((player) =>
        checkbox(named(names[player]), { name: `pick:${player}`, checked: picks.includes(player) }),
      ),
    ),
    field(t("Reason"), { name: "reason", placeholder: t("Won a play-off") }),
  ]);
}
