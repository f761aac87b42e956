// A dialog that is one form.

import { field, form, submit } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/language.js";

/** Closes once `save(values)` has succeeded. `fields` may be a view, if they change meanwhile. */
export function ask(title, verb, save, fields) {
  return openDialog(title, (close) =>
    form(
      (values) => save(values).then(close),
      typeof fields === "function" ? fields() : fields,
      submit(verb),
    ),
  );
}

/** As ask(), for something that History records with a reason. One left blank is null. */
export function askWhy({ title, verb, effect, example, optional = false }, save, fields) {
  const withReason = (values) => save({ ...values, reason: values.reason.trim() || null });
  return ask(title, verb, withReason, () => [
    effect && h("p", effect),
    typeof fields === "function" ? fields() : fields,
    field(t("Reason"), {
      id: "field-why",
      name: "reason",
      required: !optional,
      placeholder: example,
      autocomplete: "off",
      hint: optional ? t("Optional. Staff see it in History.") : t("Staff see it in History."),
    }),
  ]);
}

/** The names of the ticked boxes, in a form whose boxes are named `${group}:${name}`. */
export function ticked(values, group) {
  return Object.keys(values)
    .filter((name) => name.startsWith(`${group}:`) && values[name])
    .map((name) => name.slice(group.length + 1));
}
