// The players of a game, by id.

import { h } from "../shell/dom.js";
import { avatar, badge, named } from "../shell/parts.js";

export const playerIn = (game, id) => game.players.find((player) => player.id === id);
export const nameIn = (game, id) => playerIn(game, id)?.label ?? "Someone";
export const byPlace = (players) => [...players].sort((a, b) => a.place - b.place);

export function face(game, id) {
  const seat = game.players.findIndex((player) => player.id === id);
  return avatar(game.players[seat], seat);
}

export function nameTag(game, player, me) {
  return h(
    "span.name-tag",
    h("strong", named(player.label)),
    player.id === me?.id && badge("You"),
    player.id === game.host && !game.scope && game.status !== "finished" && badge("Host", "warn"),
    !player.active &&
      badge(player.absent ? "No-show" : player.removed ? "Removed" : "Left", "plain"),
    player.active && player.silent && game.status !== "finished" && badge("Away", "plain"),
  );
}

/** Everyone's face, ticked once they are among `done`. */
export function rollCall(game, ids, done, word) {
  const present = ids.filter((id) => playerIn(game, id)?.active);
  const finished = present.filter((id) => done.includes(id));
  return h(
    ".roll-call",
    h(
      "span.faces",
      present.map((id) =>
        h(
          "span",
          { key: id, class: { done: done.includes(id) }, title: nameIn(game, id) },
          face(game, id),
        ),
      ),
    ),
    h("span.small.muted", `${finished.length} of ${present.length} ${word}`),
  );
}
