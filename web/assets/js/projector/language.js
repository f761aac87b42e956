// @ts-check
// A big screen is read by the whole room, so it speaks the deck's language and not its browser's.

import { LANGUAGE, LANGUAGES } from "../shell/language.js";

const asked = new URLSearchParams(location.search).get("lang");
/** @type {string | undefined} */
let ofDeck;

/**
 * An address that names a language keeps it, so the page is replaced only once.
 * @param {string | null} tag the deck's, such as "pt-BR"
 */
export function followDeck(tag) {
  const before = ofDeck;
  ofDeck = tag?.toLowerCase().split("-")[0];
  if (asked !== null || !ofDeck || ofDeck === before || ofDeck === LANGUAGE) return;
  if (LANGUAGES.includes(ofDeck)) goTo(location.href, ofDeck);
}

/**
 * Between a projector and its room's screen. A language that somebody chose goes along.
 * @param {string} address
 */
export const handOver = (address) => goTo(address, asked === ofDeck ? null : asked);

/** @type {(address: string, language: string | null) => void} */
function goTo(address, language) {
  const url = new URL(address, location.href);
  if (language) url.searchParams.set("lang", language);
  location.replace(url);
}
