// @ts-check
// Giving bonuses and penalties, in a tournament or a season, and taking them back.

import { plusOrMinus } from "../public/programme.js";
import { api } from "../shell/api.js";
import { button, field, form, submit } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { t, tc } from "../shell/language.js";
import { named } from "../shell/parts.js";

/**
 * @param {string} path of the tournament or season
 * @param {string[][]} people each one's id and name
 * @param {(write: Promise<unknown>) => Promise<unknown>} saved shows a write's effect on the page
 */
export async function adjustments(path, people, saved) {
  const address = `${path}/adjustments`;
  /** @type {Schema<"Adjustment">[]} */
  let given = await api.all(address);
  /** @param {Promise<unknown>} write */
  const after = async (write) => {
    await saved(write);
    given = await api.all(address);
  };
  /**
   * @param {{player: string, sign: string, points: number, reason: string}} values
   * @param {HTMLFormElement} element
   */
  async function give({ sign, points, ...rest }, element) {
    await after(api.post(address, { ...rest, points: Number(sign) * points }));
    element.reset();
  }
  /** @param {Schema<"Adjustment">} adjustment */
  function line({ id, player, points, reason }) {
    const name = people.find(([each]) => each === player)?.[1] ?? t("A former member");
    return h(
      "li",
      { key: id },
      h(".grow", h("b", named(name), ` ${plusOrMinus(points)}`), h("p.hint", named(reason))),
      button(t("Take back"), () => after(api.delete(`${address}/${id}`)), {
        class: "small quiet",
        "aria-label": t("Take back {points} for {name}", { points: plusOrMinus(points), name }),
      }),
    );
  }
  // A phone's number pad has no minus.
  const signs = [
    ["1", t("Bonus")],
    ["-1", t("Penalty")],
  ];
  openDialog(t("Bonuses and penalties"), () => [
    form(
      give,
      field(tc("label of who gets a bonus", "For"), {
        name: "player",
        required: true,
        options: [["", t("Choose…")], ...people],
      }),
      h(
        ".fields",
        field(t("Bonus or penalty"), { name: "sign", options: signs }),
        field(t("Points"), {
          name: "points",
          type: "number",
          min: 0.01,
          step: 0.01,
          required: true,
        }),
      ),
      field(t("Reason"), {
        name: "reason",
        required: true,
        autocomplete: "off",
        hint: t("Everyone who sees the standings can read it."),
      }),
      submit(tc("a bonus or penalty", "Give")),
    ),
    h("ul.list", given.map(line)),
  ]);
}
