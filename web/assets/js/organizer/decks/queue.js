// @ts-check
// The pairs and answers that players keep judging, each a click from a ruling.

import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { named } from "../../shell/parts.js";
import { toast } from "../../shell/toasts.js";
import { path, saved } from "./editor.js";

/** @typedef {Omit<Schema<"QueuedPair">, "times" | "declared">} Waiting With no `b`, one answer. */

/** @type {Waiting[] | undefined} */
let waiting;

export const queue = {
  label: "Queue",
  async load() {
    /** @type {[Schema<"QueuedAnswer">[], Schema<"QueuedPair">[]]} */
    const [answers, pairs] = [await first("answers"), await first("pairs")];
    const single = answers.map((one) => ({ ...one, a: one.answer, b: "", overturned: one.struck }));
    waiting = [...single, ...pairs];
  },
  view: () =>
    waiting &&
    panel(
      "Pairs and answers to rule on",
      null,
      h(
        "p.muted",
        waiting.length
          ? "A ruling holds for that card from now on, with no need to publish."
          : "Nothing is waiting. What players declare or judge comes here when their game ends.",
      ),
      h("ul.list.wrapping", waiting.map(line)),
    ),
};

/** @param {string} what */
const first = async (what) => (await api.get(`${path}/${what}`, { limit: 100 })).results;

/** @param {Waiting} subject */
function line({ card, prompt, a, b, upheld, overturned }) {
  const rule = (/** @type {boolean} */ same) => async () => {
    await saved(api.post(`${path}/cards/${card}/rulings`, { a, b, same }));
    toast("New games follow this ruling.");
  };
  const dismiss = () => saved(api.post(`${path}/pairs/dismiss`, { card, a, b }));
  return h(
    "li",
    { key: `${card} ${a} ${b}` },
    h(
      ".grow",
      h("p", h("b", named(a)), b && [" and ", h("b", named(b))]),
      h("p.hint", named(prompt), ` · upheld ${upheld}, overturned ${overturned}`),
    ),
    h(
      ".row.wrap",
      button(b ? "They match" : "It counts", rule(true), { class: "small" }),
      button(b ? "They differ" : "Strike it out", rule(false), { class: "small" }),
      button("Dismiss", dismiss, { class: "small quiet" }),
    ),
  );
}
