// @ts-check
// The review's warnings, on the Publish tab and in an import's preview.

import { panel } from "../../public/frame.js";
import { api, Problem } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { named } from "../../shell/parts.js";
import { redraw } from "../../shell/screen.js";
import { count } from "../../shell/words.js";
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
  if (failure) return panel("Review", button("Try again", loadReview), h("p.muted", failure));
  if (!review || review.progress < 1) {
    const bar = h("progress.grow", { value: review?.progress ?? 0 });
    return panel("Review", null, h("label.row", "Reviewing the cards…", bar));
  }
  const toggle = () => {
    [dismissed, review] = [!dismissed, undefined];
    return loadReview();
  };
  const advice = review.count
    ? "None of these stops you from publishing."
    : "No card looks likely to play badly.";
  return panel(
    `${dismissed ? "Dismissed" : "Review"}: ${count(review.count, "warning")}`,
    button(dismissed ? "Back to the review" : "Show dismissed", toggle, { class: "small quiet" }),
    !dismissed && h("p.muted", advice),
    warningList(review.results, loadReview, dismissed),
    review.next && h("p.hint", `Only the first ${MOST_SHOWN} are shown.`),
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
      h(".stack.tight.grow", h("span", named(text)), h("span.hint", detail)),
      h(
        ".row",
        card &&
          !areDismissed && [
            small("Edit", async () => editCard(await api.get(`${path}/cards/${card}`))),
            small("Remove", () => saved(removeCard({ id: card }))),
          ],
        small(areDismissed ? "Bring back" : "Dismiss", dismiss),
      ),
    );
  }
  const lines = warnings.slice(0, MOST_SHOWN).map(line);
  return lines.length > 0 && h("ul.list.wrapping", { "aria-label": "Warnings" }, lines);
}
