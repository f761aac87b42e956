// One room as this device knows it, kept up to date.

import { announceChange, toastRefusals } from "../game/news.js";
import { Played } from "../game/played.js";
import { as, client } from "../shell/api.js";
import { account, identitiesFor, passes } from "../shell/identity.js";
import { t } from "../shell/language.js";
import { spectator } from "../shell/spectator.js";
import { toast } from "../shell/toasts.js";

const COUNT_EVERY = 1000;

export class Room extends Played {
  constructor(...where) {
    super("room", ...where);
  }

  get me() {
    return this.game?.me;
  }

  get hosting() {
    return this.game.hosting;
  }

  get writing() {
    return Boolean(this.me?.active);
  }

  get ownPace() {
    return this.game.settings.pace === "own";
  }

  /** Whether players are drawing cards for themselves. */
  get open() {
    return this.ownPace && this.game.status === "playing" && !this.game.closed_at;
  }

  changed(before) {
    announceChange(before, this.game);
    const links = this.game.seat_links;
    if (before && links.join() !== before.seat_links.join() && links.at(-1) === this.me?.id)
      toast(t("A link to your seat was issued."));
    toastRefusals(before?.round, this.game.round);
    this.onChange?.(before);
  }

  /** A sheet makes no event, so whoever shows how many are in has to ask. */
  keepCounting(shown = () => true) {
    const writing = () => this.game?.round?.phase === "writing" && !this.ownPace;
    setInterval(() => writing() && shown() && !document.hidden && this.live.refresh(), COUNT_EVERY);
    return this;
  }
}

/** Reads as whoever on this phone hosts the room or plays in it, or else as a spectator. */
export function readerOfRoom(id) {
  const path = `/rooms/${id}`;
  let who = null;

  async function read() {
    const inLeagues = passes().filter(
      ({ scope, viewer }) => scope.startsWith("league:") && !viewer,
    );
    const linked = identitiesFor(`room:${id}`, `game:${id}`);
    const candidates = new Set([who, account(), ...linked, ...inLeagues]);
    for (const one of [...candidates].filter(Boolean)) {
      const room = await as(one)
        .get(path)
        .catch((problem) => (problem.passing ? Promise.reject(problem) : null));
      if (room?.code || room?.me) {
        who = one;
        return room;
      }
    }
    who = null;
    return spectator.get(path);
  }

  return { read, client: client(() => who?.token ?? spectator.token()), identity: () => who };
}
