// Reading a game as the right person: whoever on this phone has a seat in it, or else a spectator.

import { rememberedTable } from "../entrant/seat.js";
import { as, client } from "../shell/api.js";
import { amend, identitiesFor } from "../shell/identity.js";
import { recall } from "../shell/storage.js";
import { spectator } from "../shell/spectator.js";

export function readerOf(id) {
  const path = `/games/${id}`;
  const scope = `game:${id}`;
  let league = rememberedTable(id)?.scope;
  let who = null;
  let watching = false;

  const candidates = () =>
    identitiesFor(scope, league, recall("rematch")?.game === id && recall("rematch").scope);

  async function readAs([first, ...others]) {
    who = first ?? null;
    if (!who) return spectator.get(path);
    try {
      return await as(who).get(path);
    } catch (problem) {
      if (problem.passing) throw problem;
      return readAs(others);
    }
  }

  const reader = {
    scope,
    client: client(() => who?.token ?? spectator.token()),
    identity: () => who,

    /** Everyone on this phone who has a seat. */
    seated: (game) => candidates().filter(({ id }) => game.players.some((p) => p.id === id)),

    async read(known) {
      const likely = (known && reader.seated(known)[0]) ?? null;
      const game = await readAs(likely ? [likely] : watching ? [] : candidates());
      league = game.scope;
      const player = reader.seated(game)[0] ?? (game.me && who); // a merged record plays too
      watching = !player;
      if (player && player.token !== who?.token) return readAs([player]);
      // With its code, the pass can be found again by someone who left and comes back.
      if (who?.scope === scope && game.code && !who.code) amend(who.token, { code: game.code });
      return game;
    },
  };
  return reader;
}
