// @ts-check
// A team's sheet, which its other phones write on too. The server puts their changes together.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/language.js";
import { recall } from "../shell/storage.js";
import { tidy } from "../shell/words.js";
import { Draft } from "./draft.js";
import { quote } from "./reasons.js";

export class SharedDraft extends Draft {
  /** The last revision to have been taken in. */
  heard = 0;
  /** By slot, a teammate's answer that came while this phone was writing another there. */
  rivals = new Map();

  /** @param {any} table */
  constructor(table) {
    super(table);
    const kept = recall("draft");
    /** @type {string[]} The server's sheet, as this phone's changes began from it. */
    this.seen = (kept?.key === this.key && kept.seen) || this.answers.map(() => "");
    /** What this phone has sent for each slot, to know it when it comes back. */
    this.sent = this.answers.map((text) => new Set(text ? [tidy(text)] : []));
  }

  /** @param {Schema<"Round">} round */
  takeIn({ sheet, answers }) {
    if (!sheet || sheet.revision < this.heard) return; // a reply that was overtaken
    this.heard = sheet.revision;
    this.seen.forEach((seen, slot) => {
      const stored = answers.find((answer) => answer.slot === slot)?.text ?? "";
      const typed = tidy(this.answers[slot]);
      this.rivals.delete(slot);
      const isTheirs = stored !== seen && !this.sent[slot].has(stored);
      if (stored === typed) this.sent[slot].clear();
      else if (sheet.final || (isTheirs && typed === seen)) this.answers[slot] = stored;
      else if (isTheirs && stored) this.rivals.set(slot, stored);
      if (!this.rivals.has(slot)) this.seen[slot] = stored;
    });
    this.keep();
  }

  /**
   * @param {number} slot
   * @param {string} text
   */
  settle(slot, text) {
    this.seen[slot] = this.rivals.get(slot);
    this.rivals.delete(slot);
    this.write(slot, text);
  }

  get toKeep() {
    return { ...super.toKeep, seen: this.seen };
  }

  /** @returns {any} */
  toSend() {
    const answers = this.answers.map((text, slot) =>
      this.rivals.has(slot) ? this.seen[slot] : tidy(text),
    );
    answers.forEach((text, slot) => text !== this.seen[slot] && this.sent[slot].add(text));
    return { answers, seen: [...this.seen] };
  }
}

/**
 * @param {Draft} draft
 * @param {number} slot
 */
export function rivalNotice(draft, slot) {
  if (!(draft instanceof SharedDraft && draft.rivals.has(slot)) || draft.locked) return null;
  const theirs = draft.rivals.get(slot);
  return h(
    ".notice.warn.stack.tight",
    { role: "alert" },
    h("p", t("A teammate wrote {answer} first.", { answer: h("strong", quote(theirs)) })),
    h(
      ".row",
      button(t("Keep theirs"), () => draft.settle(slot, theirs), { class: "small" }),
      button(t("Use mine"), () => draft.settle(slot, draft.answers[slot]), { class: "small" }),
    ),
  );
}
