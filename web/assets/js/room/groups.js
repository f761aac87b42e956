// Searching all of a prompt's answers, to claim, challenge or rule on one.

import { outcomeOf, textOf } from "../game/reasons.js";
import { button, field } from "../shell/controls.js";
import { written } from "../shell/deck-language.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { t, tc } from "../shell/language.js";
import { badge } from "../shell/parts.js";
import { redraw } from "../shell/screen.js";

const AT_A_TIME = 30;
const AFTER_TYPING = 250;

/** A dialog over a list that the server searches. `line(item, close, reload)` draws one. */
export function browse(title, label, read, line) {
  let page = null;
  let search = "";
  let limit = AT_A_TIME;
  let timer;
  let asked = 0;

  async function reload() {
    const mine = ++asked;
    const found = await read({ search, limit }).catch(() => page);
    if (mine === asked) page = found;
    redraw();
  }

  function oninput({ target }) {
    search = target.value;
    clearTimeout(timer);
    timer = setTimeout(reload, AFTER_TYPING);
  }

  const more = () => {
    limit = Math.min(limit * 2, 200);
    return reload();
  };
  reload();
  return openDialog(title, (close) => [
    field(label, { name: "search", type: "search", autocomplete: "off", maxlength: 40, oninput }),
    page &&
      (page.results.length
        ? h(
            "ul.list.found",
            page.results.map((item) => line(item, close, reload)),
          )
        : h("p.muted", tc("search", "Nothing fits."))),
    page?.next &&
      (limit < 200
        ? button(t("Show more"), more, { class: "quiet" })
        : h("p.hint", t("Search to find the others."))),
  ]);
}

export function browseGroups(room, round, slot, title, actions) {
  const read = (query) =>
    room.reader.client.get(`${room.path}/rounds/${round.number}/groups`, { slot, ...query });
  return browse(title, t("Find an answer"), read, (group, close, reload) =>
    h(
      "li",
      { key: group.id },
      h(
        ".grow",
        h("b", written(textOf(group))),
        ` × ${group.count} `,
        group.fault
          ? badge(...outcomeOf({ outcome: group.fault }))
          : group.doubt && badge(t("Doubted"), "warn"),
        group.hidden && group.text !== "***" && badge(t("Hidden"), "plain"),
        group.also.length > 0 && h("p.small.muted", written(group.also.join(", "))),
      ),
      h(".row.wrap", actions(group, close, reload)),
    ),
  );
}
