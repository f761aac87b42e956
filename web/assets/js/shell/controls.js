// Buttons and forms. Their handlers may be async: a second tap is ignored meanwhile, a Problem is
// shown to the user, and the page is redrawn afterwards.

import { Problem } from "./api.js";
import { h } from "./dom.js";
import { t } from "./language.js";
import { redraw } from "./screen.js";
import { toast } from "./toasts.js";

/** Makes a listener of a handler, for any element. */
export function action(handler, report = (problem) => toast(problem.detail, "bad")) {
  return async (event) => {
    const control = event.submitter ?? event.currentTarget;
    if (control.matches("[aria-busy=true], [aria-disabled=true]")) return;
    control.setAttribute("aria-busy", "true");
    try {
      const pending = handler(event);
      redraw();
      await pending;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      report(error);
    } finally {
      control.removeAttribute("aria-busy");
      redraw();
    }
  };
}

/** Classes: primary, sunny, danger, quiet; small, big. */
export function button(label, handler, props = {}) {
  return h("button.button", { type: "button", onclick: action(handler), ...props }, label);
}

/** A small button in a list. Its spoken name says which row it is in: "Edit Ana". */
export function rowButton(label, row, handler, look = "") {
  // Translators: a button's label and its row's name, each complete. Use a colon if they do not agree.
  const spoken = t("{label} {row}", { label, row });
  return button(label, handler, { class: `small ${look}`.trim(), "aria-label": spoken });
}

/** One step's button gives way to the next one's, which a double tap must not reach. */
export const stepButton = (label, handler, props) =>
  button(label, (event) => event.detail <= 1 && handler(), props);

export function submit(label, props = {}) {
  return h("button.button.primary", { type: "submit", ...props }, label);
}

/**
 * `handler(values, element)` gets the fields by name: a checkbox as a boolean, a number as a number
 * or null, and a file as a File. A Problem is shown in the form, and its field is marked.
 */
export function form(handler, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    const element = event.currentTarget;
    showProblem(element, null);
    return action(
      () => handler(valuesOf(element), element),
      (problem) => showProblem(element, problem),
    )(event);
  };
  // The browser cannot point at a wrong field that is folded away, and would do nothing at all.
  const onmount = (element) => element.addEventListener("invalid", (e) => unfold(e.target), true);
  return h("form.stack", { onsubmit, onmount }, children, h("p.problem", { role: "alert" }));
}

function unfold(inner) {
  const fold = inner.parentElement.closest("details");
  fold?.setAttribute("open", "");
  if (fold) unfold(fold);
}

export function valuesOf(element) {
  const read = (input) => {
    if (input.type === "checkbox") return input.checked;
    if (input.type === "number") return input.value === "" ? null : Number(input.value);
    return input.type === "file" ? (input.files[0] ?? null) : input.value;
  };
  const inputs = [...element.elements].filter((i) => i.name && (i.type !== "radio" || i.checked));
  return Object.fromEntries(inputs.map((input) => [input.name, read(input)]));
}

function showProblem(element, problem) {
  const faulty = problem?.errors.map((fault) => fault.field?.split(".").pop()) ?? [];
  for (const input of element.elements) {
    input.removeAttribute("aria-invalid");
    if (!faulty.includes(input.name)) continue;
    input.setAttribute("aria-invalid", "true");
    unfold(input);
  }
  const message = element.lastElementChild;
  message.textContent = problem?.detail ?? "";
  if (problem) message.scrollIntoView({ block: "nearest" });
}

/**
 * An input; a select, given `options` as [value, label] pairs; a textarea, given `rows`.
 * @param {unknown} label
 * @param {Record<string, any>} props
 */
export function field(label, { hint, options, id, ...props }) {
  id ??= `field-${props.name}`;
  const tag = options ? "select" : props.rows ? "textarea" : "input";
  return h(
    ".field",
    { key: id },
    h("label", { for: id }, label),
    h(
      tag,
      { id, "aria-describedby": hint ? `${id}-hint` : null, ...props },
      options?.map(([value, text]) => h("option", { key: value, value }, text)),
    ),
    hint && h("p.hint", { id: `${id}-hint` }, hint),
  );
}

export function checkbox(label, props) {
  return h("label.check", h("input", { type: "checkbox", ...props }), h("span", label));
}
