// A room: the remote for its host, and the sheet for a player. One who is both can switch.

import { followTheNight } from "../entrant/night.js";
import { rememberedTable } from "../entrant/seat.js";
import { roomPage } from "../room/phone.js";
import { keepQueue } from "../room/queue.js";
import { remotePage } from "../room/remote.js";
import { readerOfRoom, Room } from "../room/room.js";
import { keepAwake } from "../shell/awake.js";
import { h } from "../shell/dom.js";
import { tc } from "../shell/language.js";
import { mount, pathPart, redraw } from "../shell/screen.js";

const id = pathPart(1);
const { tournament } = rememberedTable(id) ?? {};

function view(room) {
  if (!room.game?.hosting || room.live.problem) return roomPage(room);
  if (!room.me?.active) return remotePage(room);
  const other = (label, href) => h("a.button.small", { href }, label);
  const playing = location.hash === "#play" || (room.draft && !room.draft.locked);
  return playing
    ? roomPage(room, null, other(tc("the host’s remote control", "Remote"), "#remote"))
    : remotePage(room, other(tc("verb", "Play"), "#play"));
}

if (tournament && location.hash !== "#remote") followTheNight(tournament, id);
else {
  const room = new Room(id, readerOfRoom(id));
  room.keepCounting(() => room.hosting);
  keepQueue(room);
  mount(() => view(room));
  window.addEventListener("hashchange", redraw);
  keepAwake();
}
