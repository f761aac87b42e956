// A sheet that saves itself: on this phone at every key, and to the server now and then.

import { millisecondsUntil, now } from "../shell/clock.js";
import { redraw } from "../shell/screen.js";
import { recall, remember } from "../shell/storage.js";
import { toast } from "../shell/toasts.js";
import { kindOf } from "./kinds.js";

const SAVE_EVERY = 3000;
const FIRST_PAUSE = 600; // so that the first save is more than one letter
const TIME_TO_ARRIVE = 700;

export class Draft {
  /** The server's time at the last edit. That orders saves across reloads, and across phones. */
  revision = 0;
  saved = 0;
  typedHere = false;
  lastSent = -Infinity;

  constructor(table) {
    const { game, me } = table;
    this.table = table;
    this.round = game.round.number;
    this.key = `${game.id} ${this.round} ${me.id}`;
    this.answers = Array(kindOf(game).slots).fill("");
    const kept = recall("draft");
    if (kept?.key === this.key)
      Object.assign(this, { answers: kept.answers, revision: kept.revision });
  }

  get unsaved() {
    return this.revision > this.saved;
  }

  get final() {
    return Boolean(this.table.game.round.sheet?.final);
  }

  /** Until the buzzer, in milliseconds. With no grace, it sounds early enough to get there. */
  get timeLeft() {
    const { round, settings } = this.table.game;
    const early = Math.max(TIME_TO_ARRIVE - settings.grace_seconds * 1000, 0);
    return round.deadline ? millisecondsUntil(round.deadline) - early : null;
  }

  get locked() {
    return this.final || this.timeLeft === null || this.buzzed;
  }

  write(slot, text) {
    this.answers[slot] = text;
    this.typedHere = true;
    this.touch();
    this.saveSoon();
  }

  async handIn() {
    this.touch();
    await this.put({ final: true });
  }

  /** Follows the game: a sheet saved elsewhere, a pause, a new deadline. */
  keepUp() {
    const { sheet, answers } = this.table.game.round;
    this.saved = Math.max(this.saved, sheet?.revision ?? 0);
    if (this.saved > this.revision && !this.typedHere) {
      this.answers = this.answers.map(
        (_, slot) => answers.find((a) => a.slot === slot)?.text ?? "",
      );
      this.revision = this.saved;
    }
    clearTimeout(this.buzzer);
    if (this.timeLeft === null) this.buzzed = false;
    else if (!this.buzzed) this.buzzer = setTimeout(() => this.buzz(), this.timeLeft);
    this.saveSoon();
  }

  close() {
    clearTimeout(this.buzzer);
    clearTimeout(this.saver);
    const { round } = this.table.game;
    const counted = round.number === this.round ? (round.sheet?.revision ?? 0) : this.saved;
    if (this.revision > counted && !this.table.ended && this.table.writing) {
      toast("Your last changes didn’t reach the table in time.", "bad");
    }
    this.closed = true;
    if (recall("draft")?.key === this.key) remember("draft", null);
  }

  touch() {
    this.revision = Math.max(this.revision + 1, this.saved + 1, Math.round(now()));
    remember("draft", { key: this.key, answers: this.answers, revision: this.revision });
  }

  buzz() {
    this.buzzed = true;
    this.save({ retry: true });
    redraw();
  }

  saveSoon() {
    if (this.saver || this.closed || this.locked || !this.unsaved) return;
    const wait = Math.max(this.lastSent + SAVE_EVERY - performance.now(), FIRST_PAUSE);
    this.saver = setTimeout(() => {
      this.saver = null;
      if (!this.locked) this.save({ retry: false });
    }, wait);
  }

  async save(options) {
    // A blank sheet would count as taking part, and the table would go on waiting for its writer.
    if (!this.saved && !this.answers.some((text) => text.trim()) && this.lastSent < 0)
      this.revision = 0;
    if (!this.unsaved || this.final) return redraw();
    try {
      await this.put({ final: false }, options);
    } catch (problem) {
      if (problem.status === undefined) throw problem;
      if (problem.status === 400) toast(problem.detail, "bad");
      this.saveSoon();
    }
  }

  put({ final }, options) {
    this.lastSent = performance.now();
    const sheet = { answers: this.answers, revision: this.revision, final };
    return this.table.send("put", `/rounds/${this.round}/answers`, sheet, options);
  }
}
