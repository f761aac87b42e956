// Becoming someone, and ceasing to be.

import { anonymous, api } from "./api.js";
import { account, keepAccount } from "./identity.js";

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
}

export async function signOut() {
  await api.delete("/tokens/current").catch((problem) => {
    if (problem.status !== 401) throw problem;
  });
  keepAccount(null);
}
