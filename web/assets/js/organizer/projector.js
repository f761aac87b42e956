// @ts-check
// Opening a tournament's projector. Another computer needs a viewing link to a private league.

import { link } from "../public/frame.js";
import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { t } from "../shell/language.js";
import { showSecret } from "./secrets.js";

/** @type {string | undefined} */
let made; // one for each visit to the desk, however often the button is pressed

/**
 * @param {Schema<"League">} league
 * @param {string} tournament its path
 */
export function projectorButton(league, tournament) {
  const address = `${tournament}/projector`;
  if (!league.private || !league.my_roles.includes("organizer"))
    return link(t("Projector"), address, { target: "_blank" });

  async function offer() {
    const wanted = { name: t("Projector"), shows_code: true };
    made ??= (await api.post(`/leagues/${league.id}/viewing-links`, wanted)).link;
    showSecret(
      t("Projector"),
      t(
        "On another computer, open this viewing link. It reads the league and shows its sign-up codes, until you revoke it in the league’s Settings.",
      ),
      String(made).replace("#", `?to=${address}#`),
      link(t("Open on this computer"), address, { target: "_blank" }),
    );
  }
  return button(t("Projector"), offer, { class: "small" });
}
