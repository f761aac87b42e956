// @ts-check
// Which languages the family filter covers, said wherever it is switched on.

import { anonymous } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { LANGUAGE, t } from "../shell/language.js";
import { redraw } from "../shell/screen.js";
import { languageName, listed } from "../shell/words.js";

/** Undefined until they have been sent for. @type {string[] | null | undefined} */
let covered;

/** @param {string} [language] The deck's, where it is known. */
export function filterCoverage(language = "en") {
  if (covered === undefined) {
    covered = null;
    anonymous.get("/family-filter").then(
      ({ languages }) => {
        covered = languages;
        redraw();
      },
      () => (covered = undefined),
    );
  }
  if (!covered) return null;
  const [own] = language.toLowerCase().split(/[-_]/);
  // Chromium has no name for one of them.
  const names = new Set(
    covered.map((code) => (code === "kab" ? t("Kabyle") : (languageName(code) ?? code))),
  );
  return covered.includes(own)
    ? h(
        "details.small",
        h("summary", t("Languages that the filter covers")),
        h(
          "p.hint",
          t("It checks English and the deck’s language, if that is one of {languages}.", {
            languages: listed([...names].sort(new Intl.Collator(LANGUAGE).compare)),
          }),
          " ",
          t("Any other language is not covered."),
        ),
      )
    : h(
        "p.notice.warn.small",
        t("{language} is not covered by the family filter. It catches only English words.", {
          language: languageName(own),
        }),
      );
}
