// One game as this phone knows it, kept up to date. The screens read it and send commands by it.

import { redraw } from "../shell/screen.js";
import { announceChange, toastChanges } from "./news.js";
import { Played } from "./played.js";

export class Table extends Played {
  /** The last round to have closed, while a later one is played. */
  previous = null;

  constructor(...where) {
    super("game", ...where);
  }

  get me() {
    return this.game?.players.find((player) => player.id === this.game.me);
  }

  get hosting() {
    return !this.game.scope && Boolean(this.me?.active) && this.game.host === this.me.id;
  }

  get writing() {
    return Boolean(this.me?.active) && this.game.round.writers.includes(this.me.id);
  }

  /** A late arrival waits for the next round. In a tie-break, those without a sheet still vote. */
  get voting() {
    return this.writing || (Boolean(this.me?.active) && this.game.round.tie_break);
  }

  changed(before) {
    this.keepPrevious(before);
    announceChange(before, this.game);
    toastChanges(before, this.game);
  }

  /** The review that was on screen is the last round, unless the scores say otherwise. */
  keepPrevious(before) {
    const { round, players } = this.game;
    const number = (round?.number ?? 1) - 1;
    const closing = before?.round?.number === number ? before.round : null;
    const was = (id) => before?.players.find((player) => player.id === id)?.score ?? 0;
    const addsUp = players.every(({ id, score }) => score === was(id) + (closing?.points[id] ?? 0));
    if (closing?.phase === "review" && addsUp && !closing.challenges.some((vote) => !vote.result)) {
      [this.previous, this.askedFor] = [closing, number];
    } else if (number && (this.askedFor !== number || !addsUp || renamed(before, this.game))) {
      this.loadPrevious(number);
    }
  }

  async loadPrevious(number) {
    if (this.askedFor !== number) this.previous = null;
    this.askedFor = number;
    const round = await this.reader.client.get(`${this.path}/rounds/${number}`).catch(() => null);
    if (this.askedFor !== number) return;
    if (round) this.previous = round;
    else this.askedFor = null;
    redraw();
  }
}

// A player who has been erased has lost their answers too.
const renamed = (before, game) =>
  before?.players.some(({ id, name }) => game.players.some((p) => p.id === id && p.name !== name));
