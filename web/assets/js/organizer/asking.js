// A dialog that is one form.

import { form, submit } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";

/** Closes once `save(values)` has succeeded. */
export function ask(title, verb, save, fields) {
  openDialog(title, (close) => form((values) => save(values).then(close), fields, submit(verb)));
}

/** The names of the ticked boxes, in a form whose boxes are named `${group}:${name}`. */
export function ticked(values, group) {
  return Object.keys(values)
    .filter((name) => name.startsWith(`${group}:`) && values[name])
    .map((name) => name.slice(group.length + 1));
}
