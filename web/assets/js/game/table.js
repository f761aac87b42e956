// One game as this phone knows it, kept up to date. The screens read it and send commands by it.

import { millisecondsUntil } from "../shell/clock.js";
import { follow } from "../shell/live.js";
import { redraw } from "../shell/screen.js";
import { Draft } from "./draft.js";
import { announceChange, toastEvent } from "./news.js";
import { readerOf } from "./reader.js";

const OVERDUE = 3000;

export class Table {
  game = null;
  /** The last round to have closed, while a later one is played. */
  previous = null;
  /** This phone's sheet, while it has one to write. */
  draft = null;

  constructor(id, onChange) {
    this.path = `/games/${id}`;
    this.reader = readerOf(id);
    this.onChange = onChange;
    this.live = follow({
      path: this.path,
      client: this.reader.client,
      onEvent: (event) => this.hear(event),
      refresh: async () => {
        this.accept(await this.reader.read(this.game));
        return this.game.version;
      },
    });
  }

  get me() {
    return this.game?.players.find((player) => player.id === this.reader.playerId());
  }

  get ended() {
    return ["finished", "abandoned"].includes(this.game.status);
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

  /** Gives a command whose reply is the game. */
  async send(method, path, body, options) {
    try {
      this.accept(await this.reader.client[method](this.path + path, body, options));
    } catch (problem) {
      this.live.refresh(); // most refusals mean that this page was behind
      throw problem;
    }
  }

  inRound(method, path, body) {
    return this.send(method, `/rounds/${this.game.round.number}${path}`, body);
  }

  accept(game) {
    const before = this.game;
    if (before && game.version < before.version) return;
    this.game = game;
    this.keepDraft();
    this.loadPrevious();
    this.watchDeadline();
    announceChange(before, game);
    this.onChange();
    redraw();
  }

  /** The commonest events only add a name to a list, which spares the server a read by everyone. */
  hear(event) {
    const { game } = this;
    const { type, data } = event;
    toastEvent(event, this);
    if (type === "round_rescored") this.loadPrevious({ again: true });
    if (event.version <= game.version) return false;
    const list = {
      answer_submitted: game.round?.submitted,
      player_ready: game.round?.ready,
      challenge_voted: game.round?.challenges.find(({ id }) => id === data.challenge)?.voted,
    }[type];
    if (!list || event.version > game.version + 1 || data.player === this.me?.id) return true;
    if (data.player && !list.includes(data.player)) list.push(data.player);
    game.version = event.version;
    redraw();
    return false;
  }

  keepDraft() {
    const { round } = this.game;
    const wanted = round?.phase === "writing" && this.writing;
    if (this.draft && !(wanted && this.draft.round === round.number)) {
      this.draft.close();
      this.draft = null;
    }
    if (wanted) (this.draft ??= new Draft(this)).keepUp();
  }

  async loadPrevious({ again = false } = {}) {
    const number = (this.game.round?.number ?? 1) - 1;
    if (!number || (this.askedFor === number && !again)) return;
    this.askedFor = number;
    if (!again) this.previous = null;
    const round = await this.reader.client.get(`${this.path}/rounds/${number}`).catch(() => null);
    if (this.askedFor !== number) return;
    if (round) this.previous = round;
    else this.askedFor = null;
    redraw();
  }

  /** Silence after a deadline suggests that the stream has died. */
  watchDeadline() {
    clearTimeout(this.watchdog);
    const deadline = this.game.round?.deadline;
    if (!deadline) return;
    const wait = Math.max(millisecondsUntil(deadline), 0) + OVERDUE * (1 + Math.random());
    this.watchdog = setTimeout(this.live.refresh, wait);
  }
}
