// @ts-check
// A new tournament: a few nights that are ready to start, with their details folded away.

import { gamesOf } from "../public/programme.js";
import { api } from "../shell/api.js";
import { form, submit } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { named } from "../shell/parts.js";
import { redraw } from "../shell/screen.js";
import { count } from "../shell/words.js";
import { choicesFor, termsFields } from "./terms.js";

/**
 * @typedef {import("./play-fields.js").Choices} Choices
 * @typedef {import("./play-fields.js").Values} Values
 * @typedef {{title: string, about: unknown, terms: Values}} Preset
 */

const CLUB = "Stadt-Land-Fluss";
const UNMADE = "unmade"; // stands for the club's deck or season until the night is saved
const LANGUAGE = navigator.language.startsWith("de") ? "de" : "en";
const COLUMNS = {
  de: ["Stadt", "Land", "Fluss", "Name", "Tier", "Pflanze", "Beruf"],
  en: ["Town or city", "Country", "River", "First name", "Animal", "Plant", "Job"],
}[LANGUAGE];
const ONE_SCOREBOARD = { format: "room", ranking: "score", table_size: 6 };

/** @param {string} title */
const tonight = (title) =>
  `${title}, ${new Date().toLocaleDateString(undefined, { day: "numeric", month: "short" })}`;

/** @returns {Preset} */
const pubNight = () => ({
  title: "Pub night",
  about:
    "Double Ditto, Scattergories and a double-points round on one scoreboard, with a joker each.",
  terms: {
    ...ONE_SCOREBOARD,
    jokers: true,
    programme: [
      { kind: "double_ditto", settings: { rounds: 6, write_seconds: 30 } },
      { kind: "scattergories", settings: { rounds: 2 } },
      { kind: "double_ditto", settings: { rounds: 4, write_seconds: 30 }, multiplier: 2 },
    ],
  },
});

/**
 * Offers the deck and the season that it needs among the `choices`, if the league lacks them.
 * @param {Choices} choices
 * @returns {Preset & {choices: Choices}}
 */
function clubNight(choices) {
  const kind = "scattergories";
  const own = choices.decks.find((deck) => deck.league && deck.name === CLUB && deck.kind === kind);
  const deck = own ?? { id: UNMADE, name: CLUB, kind, card_count: COLUMNS.length };
  const year = /** @type {Schema<"Season">} */ ({
    id: UNMADE,
    name: `${new Date().getFullYear()}`,
  });
  const seasons = choices.seasons.length ? choices.seasons : [year];
  const columns = own ? "Your columns" : `${COLUMNS.slice(0, 3).join(", ")} and four more`;
  return {
    title: CLUB,
    about: `${columns}, all season, for 20, 10 and 5 points. The first full sheet calls Stop.`,
    choices: { ...choices, seasons, decks: own ? choices.decks : [deck, ...choices.decks] },
    terms: {
      ...ONE_SCOREBOARD,
      kind,
      rounds: 1,
      same_list: true,
      decks: [deck.id],
      season: seasons[0].id,
      settings: {
        rounds: 5,
        points: { only: 20, unique: 10, shared: 5 },
        ten_second_rule: true,
        stop_seconds: 0,
      },
    },
  };
}

/** @returns {Preset} */
const rulebook = () => ({
  title: "By the rulebook",
  about: "Three rounds of Double Ditto at tables of four, ranked by places.",
  terms: { name: tonight("Tournament") },
});

/**
 * @param {Schema<"Tournament">} last
 * @returns {Preset}
 */
const again = (last) => ({
  title: "Same as last time",
  about: [named(last.name), `: ${count(last.rounds, "round")} of ${gamesOf(last)}.`],
  terms: {
    ...last,
    id: null,
    name: tonight(last.name.replace(/, [^,]*\d[^,]*$/, "").slice(0, 26)),
    season: undefined,
    weight: 1,
  },
});

/**
 * Resolves to the tournament, unless the dialog is dismissed.
 * @param {string} league
 * @param {Schema<"Tournament">} [last]
 */
export async function newTournament(league, last) {
  /** @type {Choices} */
  const choices = await choicesFor(league);
  /** @type {(Preset & {choices?: Choices})[]} */
  const presets = [...(last ? [again(last)] : []), pubNight(), clubNight(choices), rulebook()];
  let chosen = presets[last ? 0 : presets.length - 1];
  const fill = () => {
    const { title, terms } = chosen;
    const given = {
      name: tonight(title),
      ...terms,
      season: terms.season ?? choices.seasons[0]?.id,
    };
    return termsFields(given, chosen.choices ?? choices);
  };
  let details = fill();
  /** @type {{deck?: string, season?: string}} Kept, so that a second try makes neither again. */
  const made = {};

  /** @param {Values} terms */
  async function create(terms) {
    for (const plan of [terms, ...terms.programme]) {
      if (!plan.decks?.includes(UNMADE)) continue;
      made.deck ??= await makeColumns(league);
      plan.decks[plan.decks.indexOf(UNMADE)] = made.deck;
    }
    if (terms.season === UNMADE) {
      const name = chosen.choices?.seasons[0].name;
      terms.season = made.season ??= (await api.post(`/leagues/${league}/seasons`, { name })).id;
    }
    const tournament = await api.post("/tournaments", { league, ...terms });
    // A room's crowd joins by its code, which the desk can still open if this fails.
    if (terms.format === "room")
      await api.post(`/tournaments/${tournament.id}/code`).catch(() => {});
    return tournament;
  }

  /** @param {Preset} preset */
  const option = (preset) =>
    h(
      "label.check.inset.preset",
      h("input", {
        type: "radio",
        name: "preset",
        checked: preset === chosen,
        onchange() {
          chosen = preset;
          details = fill();
          redraw();
        },
      }),
      h("span", preset.title, h("span.hint", preset.about)),
    );
  /** @param {(made: unknown) => void} close */
  const view = (close) =>
    form(
      (/** @type {Values} */ values) => create(details.read(values)).then(close),
      h(".stack.tight", { role: "radiogroup", "aria-label": "Kind of night" }, presets.map(option)),
      h(
        "details",
        h("summary", "Change the details"),
        h(".stack", { key: chosen.title }, details.fields()),
      ),
      submit("Start"),
    );
  return openDialog("New tournament", view, { wide: true });
}

/** @param {string} league */
async function makeColumns(league) {
  const { id } = await api.post("/decks", {
    league,
    name: CLUB,
    kind: "scattergories",
    language: LANGUAGE,
  });
  const list = new FormData();
  list.set("file", new File([["List 1", ...COLUMNS].join("\n")], "columns.txt"));
  await api.post(`/decks/${id}/import`, list);
  await api.post(`/decks/${id}/publish`);
  return id;
}
