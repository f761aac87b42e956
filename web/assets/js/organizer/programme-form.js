// @ts-check
// The part of a tournament's form that lists its rounds, each with a game of its own.

import { planTitle } from "../public/programme.js";
import { button, field } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/language.js";
import { redraw } from "../shell/screen.js";
import { KIND_TITLES, turnCount } from "../shell/words.js";
import { ask } from "./asking.js";
import { number, planFrom, playFields } from "./play-fields.js";

/**
 * @typedef {import("./play-fields.js").Plan} Plan
 * @typedef {import("./play-fields.js").Choices} Choices
 */

/**
 * Changes `plans` in place. The first `started` stay as they are.
 * @param {Plan[]} plans
 * @param {number} started
 * @param {Choices} choices
 */
export function programmeFields(plans, started, choices) {
  const rows = plans.map((plan, index) => {
    const round = { number: index + 1 };
    const title = t("Round {number}", round);
    const remove = button(t("Remove"), () => plans.splice(index, 1), {
      class: "small quiet",
      "aria-label": t("Remove round {number}", round),
    });
    const edit = editor(title, plan, choices, (changed) => (plans[index] = changed));
    const change = changeButton(t("Change round {number}", round), edit);
    return row(title, plan, index >= started && [change, plans.length > 1 && remove]);
  });
  const add = () => plans.push({ ...plans[plans.length - 1], multiplier: 1 });
  return h(
    "fieldset",
    h("legend", t("Programme")),
    h("ul.list", rows),
    button(t("Add a round"), add, { class: "small" }),
  );
}

/**
 * @param {Plan} plan
 * @param {Choices} choices
 * @param {boolean} saved a tournament that exists keeps its cut's game
 * @param {(plan: Plan) => unknown} keep
 */
export function cutPlan(plan, choices, saved, keep) {
  const edit = editor(t("The cut"), plan, choices, keep, { cut: true, saved });
  const change = changeButton(t("Change the cut"), edit);
  return h("ul.list", row(t("The cut"), plan, change));
}

/**
 * @param {string} title
 * @param {Plan} plan
 * @param {unknown} controls
 */
function row(title, { kind, settings, multiplier = 1 }, controls) {
  const length = settings?.rounds && turnCount(kind, settings.rounds);
  const about = [planTitle({ kind, multiplier }), length].filter(Boolean).join(" · ");
  return h("li", h(".grow", h("b", title), h("p.hint", about)), controls);
}

/**
 * @param {string} title
 * @param {Plan} plan
 * @param {Choices} choices
 * @param {(plan: Plan) => unknown} keep
 */
function editor(title, plan, choices, keep, { cut = false, saved = false } = {}) {
  return () => {
    let { kind } = plan;
    /** @param {import("./play-fields.js").Values} values */
    const done = async (values) =>
      keep({ ...planFrom(values, plan), multiplier: values.multiplier });
    ask(title, t("Done"), done, () => [
      h(
        ".fields",
        field(t("Game"), {
          name: "kind",
          options: Object.entries(KIND_TITLES),
          value: kind,
          disabled: saved,
          /** @param {{target: HTMLSelectElement}} event */
          onchange({ target }) {
            kind = target.value;
            redraw();
          },
        }),
        !cut &&
          number(t("Multiply points by"), "multiplier", plan.multiplier ?? 1, {
            min: 0.01,
            max: 100,
            step: 0.01,
            required: true,
          }),
      ),
      playFields(kind === plan.kind ? plan : { kind }, choices),
    ]);
  };
}

/**
 * @param {string} spoken
 * @param {() => void} edit
 */
const changeButton = (spoken, edit) =>
  button(t("Change"), edit, { class: "small", "aria-label": spoken });
