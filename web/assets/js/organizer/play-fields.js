// @ts-check
// The fields for what a round plays: its decks, length, house rules and clocks.

import { houseFields, withPoints } from "../game/settings.js";
import { checkbox, field } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { LANGUAGE, t, tc, tn } from "../shell/language.js";
import { named } from "../shell/parts.js";
import { languageName } from "../shell/words.js";
import { ticked } from "./asking.js";

/**
 * @typedef {Record<string, any>} Values
 * @typedef {{kind: string, decks?: string[], settings?: Values, multiplier?: number}} Plan
 * @typedef {Pick<Schema<"Deck">, "id" | "name" | "kind" | "card_count"> & Partial<Schema<"Deck">>} Deck
 * @typedef {{kinds: Schema<"Kind">[], decks: Deck[], seasons: Schema<"Season">[]}} Choices
 */

/** @type {Record<string, [label: string, least: number, most: number]>} */
const CLOCKS = {
  write_seconds: [tc("clock", "Writing"), 1, 600],
  draw_seconds: [tc("clock for drawing a card", "Drawing"), 0, 600],
  read_seconds: [tc("clock", "Reading"), 0, 30],
  review_seconds: [tc("clock", "Review"), 1, 600],
  vote_seconds: [tc("clock", "Voting"), 1, 600],
  grace_seconds: [tc("clock for late answers", "Grace"), 0, 5],
};

/**
 * @param {string} label
 * @param {string} name
 * @param {unknown} value
 */
export const number = (label, name, value, props = {}) =>
  field(label, { type: "number", min: 1, name, value, ...props });

/**
 * @param {Plan} plan
 * @param {Choices} choices
 */
export function playFields({ kind, decks, settings }, choices) {
  /** @type {Values} */
  const defaults = choices.kinds.find(({ name }) => name === kind)?.defaults ?? {};
  /** @type {Values} */
  const now = { ...defaults, letters: null, ...settings };
  // Left blank, the only answer's points follow those of a unique one.
  const { only, ...points } = now.points;
  now.points = { ...points, only: only === points.unique ? null : only };
  const clocks = Object.entries(CLOCKS).map(([name, [label, min, max]]) =>
    number(label, name, now[name], {
      min,
      max,
      placeholder: defaults[name] ?? tc("number of seconds", "Auto"),
    }),
  );
  return h(
    ".stack",
    { key: kind },
    deckChoice(
      choices.decks.filter((deck) => deck.kind === kind),
      decks ?? starterDecks(kind, choices),
    ),
    h(
      ".fields",
      number(
        kind === "scattergories" ? t("Letters in a game") : t("Cards in a game"),
        "length",
        now.rounds,
        {
          max: 60,
          placeholder: tc("left at the default", "Usual"),
        },
      ),
      defaults.letters &&
        field(t("Letters on the die"), {
          name: "letters",
          value: now.letters,
          placeholder: tc("left at the default", "Usual"),
        }),
    ),
    defaults.letters && houseFields(now),
    checkbox(t("In a room, the players are the jury"), { name: "jury", checked: now.jury }),
    h("fieldset", h("legend", t("Clocks, in seconds")), h(".fields", clocks)),
  );
}

/**
 * What a new round plays: the starter deck in the reader's language, or else the English one.
 * @param {string} kind
 * @param {Choices} choices
 */
export function starterDecks(kind, { decks }) {
  const starters = decks.filter((deck) => deck.kind === kind && deck.starter && !deck.practice);
  const usual = starters.find(isOurStarter) ?? starters.find((deck) => deck.language === "en");
  return usual && [usual.id];
}

/** @param {Deck} deck */
const isOurStarter = (deck) => Boolean(deck.starter) && deck.language === LANGUAGE;

/**
 * @param {Deck[]} offered
 * @param {string[]} [inUse]
 */
function deckChoice(offered, inUse) {
  /** @param {Deck} deck */
  function box({ id, name, card_count, language, league }) {
    const facts = [
      language && languageName(language),
      tn("{count} card", "{count} cards", card_count ?? 0),
      league && tc("deck", "this league’s own"),
    ];
    return checkbox([named(name), h("span.hint", " ", facts.filter(Boolean).join(" · "))], {
      name: `deck:${id}`,
      checked: inUse?.includes(id),
    });
  }
  // One that has since been archived must not drop out of a tournament unnoticed.
  const unlisted = inUse?.filter((id) => !offered.some((deck) => deck.id === id)) ?? [];
  return h(
    "fieldset",
    h("legend", t("Decks")),
    offered
      .filter((deck) => !deck.practice || inUse?.includes(deck.id))
      .sort((a, b) => Number(isOurStarter(b)) - Number(isOurStarter(a)))
      .map(box),
    unlisted.map((id) => checkbox(t("An archived deck"), { name: `deck:${id}`, checked: true })),
  );
}

/**
 * @param {Values} values of a form that has `playFields`, and `kind` unless that stays
 * @param {Plan} before
 * @returns {Plan}
 */
export function planFrom(values, before) {
  const { kind = before.kind, length, letters, only, unique, shared } = values;
  const plain = [...Object.keys(CLOCKS), "alliteration", "ten_second_rule", "stop_seconds", "jury"];
  const decks = ticked(values, "deck");
  return {
    kind,
    decks: decks.length ? decks : undefined,
    settings: {
      ...(kind === before.kind && before.settings),
      ...Object.fromEntries(plain.map((name) => [name, values[name]])),
      ...withPoints({ only, unique, shared }),
      rounds: length,
      letters: letters || null,
    },
  };
}
