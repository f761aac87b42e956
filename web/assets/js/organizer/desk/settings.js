// Changing a tournament's terms, and ending, reopening, unlisting or deleting it.

import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button, form, submit } from "../../shell/controls.js";
import { confirmed } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { t, tc } from "../../shell/language.js";
import { toast } from "../../shell/toasts.js";
import { listed as inWords } from "../../shell/words.js";
import { askWhy } from "../asking.js";
import { choicesFor, termsFields } from "../terms.js";
import { conflict, desk, isOver, path, saved } from "./desk.js";
import { readRepeat, repeating } from "./repeat.js";
import { reopen } from "./takebacks.js";

const TERMS = {
  name: t("Tournament name"),
  format: t("Format"),
  rounds: t("Rounds"),
  table_size: t("Table size"),
  programme: t("Programme"),
  ranking: t("Ranked by"),
  jokers: t("Jokers"),
  same_list: t("One Scattergories list"),
  decks: t("Decks"),
  settings: t("Length or clocks"),
  cut: t("The cut"),
  check_in: t("Check-in"),
  tie_breaks: t("Tie-breaks"),
  season: t("Season"),
  weight: t("Weight in the season"),
  starts_at: t("Start time"),
  venue: t("Venue"),
  description: t("Description"),
  capacity: t("Capacity"),
  divisions: t("Divisions"),
  schedule: t("Schedule"),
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
  terms = () => form((values) => save(read(values)), fields(), submit(t("Save settings")));
}

export const settings = {
  label: t("Settings"),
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
        t("Settings"),
        null,
        h("p.hint", t("Changes apply from the next round.")),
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
      t(
        "Not saved: a colleague has just changed these: {terms}. The form now has their changes, except where you typed. Look it over and save again.",
        { terms: inWords(theirs) || t("Settings") },
      ),
    );
  }
  touched = false;
  edition++;
  fill();
  toast(t("The settings are saved."));
}

function stopping() {
  if (desk.tournament.status === "finished") {
    const effect = h("p.hint", t("Finished too soon, or a round to play again?"));
    return panel(
      tc("tournament", "Finished"),
      null,
      effect,
      button(t("Reopen the tournament"), reopen),
    );
  }
  if (isOver()) return null;
  const [verb, question, effect, route, body] = desk.tournament.round
    ? [
        t("Finish early"),
        t("Finish early?"),
        t("The standings become final as they are. Every table needs its result first."),
        "finish",
        { early: true },
      ]
    : [
        t("Cancel the tournament"),
        t("Cancel the tournament?"),
        t("No round can be played after this."),
        "cancel",
      ];
  const stop = async () => {
    if (await confirmed(question, effect, verb)) await saved(api.post(`${path}/${route}`, body));
  };
  return panel(t("Stop here"), null, h("p.hint", effect), button(verb, stop, { class: "danger" }));
}

function removing() {
  const { listed, has_results } = desk.tournament;
  const [effect, control] = !listed
    ? [
        t("It is unlisted: only its address leads to it."),
        button(t("List it again"), () => list(true)),
      ]
    : has_results
      ? [
          t(
            "It has results, so it cannot be deleted. Unlisted, it leaves the league’s page, and its results still count.",
          ),
          button(t("Unlist"), () => list(false)),
        ]
      : [t("Made by mistake? It has no results, so it can be deleted."), null];
  return panel(
    tc("heading", "Remove"),
    null,
    h("p.hint", effect),
    control,
    !has_results && button(t("Delete the tournament"), remove, { class: "danger" }),
  );
}

function list(listed) {
  const question = listed
    ? { title: t("List the tournament?"), verb: tc("verb", "List") }
    : { title: t("Unlist the tournament?"), verb: t("Unlist") };
  askWhy({ ...question, optional: true }, ({ reason }) =>
    saved(api.patch(path, { listed, reason })),
  );
}

function remove() {
  const question = {
    title: t("Delete the tournament?"),
    verb: t("Delete"),
    effect: t("This cannot be taken back. Its entrants stay members of the league."),
    optional: true,
  };
  askWhy(question, async (body) => {
    await api.delete(path, body);
    desk.live.stop();
    location.assign(`/organize/leagues/${desk.league.id}`);
  });
}
