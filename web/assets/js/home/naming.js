// Asking a player's name.

import { field } from "../shell/controls.js";
import { account } from "../shell/identity.js";
import { t } from "../shell/language.js";
import { playAs } from "../shell/session.js";
import { recall, remember } from "../shell/storage.js";

/** Whoever goes straight to practising is not asked yet. */
export async function playUnnamed() {
  remember("unnamed", t("Guest"));
  await playAs(recall("unnamed"));
}

export function nameField(props = {}) {
  const name = account()?.name === (recall("unnamed") ?? t("Guest")) ? null : account()?.name;
  const hint = name && t("Changing it renames you in past games too.");
  return field(t("Your name"), {
    name: "name",
    value: name,
    hint,
    required: true,
    maxlength: 40,
    autocomplete: "nickname",
    dir: "auto",
    ...props,
  });
}
