// Changing a tournament's terms, or ending it before its time.

import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { confirmed } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { toast } from "../../shell/toasts.js";
import { choicesFor, termsForm } from "../terms.js";
import { desk, isOver, path, saved } from "./desk.js";

const TERMS = [
  "name",
  "format",
  "rounds",
  "table_size",
  "decks",
  "settings",
  "cut",
  "check_in",
  "tie_breaks",
  "season",
  "weight",
];

let terms, madeFrom;

export const settings = {
  label: "Settings",
  async load() {
    // Made anew only for new terms, so that a check-in or a result leaves a half-filled form alone.
    const source = JSON.stringify(TERMS.map((term) => desk.tournament[term]));
    if (source === madeFrom) return;
    terms = termsForm(desk.tournament, await choicesFor(desk.league.id), "Save settings", save);
    madeFrom = source;
  },
  view: () =>
    terms &&
    h(
      ".beside.reversed",
      panel("Settings", null, h("p.hint", "Changes apply from the next round."), terms()),
      !isOver() && stopping(),
    ),
};

async function save(changed) {
  await saved(api.patch(path, { ...changed, kind: undefined }));
  toast("The settings are saved.");
}

function stopping() {
  const [verb, effect, route, body] = desk.tournament.round
    ? [
        "Finish early",
        "The standings become final as they are. Every table needs its result first.",
        "finish",
        { early: true },
      ]
    : ["Cancel the tournament", "No round can be played after this.", "cancel"];
  const stop = async () => {
    if (await confirmed(`${verb}?`, effect, verb)) await saved(api.post(`${path}/${route}`, body));
  };
  return panel("Stop here", null, h("p.hint", effect), button(verb, stop, { class: "danger" }));
}
