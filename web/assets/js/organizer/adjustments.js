// @ts-check
// Giving bonuses and penalties, in a tournament or a season, and taking them back.

import { plusOrMinus } from "../public/programme.js";
import { api } from "../shell/api.js";
import { button, field, form, submit } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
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
    const name = people.find(([each]) => each === player)?.[1] ?? "A former member";
    return h(
      "li",
      { key: id },
      h(".grow", h("b", named(name), ` ${plusOrMinus(points)}`), h("p.hint", named(reason))),
      button("Take back", () => after(api.delete(`${address}/${id}`)), {
        class: "small quiet",
        "aria-label": `Take back ${plusOrMinus(points)} for ${name}`,
      }),
    );
  }
  // A phone's number pad has no minus.
  const signs = [
    ["1", "Bonus"],
    ["-1", "Penalty"],
  ];
  openDialog("Bonuses and penalties", () => [
    form(
      give,
      field("For", { name: "player", required: true, options: [["", "Choose"], ...people] }),
      h(
        ".fields",
        field("Bonus or penalty", { name: "sign", options: signs }),
        field("Points", { name: "points", type: "number", min: 0.01, step: 0.01, required: true }),
      ),
      field("Reason", {
        name: "reason",
        required: true,
        autocomplete: "off",
        hint: "Everyone who sees the standings can read it.",
      }),
      submit("Give"),
    ),
    h("ul.list", given.map(line)),
  ]);
}
