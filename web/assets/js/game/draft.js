// A sheet that saves itself: on this phone at every key, and to the server now and then.

import { millisecondsUntil, now } from "../shell/clock.js";
import { t } from "../shell/language.js";
import { redraw } from "../shell/screen.js";
import { recall, remember } from "../shell/storage.js";
import { toast } from "../shell/toasts.js";
import { kindOf, slotsOn } from "./kinds.js";

const SAVE_EVERY = 3000;
// A busy server is sent fewer drafts, so that it has time for the sheets that count.
const REST_FOR_A_WAIT = 40;
const LONGEST_REST = 15_000;
const FIRST_PAUSE = 600; // so that the first save is more than one letter
const TIME_TO_ARRIVE = 700;

export class Draft {
  /** The server's time at the last edit. That orders saves across reloads, and across phones. */
  revision = 0;
  saved = 0;
  typedHere = false;
  lastSent = -Infinity;
  rest = SAVE_EVERY;
  sending = 0;

  static keyFor = ({ game, me }) => `${game.id} ${game.round.number} ${game.skips} ${me.id}`;

  constructor(table) {
    const { game } = table;
    this.table = table;
    this.round = game.round.number;
    this.key = Draft.keyFor(table);
    this.lettered = kindOf(game).lettered;
    this.answers = Array(slotsOn(game, game.round)).fill("");
    const kept = recall("draft");
    if (kept?.key === this.key)
      Object.assign(this, { answers: kept.answers, revision: kept.revision });
  }

  get unsaved() {
    return this.revision > this.saved;
  }

  /** For whoever is about to leave. */
  get warning() {
    return (
      !this.final &&
      this.answers.some((text) => text.trim()) &&
      t("What you have written this round is dropped.")
    );
  }

  get final() {
    return Boolean(this.handedIn || this.table.game.round.sheet?.final);
  }

  /** Until the buzzer, in milliseconds. With no grace, it sounds early enough to get there. */
  get timeLeft() {
    const { round, settings } = this.table.game;
    const early = Math.max(TIME_TO_ARRIVE - settings.grace_seconds * 1000, 0);
    return round.deadline && !round.judging ? millisecondsUntil(round.deadline) - early : null;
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
    this.handedIn = true;
  }

  takeIn({ answers }) {
    if (this.saved > this.revision && !this.typedHere) {
      this.answers = this.answers.map(
        (_, slot) => answers.find((a) => a.slot === slot)?.text ?? "",
      );
      this.revision = this.saved;
    }
  }

  /** Follows the game: a sheet saved elsewhere, a pause, a new deadline. */
  keepUp() {
    const { round } = this.table.game;
    this.saved = Math.max(this.saved, round.sheet?.revision ?? 0);
    this.takeIn(round);
    clearTimeout(this.buzzer);
    if (this.timeLeft === null) this.buzzed = false;
    else if (this.timeLeft > 0 || !this.buzzed) {
      this.buzzed = false; // time that an outage took is given back
      this.buzzer = setTimeout(() => this.buzz(), this.timeLeft);
    }
    this.saveSoon();
  }

  close() {
    clearTimeout(this.buzzer);
    clearTimeout(this.saver);
    this.closed = true;
  }

  touch() {
    this.revision = Math.max(this.revision + 1, this.saved + 1, Math.round(now()));
    this.keep();
  }

  get toKeep() {
    const { key, answers, revision, saved } = this;
    return { key, answers, revision, saved };
  }

  toSend() {
    return { answers: this.answers, revision: this.revision };
  }

  keep() {
    if (!this.closed) remember("draft", this.toKeep);
  }

  buzz() {
    this.buzzed = true;
    this.save({ retry: true, keyed: false, minimal: true }); // its revision makes a retry harmless
    redraw();
  }

  saveSoon() {
    if (this.saver || this.sending || this.closed || this.locked || !this.unsaved) return;
    const wait = Math.max(this.lastSent + this.rest - performance.now(), FIRST_PAUSE);
    this.saver = setTimeout(() => {
      this.saver = null;
      // Only a lettered sheet has warnings to hear of.
      if (!this.locked && !this.sending) this.save({ retry: false, minimal: !this.lettered });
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
      if (problem.passing) this.saveSoon(); // after a refusal, the next view decides
    }
  }

  async put({ final }, options) {
    const sent = (this.lastSent = performance.now());
    const [sheet, revision] = [{ ...this.toSend(), final }, this.revision];
    this.sending++;
    await this.table
      .send("put", `/rounds/${this.round}/answers`, sheet, options)
      .finally(() => this.sending--);
    const waited = performance.now() - sent;
    this.rest = Math.min(Math.max(waited * REST_FOR_A_WAIT, SAVE_EVERY), LONGEST_REST);
    this.saved = Math.max(this.saved, revision);
    this.keep();
    this.saveSoon();
    redraw();
  }
}
