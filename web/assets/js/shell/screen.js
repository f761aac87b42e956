// Keeping the page in step with its state: change the state, then call redraw().

import { render } from "./dom.js";

const views = new Map();
let due = false;

/** Draws `view()` into `root` now and at every redraw. Returns a function that stops that. */
export function mount(view, root = document.getElementById("app")) {
  views.set(root, view);
  render(root, view());
  return () => views.delete(root);
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    const focused = document.activeElement;
    for (const [root, view] of views) render(root, view());
    // When the control in use goes away, the keyboard carries on from the top of the content.
    if (!focused?.isConnected && document.activeElement === document.body) {
      document.querySelector("main")?.focus({ preventScroll: true });
    }
  });
}

/** The nth part of the address: in /games/42/replay, part 1 is "42". */
export function pathPart(index) {
  return decodeURIComponent(location.pathname.split("/")[index + 1] ?? "");
}
