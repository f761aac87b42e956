// @ts-check
// The review's warnings, on the Publish tab and in an import's preview.

import { panel } from "../../public/frame.js";
import { api, Problem } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { written } from "../../shell/deck-language.js";
import { h } from "../../shell/dom.js";
import { t, tc, tn } from "../../shell/language.js";
import { redraw } from "../../shell/screen.js";
import { editCard, removeCard } from "./cards.js";
import { path, saved } from "./editor.js";

/** @typedef {Schema<"CardWarning">} Warning */

const MOST_SHOWN = 100;
/** @type {Schema<"DeckReview"> | undefined} */
let review;
let dismissed = false;
let failure = "";
let latest = 0;

/** A large deck takes several requests, and the rest of the page need not wait for them. */
export async function loadReview() {
  const turn = ++latest;
  try {
    do {
      const found = await api.get(`${path}/review`, { wait: 1, limit: MOST_SHOWN, dismissed });
      if (turn !== latest) return;
      [review, failure] = [found, ""];
      redraw();
    } while (review && review.progress < 1);
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    failure = problem.detail;
    redraw();
  }
}

export function reviewPanel() {
  if (failure)
    return panel(
      tc("check of a deck’s cards", "Review"),
      button(t("Try again"), loadReview),
      h("p.muted", failure),
    );
  if (!review || review.progress < 1) {
    const bar = h("progress.grow", { value: review?.progress ?? 0 });
    return panel(
      tc("check of a deck’s cards", "Review"),
      null,
      h("label.row", t("Reviewing the cards…"), bar),
    );
  }
  const toggle = () => {
    [dismissed, review] = [!dismissed, undefined];
    return loadReview();
  };
  const advice = review.count
    ? t("None of these stops you from publishing.")
    : t("No card looks likely to play badly.");
  return panel(
    dismissed
      ? tn("Dismissed: {count} warning", "Dismissed: {count} warnings", review.count)
      : tn("Review: {count} warning", "Review: {count} warnings", review.count),
    button(dismissed ? t("Back to the review") : t("Show dismissed"), toggle, {
      class: "small quiet",
    }),
    !dismissed && h("p.muted", advice),
    warningList(review.results, loadReview, dismissed),
    review.next && h("p.hint", t("Only the first {number} are shown.", { number: MOST_SHOWN })),
  );
}

/**
 * @param {Warning[]} warnings
 * @param {() => unknown} reload
 */
export function warningList(warnings, reload, areDismissed = false) {
  /** @param {Warning} found */
  function line({ card, text, warning, detail }) {
    /** @type {(verb: string, handler: () => unknown) => unknown} */
    const small = (verb, handler) =>
      button(verb, handler, { class: "small quiet", "aria-label": `${verb}: ${text}` });
    const dismiss = () =>
      api.post(`${path}/review/dismiss`, { text, warning, dismissed: !areDismissed }).then(reload);
    return h(
      "li",
      { key: `${warning} ${text}` },
      h(".stack.tight.grow", h("span", written(text)), h("span.hint", detail)),
      h(
        ".row",
        card &&
          !areDismissed && [
            small(t("Edit"), async () => editCard(await api.get(`${path}/cards/${card}`))),
            small(t("Remove"), () => saved(removeCard({ id: card }))),
          ],
        small(areDismissed ? t("Bring back") : t("Dismiss"), dismiss),
      ),
    );
  }
  const lines = warnings.slice(0, MOST_SHOWN).map(line);
  return lines.length > 0 && h("ul.list.wrapping", { "aria-label": t("Warnings") }, lines);
}
