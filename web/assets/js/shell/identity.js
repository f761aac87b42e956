// Who this browser is: one guest or account, and any seats that links gave it.
// Each is { id, name, token }. A seat's token acts only in its scope, "game:<id>" or "league:<id>".

import { recall, remember } from "./storage.js";

export const account = () => recall("account");
export const keepAccount = (player) => remember("account", player);

export const seats = () => recall("seats") ?? {};
export const seatIn = (scope) => seats()[scope] ?? null;
export const keepSeat = (scope, player) => remember("seats", { ...seats(), [scope]: player });

export function forgetToken(token) {
  if (account()?.token === token) keepAccount(null);
  const others = Object.entries(seats()).filter(([, seat]) => seat.token !== token);
  remember("seats", Object.fromEntries(others));
}
