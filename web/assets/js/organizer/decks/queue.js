// @ts-check
// The pairs and answers that players keep judging, each a click from a ruling.

import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { written } from "../../shell/deck-language.js";
import { h } from "../../shell/dom.js";
import { t } from "../../shell/language.js";
import { toast } from "../../shell/toasts.js";
import { listed } from "../../shell/words.js";
import { path, saved } from "./editor.js";

/** @typedef {Omit<Schema<"QueuedPair">, "times" | "declared">} Waiting With no `b`, one answer. */

/** @type {Waiting[] | undefined} */
let waiting;

export const queue = {
  label: t("Queue"),
  async load() {
    /** @type {[Schema<"QueuedAnswer">[], Schema<"QueuedPair">[]]} */
    const [answers, pairs] = [await first("answers"), await first("pairs")];
    const single = answers.map((one) => ({ ...one, a: one.answer, b: "", overturned: one.struck }));
    waiting = [...single, ...pairs];
  },
  view: () =>
    waiting &&
    panel(
      t("Pairs and answers to rule on"),
      null,
      h(
        "p.muted",
        waiting.length
          ? t("A ruling holds for that card from now on, with no need to publish.")
          : t("Nothing is waiting. What players declare or judge comes here when their game ends."),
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
    toast(t("New games follow this ruling."));
  };
  const dismiss = () => saved(api.post(`${path}/pairs/dismiss`, { card, a, b }));
  return h(
    "li",
    { key: `${card} ${a} ${b}` },
    h(
      ".grow",
      h("p", listed((b ? [a, b] : [a]).map((text) => h("b", written(text))))),
      h(
        "p.hint",
        written(prompt),
        " · ",
        t("upheld {upheld}, overturned {overturned}", { upheld, overturned }),
      ),
    ),
    h(
      ".row.wrap",
      button(b ? t("They match") : t("It counts"), rule(true), { class: "small" }),
      button(b ? t("They differ") : t("Strike it out"), rule(false), { class: "small" }),
      button(t("Dismiss"), dismiss, { class: "small quiet" }),
    ),
  );
}
