// Who this browser is. It holds one guest or account, and any number of passes that links gave it.
// Each is { id, name, token }. A pass acts only in its `scope`, "game:<id>" or "league:<id>", and
// one marked `viewer` only reads. A team's has the id of the `person` who holds it.
// Pages never choose among them: they ask `identitiesFor`.

import { copyToCookie } from "./device.js";
import { forgetAll, recall, remember } from "./storage.js";

const MOST_PASSES = 40;

function keep(key, value) {
  if (JSON.stringify(recall(key)) === JSON.stringify(value)) return;
  remember(key, value);
  copyToCookie();
}

export const account = () => recall("account");
export const keepAccount = (player) => keep("account", player);

/** Newest first. */
export const passes = () => recall("passes") ?? [];
export const keepPasses = (kept) => keep("passes", kept.length ? kept : null);
export const everyone = () => [account(), ...passes()].filter(Boolean);
export const isHeld = (token) => everyone().some((held) => held.token === token);

export function keepPass(pass) {
  const others = passes().filter(({ scope, id }) => scope !== pass.scope || id !== pass.id);
  keepPasses([pass, ...others].slice(0, MOST_PASSES));
}

/** Notes something learnt about the holder of a token, such as a new name. */
export function amend(token, changes) {
  if (account()?.token === token) keepAccount({ ...account(), ...changes });
  keepPasses(passes().map((pass) => (pass.token === token ? { ...pass, ...changes } : pass)));
}

export function forgetToken(token) {
  if (account()?.token === token) keepAccount(null);
  keepPasses(passes().filter((pass) => pass.token !== token));
  if (!everyone().length) forgetAll();
}

/** Records whom the phone's owner wants to be in a scope, where it could be several people. */
export function choose(scope, player) {
  const others = Object.entries(recall("chosen") ?? {}).filter(([where]) => where !== scope);
  remember("chosen", Object.fromEntries([...others.slice(-MOST_PASSES), [scope, player.id]]));
}

/**
 * Everyone this phone could play as in those scopes, the narrowest scope given first. Whoever was
 * chosen leads, then the passes, then the account. Each person comes once, by their widest token.
 */
export function identitiesFor(...scopes) {
  const held = scopes.flatMap((scope) => passes().filter((p) => p.scope === scope && !p.viewer));
  const all = [...held, account()].filter(Boolean);
  const people = [...new Map(all.map((one) => [one.id, one])).values()];
  const chosen = scopes.map((scope) => recall("chosen")?.[scope]).find(Boolean);
  return people.sort((a, b) => (b.id === chosen) - (a.id === chosen));
}

/** Everything that might open a private league, the account first since it may be staff. */
export const leagueKeys = () =>
  [account(), ...passes().filter(({ scope }) => scope.startsWith("league:"))].filter(Boolean);
