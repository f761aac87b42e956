// @ts-check
// A new tournament: a few nights that are ready to start, with their details folded away.

import { gamesOf } from "../public/programme.js";
import { api } from "../shell/api.js";
import { form, submit } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { LANGUAGE, LOCALE, t, tc, tn } from "../shell/language.js";
import { named } from "../shell/parts.js";
import { redraw } from "../shell/screen.js";
import { choicesFor, termsFields } from "./terms.js";

/**
 * @typedef {import("./play-fields.js").Choices} Choices
 * @typedef {import("./play-fields.js").Values} Values
 * @typedef {{title: string, about: unknown, terms: Values}} Preset
 */

const UNMADE = "unmade"; // stands for the club's deck or season until the night is saved
/* eslint-disable no-restricted-syntax -- cards are written for a language, not translated */
/** @type {Record<string, [name: string, columns: string]>} */
const CLASSICS = {
  en: ["Stadt-Land-Fluss", "Town or city, Country, River, First name, Animal, Plant, Job"],
  de: ["Stadt-Land-Fluss", "Stadt, Land, Fluss, Name, Tier, Pflanze, Beruf"],
  es: ["Basta", "Nombre, Apellido, Ciudad o país, Animal, Flor o fruto, Color, Cosa"],
  fr: ["Petit Bac", "Prénom, Pays, Ville, Animal, Métier, Fruit ou légume, Objet"],
  pt: ["Stop", "Nome, Animal, Cor, Fruta, Objeto, Profissão, País ou cidade"],
};
/* eslint-enable no-restricted-syntax */
const CLUB_LANGUAGE = LANGUAGE in CLASSICS ? LANGUAGE : "en";
const CLUB = CLASSICS[CLUB_LANGUAGE][0];
const COLUMNS = CLASSICS[CLUB_LANGUAGE][1].split(", ");
const ONE_SCOREBOARD = { format: "room", ranking: "score", table_size: 6 };

/** @param {string} title */
const tonight = (title) =>
  `${title}, ${new Date().toLocaleDateString(LOCALE, { day: "numeric", month: "short" })}`;

/** @returns {Preset} */
const pubNight = () => ({
  title: t("Pub night"),
  about: t(
    "Double Ditto, Scattergories and a double-points round on one scoreboard, with a joker each.",
  ),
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
 * A starter deck would not do: any of its lists may be dealt.
 * @param {Choices} choices
 * @returns {Preset & {choices: Choices}}
 */
function clubNight(choices) {
  const kind = "scattergories";
  const names = Object.values(CLASSICS).map(([name]) => name);
  const own = choices.decks.find(
    (deck) => deck.league && deck.kind === kind && names.includes(deck.name),
  );
  const deck = own ?? {
    id: UNMADE,
    name: CLUB,
    kind,
    card_count: COLUMNS.length,
    language: CLUB_LANGUAGE,
  };
  const year = /** @type {Schema<"Season">} */ ({
    id: UNMADE,
    name: `${new Date().getFullYear()}`,
  });
  const seasons = choices.seasons.length ? choices.seasons : [year];
  return {
    title: CLUB,
    about: own
      ? t("Your columns, all season, for 20, 10 and 5 points. The first full sheet calls Stop.")
      : t(
          "{columns} and four more, all season, for 20, 10 and 5 points. The first full sheet calls Stop.",
          { columns: COLUMNS.slice(0, 3).join(", ") },
        ),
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
  title: t("By the rulebook"),
  about: t("Three rounds of Double Ditto at tables of four, ranked by places."),
  terms: { name: tonight(t("Tournament")) },
});

/**
 * @param {Schema<"Tournament">} last
 * @returns {Preset}
 */
const again = (last) => ({
  title: t("Same as last time"),
  about: tn(
    "{name}: {count} round of {games}.",
    "{name}: {count} rounds of {games}.",
    last.rounds,
    { name: named(last.name), games: gamesOf(last) },
  ),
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
      h(
        ".stack.tight",
        { role: "radiogroup", "aria-label": t("Kind of night") },
        presets.map(option),
      ),
      h(
        "details",
        h("summary", t("Change the details")),
        h(".stack", { key: chosen.title }, details.fields()),
      ),
      submit(tc("verb", "Start")),
    );
  return openDialog(t("New tournament"), view, { wide: true });
}

/** @param {string} league */
async function makeColumns(league) {
  const { id } = await api.post("/decks", {
    league,
    name: CLUB,
    kind: "scattergories",
    language: CLUB_LANGUAGE,
  });
  const list = new FormData();
  list.set("file", new File([["List 1", ...COLUMNS].join("\n")], "columns.txt"));
  await api.post(`/decks/${id}/import`, list);
  await api.post(`/decks/${id}/publish`);
  return id;
}
