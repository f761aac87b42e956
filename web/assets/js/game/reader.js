// Reading a game as the right person. A browser may hold an account and seats from links.

import { rememberedTable } from "../entrant/seat.js";
import { client } from "../shell/api.js";
import { account, seatIn } from "../shell/identity.js";

export function readerOf(id) {
  const candidates = (scope) => [seatIn(`game:${id}`), seatIn(scope), account()].filter(Boolean);
  const likeliest = () => candidates(rememberedTable(id)?.scope)[0];
  let who = likeliest();

  const reader = {
    client: client(() => who?.token),
    playerId: () => who?.id,

    async read() {
      const tried = who;
      let game;
      try {
        game = await reader.client.get(`/games/${id}`);
      } catch (problem) {
        if (problem.status !== 401 || !tried) throw problem;
        who = likeliest(); // the client has forgotten the token that failed
        return reader.read();
      }
      const seated = ({ id }) => game.players.some((player) => player.id === id);
      who = candidates(game.scope).find(seated) ?? who;
      return who?.token === tried?.token ? game : reader.read();
    },
  };
  return reader;
}
