// @ts-check
// Cards and answers are in their deck's language, whatever the page's. Screen readers, spelling
// checkers and hyphenation all go by it.

import { h } from "./dom.js";

/** @type {string | undefined} */
let lang;

/** @param {string | undefined} language of the game or room that the page shows */
export const setDeckLanguage = (language) => void (lang = language);

/** Props for an element or a field that holds a card, a category, a letter or an answer. */
export const inDeck = () => ({ lang, dir: "auto" });

/** @param {unknown} text one of those, amid the page's own words */
export const written = (text) => h("bdi", { lang }, text);
