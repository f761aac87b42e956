// Looking through a room's earlier cards, which its view does not carry.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/language.js";
import { redraw } from "../shell/screen.js";
import { turnTitle } from "../shell/words.js";

let chosen = null; // { room, number, round, game }

/** The card that was chosen, kept up to date; or else the one in hand. */
export function shownRound(room) {
  const { id, round } = room.game;
  if (chosen?.room !== id || chosen.number === round.number || !(room.ownPace || room.ended))
    return round;
  // Not by its version, which hiding an answer leaves as it was.
  if (chosen.game !== room.game) choose(room, chosen.number).then(redraw, () => {});
  return chosen.round ?? round;
}

async function choose(room, number) {
  const wanted = (chosen = { ...chosen, room: room.game.id, number, game: room.game });
  wanted.round = await room.reader.client.get(`${room.path}/rounds/${number}`);
}

export function cardChooser(room) {
  const { kind, round } = room.game;
  const shown = shownRound(room).number;
  const one = (_, index) =>
    button(index + 1, () => choose(room, index + 1), {
      class: "small",
      "aria-label": turnTitle(kind, index + 1),
      "aria-pressed": shown === index + 1,
    });
  return (
    round.number > 1 &&
    h(
      "nav.row.wrap.card-chooser",
      { "aria-label": t("Cards") },
      Array.from({ length: round.number }, one),
    )
  );
}
