// @ts-check
// For an entrant who plays on paper: their joker, and their score in a room.

import { byName } from "../../public/finder.js";
import { api } from "../../shell/api.js";
import { action, button, field, form, submit } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { figure, t, tc } from "../../shell/language.js";
import { named } from "../../shell/parts.js";
import { desk, path, saved } from "./desk.js";

/** @returns {{tournament: Schema<"Tournament">, entrants: Schema<"Entrant">[]}} */
const now = () => /** @type {any} */ (desk);

/** Those who have a place, as a select's options. */
export const fieldOptions = () =>
  now()
    .entrants.filter((one) => !one.waiting)
    .sort(byName)
    .map(({ player, name }) => [player, name]);

/**
 * @param {string} player
 * @param {number | null} joker
 * @param {(write: Promise<unknown>) => unknown} done
 */
export function jokerChoice(player, joker, done) {
  const { round, rounds } = now().tournament;
  if (joker && joker <= round)
    return h("p.hint", t("Their joker was played on round {number}.", { number: joker }));
  const toCome = Array.from({ length: rounds - round }, (_, index) => round + index + 1);
  /** @param {{target: HTMLSelectElement}} event */
  const choose = ({ target: { value } }) =>
    done(api[value ? "post" : "delete"](`${path}/rounds/${value || joker}/joker`, { player }));
  return field(t("Joker"), {
    name: "joker",
    options: [
      ["", tc("joker not yet played", "In hand")],
      ...toCome.map((number) => [number, t("Round {number}", { number })]),
    ],
    value: joker,
    onchange: action(choose),
  });
}

/** @param {number} round */
export async function paperScores(round) {
  const address = `${path}/rounds/${round}/scores`;
  /** @type {Schema<"PaperScores">} */
  let typed = await api.get(address);
  /**
   * @param {{player: string, score: number}} values
   * @param {HTMLFormElement} element
   */
  async function enter({ player, score }, element) {
    typed = await saved(api.put(`${address}/${player}`, { score }));
    element.reset();
  }
  /** @param {Schema<"PaperScore">} entry */
  const line = ({ player, score }) =>
    h(
      "li",
      { key: player.id },
      h("span.grow", named(player.name)),
      h("b", figure(score)),
      button(
        t("Take back"),
        async () => (typed = await saved(api.delete(`${address}/${player.id}`))),
        {
          class: "small quiet",
          "aria-label": t("Take back the score of {name}", { name: player.name }),
        },
      ),
    );
  openDialog(t("Paper scores in round {round}", { round }), () => [
    form(
      enter,
      h("p.hint", t("It replaces any score from their phone. Leave out the multiplier and joker.")),
      field(t("Entrant"), {
        name: "player",
        required: true,
        options: [["", t("Choose…")], ...fieldOptions()],
      }),
      field(t("Score"), { name: "score", type: "number", min: 0, step: 0.01, required: true }),
      submit(t("Save score")),
    ),
    h("ul.list", typed.scores.map(line)),
  ]);
}
