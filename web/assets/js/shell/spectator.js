// Reading what a league shows. A private one answers only its staff, its members and its viewing
// links, and an address does not say which league it belongs to, so the phone's keys are tried.

import { as } from "./api.js";
import { leagueKeys } from "./identity.js";

const SHUT_OUT = [401, 403, 404];

let opener = null; // the key that last worked

async function withAnyKey(call) {
  const keys = leagueKeys().sort(
    (a, b) => (b.token === opener?.token) - (a.token === opener?.token),
  );
  let refusal = null;
  for (const key of keys) {
    try {
      const reply = await call(as(key));
      opener = key;
      return reply;
    } catch (problem) {
      if (!SHUT_OUT.includes(problem.status)) throw problem;
      if (problem.status !== 401) refusal ??= problem;
    }
  }
  if (refusal) throw refusal;
  opener = null;
  return call(as(null));
}

/** As `api`, for pages that anyone in a league may see. It carries on when a sign-in ends. */
export const spectator = {
  token: () => opener?.token,
  get: (...request) => withAnyKey((client) => client.get(...request)),
  all: (...request) => withAnyKey((client) => client.all(...request)),
  download: (...request) => withAnyKey((client) => client.download(...request)),
  post: (...request) => as(opener).post(...request),
};

/** A list as all of the phone's keys see it together. `read(client)` gives things with an `id`. */
export async function seenByAnyKey(read) {
  const lapsed = (problem) => (problem.status === 401 ? null : Promise.reject(problem));
  const lists = await Promise.all(leagueKeys().map((key) => read(as(key)).catch(lapsed)));
  const found = lists.some(Boolean) ? lists.filter(Boolean).flat() : await read(as(null));
  return [...new Map(found.map((one) => [one.id, one])).values()];
}
