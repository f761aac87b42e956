// @ts-check
// Choosing the pages' language. The server remembers it, and the page is loaded afresh.

import { Problem } from "./api.js";
import { button } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { LANGUAGE, LANGUAGES, t } from "./language.js";
import { recall, remember } from "./storage.js";

/** With no `label`, it is small enough for the masthead. @param {string} [label] */
export const languageButton = (label) =>
  LANGUAGES.length > 1 &&
  button([icon("globe"), label], () => void openDialog(t("Language"), choices), {
    class: label ? "" : "quiet small language",
    "aria-label": t("Language"),
  });

const choices = () =>
  h(
    ".stack.tight",
    LANGUAGES.map((lang) =>
      button(ownName(lang), () => switchTo(lang), {
        lang,
        class: { primary: lang === LANGUAGE },
        "aria-current": lang === LANGUAGE,
      }),
    ),
  );

/** @param {string} language */
function ownName(language) {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name[0].toLocaleUpperCase(language) + name.slice(1);
}

/** @param {string} language */
async function switchTo(language) {
  const body = new URLSearchParams({ language });
  const reply = await fetch("/language", { method: "POST", body }).catch(() => null);
  if (!reply?.ok) throw new Problem({ status: 0, code: "offline" });
  const typed = fields().filter((one) => one.value !== one.defaultValue);
  remember("typed", Object.fromEntries(typed.map(({ id, value }) => [id, value])));
  const here = new URL(location.href);
  here.searchParams.delete("lang");
  history.replaceState(null, "", here);
  location.reload();
}

/** Those of forms. A sheet's have no name, and keep themselves. */
const fields = () =>
  /** @type {HTMLInputElement[]} */ ([
    ...document.querySelectorAll("#app .field > [name]:not([type=password], [type=file])"),
  ]);

/** Gives each field what was typed in it before the switch, once the page has drawn it. */
function retype(/** @type {Map<string, string>} */ typed) {
  const drawn = new MutationObserver(() => {
    for (const input of fields().filter(({ id }) => typed.has(id))) {
      input.value = typed.get(input.id) ?? "";
      typed.delete(input.id);
      for (const type of ["input", "change"]) input.dispatchEvent(new Event(type));
    }
    if (!typed.size) drawn.disconnect();
  });
  drawn.observe(document.body, { childList: true, subtree: true });
}

if (recall("typed")) {
  retype(new Map(Object.entries(recall("typed"))));
  remember("typed", null);
}
