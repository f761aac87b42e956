// @ts-check
// The decks that someone is offered, those in their own language first.

import { LANGUAGE } from "../shell/language.js";

/** @typedef {Schema<"Deck">} Deck */

/** @param {Deck} deck */
const isMine = ({ language }) => language.split("-")[0] === LANGUAGE;

/**
 * The first is the default: a starter deck, in the reader's language or else in English.
 * @param {Deck[]} decks
 */
export function inReadersOrder(decks) {
  const mine = decks.filter(isMine);
  const usual = [...mine, ...decks.filter(({ language }) => language === "en")].filter(
    ({ starter }) => starter,
  );
  return [...new Set([...usual.slice(0, 1), ...mine, ...decks])];
}

/** One that bots can play in the reader's language, if there is one. @param {Deck[]} decks */
export function practiceDeck(decks) {
  const mine = decks.filter(isMine);
  return mine.find(({ practice }) => practice) ?? mine.find(({ starter }) => starter);
}
