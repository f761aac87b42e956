// Private links, which the server shows only once. This tab keeps them until it is closed, so that
// they survive a reload on the way to the printer, and are not left behind on a shared laptop.

import { desk } from "./desk.js";

let held;

const key = () => `wordnight.slips.${desk.league.id}`;

/** Links by player. */
export function slips() {
  try {
    held ??= JSON.parse(sessionStorage.getItem(key()));
  } catch {
    // Without storage they last as long as the page.
  }
  return (held ??= {});
}

export function keepSlips(entrants) {
  for (const { player, link } of entrants) if (link) slips()[player] = link;
  try {
    sessionStorage.setItem(key(), JSON.stringify(slips()));
  } catch {
    // As above.
  }
}
