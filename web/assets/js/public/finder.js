// Finding someone in a long list, which is shown a stretch at a time.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { LOCALE, t } from "../shell/language.js";
import { redraw } from "../shell/screen.js";

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

export const byName = (a, b) => collator.compare(a.name, b.name);
const collator = new Intl.Collator(LOCALE, { numeric: true });

/** `onChange` is called when the search or the length of the stretch has changed. */
export function finder(label, { stretch = 50, onChange = () => {} } = {}) {
  let typed = "";
  const self = {
    query: "",
    limit: stretch,

    fits: (name) => !self.query || plain(name).includes(self.query),

    /** A table is found by its number, or by anyone at it. */
    fitsTable: (number, names) => self.query === String(number) || names.some(self.fits),

    box: () =>
      h("input.search.no-print", {
        key: "search",
        type: "search",
        "aria-label": label,
        placeholder: label,
        autocomplete: "off",
        value: typed,
        oninput(event) {
          typed = event.target.value;
          Object.assign(self, { query: plain(typed), limit: stretch });
          onChange();
          redraw();
        },
      }),

    first: (found) => found.slice(0, self.limit),

    /** Goes under the list. */
    footer(found, more = found.length > self.limit) {
      if (!found.length) return h("p.muted.center", { role: "status" }, t("Nothing to show."));
      const extend = () => {
        self.limit += 2 * stretch;
        return onChange();
      };
      return more && button(t("Show more"), extend, { class: "quiet no-print" });
    },
  };
  return self;
}
