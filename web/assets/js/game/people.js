// The players of a game, by id.

import { h } from "../shell/dom.js";
import { t, tc } from "../shell/language.js";
import { avatar, badge, named } from "../shell/parts.js";

export const playerIn = (game, id) => game.players.find((player) => player.id === id);
export const nameIn = (game, id) => playerIn(game, id)?.label ?? t("Someone");
export const byPlace = (players) => [...players].sort((a, b) => a.place - b.place);

export function face(game, id) {
  const seat = game.players.findIndex((player) => player.id === id);
  return avatar(game.players[seat], seat);
}

export function nameTag(game, player, me) {
  return h(
    "span.name-tag",
    h("strong", named(player.label)),
    player.id === me?.id && badge(t("You")),
    player.id === game.host &&
      !game.scope &&
      game.status !== "finished" &&
      badge(tc("noun", "Host"), "warn"),
    !player.active &&
      badge(
        player.absent
          ? t("No-show")
          : player.removed
            ? tc("player", "Removed")
            : tc("player", "Left"),
        "plain",
      ),
    player.active &&
      player.silent &&
      game.status !== "finished" &&
      badge(tc("player", "Away"), "plain"),
  );
}

/** Everyone's face, ticked once they are among `done`. `tally(count, total)` says how many. */
export function rollCall(game, ids, done, tally) {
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
    h("span.small.muted", tally(finished.length, present.length)),
  );
}
