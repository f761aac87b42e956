// Which tournament's table a game is, so that a reload there carries on with the night.

import { recall, remember } from "../shell/storage.js";

/** The { tournament, scope, table } that led this phone to a game or a room, if one did. */
export function rememberedTable(game) {
  const table = recall("table");
  return table?.game === game ? table : null;
}

export const rememberTable = (table) => remember("table", table);
