// @ts-check
// Letting a name past a league's family filter.

import { panel } from "../public/frame.js";
import { api } from "../shell/api.js";
import { button, field, rowButton } from "../shell/controls.js";
import { confirmed } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/language.js";
import { named } from "../shell/parts.js";
import { listed } from "../shell/words.js";
import { ask } from "./asking.js";

/** @param {string} league */
const allowedNamesOf = (league) => `/leagues/${league}/allowed-names`;

/**
 * Sends a request. If the filter refuses a name in it, offers to allow that and sends it again.
 * @template T
 * @param {string} league
 * @param {() => Promise<T>} send
 * @returns {Promise<T>}
 */
export async function allowing(league, send) {
  try {
    return await send();
  } catch (problem) {
    const names = /** @type {{ refused_names?: string[] }} */ (problem).refused_names;
    if (!names) throw problem;
    const title = t("Allow {names}?", {
      names: listed(names.map((name) => t("“{name}”", { name }))),
    });
    const effect = t(
      "The family filter refuses it. Once allowed, everyone in this league sees it.",
    );
    if (!(await confirmed(title, effect, t("Allow")))) throw problem;
    for (const name of names) await api.post(allowedNamesOf(league), { name });
    return send();
  }
}

/**
 * One for each name that was refused, since a roster may hold a real name and a joke.
 * @param {string} league
 * @param {string[]} names
 * @param {() => unknown} then
 */
export function allowButtons(league, names, then) {
  /** @param {string} name */
  const allow = (name) =>
    button(
      h("span", t("Allow “{name}”", { name: named(name) })),
      () => api.post(allowedNamesOf(league), { name }).then(then),
      {
        key: name,
        class: "small",
      },
    );
  return names.length > 0 && h(".row.wrap", names.map(allow));
}

/**
 * @param {string} league
 * @param {Schema<"NameAllowed">[]} allowed
 * @param {(write: Promise<unknown>) => Promise<unknown>} saved
 */
export function allowedNames(league, allowed, saved) {
  const path = allowedNamesOf(league);
  const whole = field(t("The whole name"), { name: "name", required: true, maxlength: 40 });
  /** @param {{ name: string }} values */
  const allow = (values) => saved(api.post(path, values));
  /** @param {Schema<"NameAllowed">} one */
  const line = ({ id, name }) =>
    h(
      "li",
      { key: id },
      h("b.grow", named(name)),
      rowButton(t("Remove"), name, () => saved(api.delete(`${path}/${id}`)), "quiet danger"),
    );
  return panel(
    t("Allowed names"),
    button(t("Allow a name"), () => ask(t("Allow a name"), t("Allow"), allow, whole), {
      class: "small",
    }),
    h("p.hint", t("Real names that the family filter would refuse.")),
    h("ul.list", allowed.map(line)),
  );
}
