// Modal dialogs, which are redrawn with the page.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { t, tc } from "./language.js";
import { mount, redraw } from "./screen.js";

/** Shows `view(close)`. Resolves to what `close` was given, or undefined if it was dismissed. */
export function openDialog(title, view, { wide = false } = {}) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.setAttribute("aria-label", title);
  dialog.classList.toggle("wide", wide);
  let result;
  const close = (value) => {
    result = value;
    dialog.close();
  };
  const unmount = mount(
    () =>
      h(
        ".stack",
        h(
          ".row.spread",
          h("h2", title),
          button(icon("cross"), () => close(), {
            class: "quiet small",
            "aria-label": tc("dialog", "Close"),
          }),
        ),
        view(close),
      ),
    dialog,
  );
  dialog.showModal();
  dialog.querySelector("input:not([readonly]), select, textarea")?.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      unmount();
      document.body.append(...dialog.querySelectorAll("#toasts"));
      dialog.remove();
      resolve(result);
      redraw();
    });
  });
}

/** Asks before something that is hard to undo. */
export async function confirmed(title, explanation, verb) {
  const answer = await openDialog(title, (close) => [
    h("p", explanation),
    h(
      ".row.wrap",
      button(t("Cancel"), () => close(), { class: "grow" }),
      button(verb, () => close(true), { class: "primary grow" }),
    ),
  ]);
  return answer === true;
}
