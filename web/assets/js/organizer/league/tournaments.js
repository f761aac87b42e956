// A league's tournaments, and creating the next.

import { nothingYet } from "../../public/frame.js";
import { tournamentList } from "../../public/tournament-list.js";
import { api } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { t, tc } from "../../shell/language.js";
import { organizes } from "../gate.js";
import { newTournament } from "../presets.js";
import { office, path } from "./office.js";

let all;

export const tournaments = {
  label: t("Tournaments"),
  load: async () => (all = await api.all(`${path}/tournaments`)),
  view() {
    if (!all) return null;
    const add =
      organizes(office.league) &&
      button([icon("plus"), t("New tournament")], create, { class: "primary" });
    if (!all.length)
      return nothingYet(
        tc("tiles, 6 letters at most", "PLAY"),
        t("A tournament is one club night, or one open."),
        add,
      );
    return [
      h(".row.spread.wrap", h("h2", t("Tournaments")), add),
      tournamentList(all, "/organize"),
    ];
  },
};

async function create() {
  const made = await newTournament(office.league.id, all[0]);
  if (made) location.assign(`/organize/tournaments/${made.id}`);
}
