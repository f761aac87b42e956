// @ts-check
// Giving an address for reminders and sign-in links. It is not there unless the server offers it.

import { anonymous, as } from "../shell/api.js";
import { button, field, form, submit } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { account, isHeld } from "../shell/identity.js";
import { t } from "../shell/language.js";
import { named } from "../shell/parts.js";
import { redraw } from "../shell/screen.js";

/** @typedef {{ token: string, username?: string | null }} Holder */

/** @type {Map<string, Schema<"EmailState"> | null>} */
const states = new Map();

/**
 * For whoever plays with this identity. An address is a person's, never a team's or a seat's.
 * @param {Holder & { scope?: string, person?: string }} who
 * @param {string} [league] whose page it is on
 */
export function emailCard(who, league) {
  const holder = who.person ? account()?.id === who.person && account() : who;
  if (!holder || (holder.scope && !holder.scope.startsWith("league:"))) return null;
  const client = as(holder);
  async function read() {
    states.set(holder.token, await client.get("/me/email", { league }).catch(() => null));
    redraw();
  }
  const { token } = holder;
  async function readIfOffered() {
    const installation = await anonymous.get("/installation").catch(() => null);
    if (installation?.mail && isHeld(token)) await read();
  }
  if (!states.has(holder.token)) {
    states.set(holder.token, null);
    // A hall's phones do not all ask as a round ends, and the link to confirm opens elsewhere.
    if (league) setTimeout(readIfOffered, Math.random() * 2000);
    else setTimeout(read);
    window.addEventListener("focus", () => states.get(holder.token)?.pending && read());
  }
  const state = states.get(holder.token);
  if (!state || !(state.offered || state.confirmed)) return null;

  const give = (/** @type {object} */ values) => client.put("/me/email", values).then(read);
  const forget = () => client.delete("/me/email").then(read);
  return h(
    "details.card",
    { key: "email" },
    h("summary", state.confirmed ? t("My email address") : t("Remind me by email")),
    h(
      ".stack",
      h("p.muted", { role: "status" }, situation(state)),
      state.offered && form(give, fields(holder, state), submit(t("Use this address"))),
      (state.confirmed || state.pending) &&
        button(t("Forget my address"), forget, { class: "quiet danger" }),
    ),
  );
}

/** @param {Schema<"EmailState">} state */
function situation({ pending, pending_address, confirmed, address, reminders }) {
  if (pending)
    return pending_address
      ? t(
          "Look for a mail at {address}, and confirm it. If none comes, look among the spam, or try again tomorrow.",
          { address: named(pending_address) },
        )
      : t(
          "Look for a mail at that address, and confirm it. If none comes, look among the spam, or try again tomorrow.",
        );
  if (!confirmed)
    return t(
      "Hear when a round is open for you to play, and get back in if you lose this phone. Nobody else sees your address.",
    );
  if (!reminders) return t("Reminders are off. Give your address again to turn them on.");
  return address
    ? t("Reminders and sign-in links go to {address}.", { address: named(address) })
    : t("Reminders and sign-in links go to the address that you gave.");
}

/**
 * @param {Holder} holder
 * @param {Schema<"EmailState">} state
 */
const fields = (holder, state) => [
  field(t("Email address"), {
    name: "address",
    type: "email",
    value: state.pending_address ?? state.address,
    required: true,
    maxlength: 254,
    autocomplete: "email",
  }),
  holder.username &&
    field(t("My password"), {
      name: "current_password",
      type: "password",
      required: true,
      autocomplete: "current-password",
      hint: t("This address will be able to reset it."),
    }),
];
