// Asking a player's name.

import { field } from "../shell/controls.js";
import { account } from "../shell/identity.js";

/** Whoever goes straight to practising is not asked yet. */
export const UNNAMED = "Guest";

export function nameField(props = {}) {
  const name = account()?.name === UNNAMED ? null : account()?.name;
  const hint = name && "Changing it renames you in past games too.";
  return field("Your name", {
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
