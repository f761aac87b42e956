// @ts-check
// A big screen is read by the whole room, so it speaks the deck's language and not its browser's.

import { LANGUAGE } from "../shell/language.js";

let leaving = false;

/**
 * An address that names a language keeps it, so this happens only once.
 * @param {string | null} tag the deck's, such as "pt-BR"
 */
export function followDeck(tag) {
  const language = tag?.toLowerCase().split("-")[0];
  const offered = document.documentElement.dataset.languages?.split(" ") ?? [];
  const address = new URL(location.href);
  if (leaving || address.searchParams.has("lang")) return;
  if (!language || language === LANGUAGE || !offered.includes(language)) return;
  leaving = true;
  address.searchParams.set("lang", language);
  location.replace(address);
}
