// Changing a tournament's terms, and ending, reopening, unlisting or deleting it.

import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button, form, submit } from "../../shell/controls.js";
import { confirmed } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { toast } from "../../shell/toasts.js";
import { listed as inWords } from "../../shell/words.js";
import { askWhy } from "../asking.js";
import { choicesFor, termsFields } from "../terms.js";
import { conflict, desk, isOver, path, saved } from "./desk.js";
import { readRepeat, repeating } from "./repeat.js";
import { reopen } from "./takebacks.js";

const TERMS = {
  name: "the name",
  format: "the format",
  rounds: "the number of rounds",
  table_size: "the table size",
  programme: "the programme",
  ranking: "the ranking",
  jokers: "the jokers",
  same_list: "the list",
  decks: "the decks",
  settings: "the length or clocks",
  cut: "the cut",
  check_in: "check-in",
  tie_breaks: "the tie-breaks",
  season: "the season",
  weight: "the weight",
  starts_at: "the start time",
  venue: "the venue",
  description: "the description",
  capacity: "the capacity",
  divisions: "the divisions",
  schedule: "the schedule",
};

let choices;
let source = null; // the tournament as it was when the form was filled in
let terms;
let edition = 0; // a new one discards what was typed
let touched = false;

const changedSince = (before) =>
  Object.keys(TERMS).filter(
    (term) => JSON.stringify(before[term]) !== JSON.stringify(desk.tournament[term]),
  );

function fill() {
  source = desk.tournament;
  const { fields, read } = termsFields(source, choices);
  terms = () => form((values) => save(read(values)), fields(), submit("Save settings"));
}

export const settings = {
  label: "Settings",
  async load() {
    [choices] = await Promise.all([choicesFor(desk.league.id), readRepeat()]);
    // A form that someone has begun is left alone, and a colleague's change shows when it is saved.
    if (!touched) fill();
  },
  view: () =>
    terms &&
    h(
      ".beside.reversed",
      panel(
        "Settings",
        null,
        h("p.hint", "Changes apply from the next round."),
        h("div", { key: edition, oninput: () => (touched = true) }, terms()),
      ),
      h(".stack", repeating(), stopping(), removing()),
    ),
};

window.addEventListener("hashchange", () => (touched = false));

async function save(changed) {
  try {
    await saved(api.patch(path, { ...changed, kind: undefined, expected_version: source.version }));
  } catch (problem) {
    if (problem.code !== "changed_meanwhile") throw problem;
    await saved();
    const theirs = changedSince(source).map((term) => TERMS[term]);
    fill(); // fields that were typed in keep what they hold
    throw conflict(
      `Not saved: a colleague has just changed ${inWords(theirs) || "the settings"}. ` +
        "The form now has their changes, except where you typed. Look it over and save again.",
    );
  }
  touched = false;
  edition++;
  fill();
  toast("The settings are saved.");
}

function stopping() {
  if (desk.tournament.status === "finished") {
    const effect = h("p.hint", "Finished too soon, or a round to play again?");
    return panel("Finished", null, effect, button("Reopen the tournament", reopen));
  }
  if (isOver()) return null;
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

function removing() {
  const { listed, has_results } = desk.tournament;
  const [effect, control] = !listed
    ? ["It is unlisted: only its address leads to it.", button("List it again", () => list(true))]
    : has_results
      ? [
          "It has results, so it cannot be deleted. Unlisted, it leaves the league’s page, and its results still count.",
          button("Unlist", () => list(false)),
        ]
      : ["Made by mistake? It has no results, so it can be deleted.", null];
  return panel(
    "Remove",
    null,
    h("p.hint", effect),
    control,
    !has_results && button("Delete the tournament", remove, { class: "danger" }),
  );
}

function list(listed) {
  const verb = listed ? "List" : "Unlist";
  askWhy({ title: `${verb} the tournament?`, verb, optional: true }, ({ reason }) =>
    saved(api.patch(path, { listed, reason })),
  );
}

function remove() {
  const question = {
    title: "Delete the tournament?",
    verb: "Delete",
    effect: "This cannot be taken back. Its entrants stay members of the league.",
    optional: true,
  };
  askWhy(question, async (body) => {
    await api.delete(path, body);
    desk.live.stop();
    location.assign(`/organize/leagues/${desk.league.id}`);
  });
}
