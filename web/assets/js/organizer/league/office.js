// The league that is being looked after.

import { pathPart } from "../../shell/screen.js";

export const path = `/leagues/${pathPart(2)}`;

/** The page fills these in. */
export const office = { league: null, live: null };

/** Awaits a write, and then shows its effect. */
export async function saved(write) {
  const reply = await write;
  await office.live.reload();
  return reply;
}
