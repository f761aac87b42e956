// Becoming someone, and ceasing to be.

import { anonymous, api, as } from "./api.js";
import { copyToCookie } from "./device.js";
import {
  account,
  choose,
  everyone,
  keepAccount,
  keepPass,
  keepPasses,
  passes,
} from "./identity.js";
import { forgetAll } from "./storage.js";

/** This browser's player under that name. The first time, it is a new guest. */
export async function playAs(name) {
  if (account()) {
    try {
      const me = await (account().name === name ? api.get("/me") : api.patch("/me", { name }));
      return keepAccount({ ...account(), name: me.name });
    } catch (problem) {
      if (problem.status !== 401) throw problem;
    }
  }
  keepAccount(await anonymous.post("/players", { name }));
}

/** Joins something under a name, which stays as it was if the join is refused. */
export async function joinAs(name, route, body) {
  if (account())
    await playAs(account().name); // which replaces a guest whose token has gone
  else await playAs(name);
  const joined = await api.post(route, { ...body, name });
  keepAccount({ ...account(), name });
  return joined;
}

export async function signIn(username, password) {
  const { token, player } = await anonymous.post("/tokens", { username, password });
  keepAccount({ ...player, token, username });
  await takeUpTeams();
}

export function keepTeam({ token, player, scope, person }) {
  keepPass({ ...player, token, scope, person });
  choose(scope, player);
}

/** Gets a pass for each of the account's teams that this device lacks, or `afresh` for all. */
export async function takeUpTeams({ afresh = false } = {}) {
  for (const { player } of await api.all("/me/teams"))
    if (afresh || !passes().some(({ id }) => id === player.id))
      keepTeam(await api.post(`/teams/${player.id}/tokens`));
}

/** Ends every token that this device has of theirs, and leaves nothing of theirs to the next user. */
export async function signOut({ id }) {
  const isTheirs = (one) => one.id === id || one.person === id;
  for (const held of everyone().filter(isTheirs))
    await as(held)
      .delete("/tokens/current")
      .catch((problem) => problem.status === 401 || Promise.reject(problem));
  const [other, others] = [account(), passes().filter((pass) => !isTheirs(pass))];
  forgetAll();
  keepAccount(other?.id === id ? null : other);
  keepPasses(others);
  await copyToCookie();
}
