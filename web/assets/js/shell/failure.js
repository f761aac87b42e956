// @ts-check
// Saying that a page has failed. It is loaded by itself and imports nothing, so that it also hears
// of a page whose modules never arrived.

let said = false;

function report() {
  if (!said) /** @type {HTMLDialogElement} */ (document.getElementById("failure")).showModal();
  said = true;
}

// What an extension or an app's own browser injects is no fault of the page.
const ours = new URL("..", import.meta.url).href;
window.addEventListener(
  "error",
  ({ target, filename }) =>
    (target instanceof HTMLScriptElement ? target.src : filename)?.startsWith(ours) && report(),
  true,
);
window.addEventListener("unhandledrejection", report);
document.getElementById("reload")?.addEventListener("click", () => location.reload());
