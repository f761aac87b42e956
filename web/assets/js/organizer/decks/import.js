// Adding cards from a file or pasted lines, after a look at what would be added.

import { button } from "../../shell/controls.js";
import { written } from "../../shell/deck-language.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { figure, t, tn } from "../../shell/language.js";
import { named } from "../../shell/parts.js";
import { toast } from "../../shell/toasts.js";
import { listed } from "../../shell/words.js";
import { columnChooser, encodingChooser, firstRows, headerChooser, remarks } from "./columns.js";
import { editor, hasLists, path } from "./editor.js";
import { warningList } from "./review.js";
import { upload } from "./upload.js";

const MOST_SHOWN = 500;
const FILE = {
  label: t("Deck file"),
  accept: ".csv,.tsv,.txt,.xlsx,.json",
  hint: t("CSV, Excel, JSON or plain text."),
};
// Translators: the importer also reads ohne, sin, sans and sem. Otherwise keep "never".
const LISTS = t("A heading such as “List 1” or “Towns (never Q, X)” starts a list of 3 to 20.");

export function importCards() {
  const file = upload(`${path}/import`);
  const pasted = { label: t("Or paste cards, one a line"), rows: 8, hint: hasLists() && LISTS };
  const view = (close) => [
    h(".stack", { hidden: file.opened }, file.form(FILE, pasted)),
    file.opened && reviewing(file, close),
  ];
  openDialog(t("Add cards"), view, { wide: true });
}

async function add(file, close) {
  const { added } = await file.send();
  close();
  toast(
    tn(
      "{count} card added. Games get them when you publish.",
      "{count} cards added. Games get them when you publish.",
      added,
    ),
  );
  await editor.live.reload();
}

function reviewing(file, close) {
  const { preview, layout, faults, looking, query } = file;
  const hasLetters = preview && Object.keys(preview.never_rolled).length > 0;
  return [
    remarks(faults, "bad"),
    layout && firstRows(layout),
    h(
      ".fields",
      layout && [
        columnChooser(
          t("Cards"),
          "column",
          layout,
          layout.chosen[0],
          ["", t("Choose…")],
          (column) => file.look({ column }),
        ),
        headerChooser(layout, (header_row) => file.look({ header_row })),
      ],
      encodingChooser(preview?.warnings ?? [], query.encoding, (encoding) =>
        file.look({ encoding }),
      ),
    ),
    preview && findings(preview, () => file.look()),
    h(
      ".row",
      button(t("Back"), file.back),
      (preview?.added > 0 || hasLetters) &&
        button(
          preview.added
            ? tn("Add {count} card", "Add {count} cards", preview.added)
            : t("Save the letters"),
          () => add(file, close),
          {
            class: "primary grow",
            "aria-disabled": looking,
          },
        ),
    ),
  ];
}

function findings({ added, duplicates, cards, lists, never_rolled, warnings, review }, reload) {
  const sizes = Object.entries(lists).map(([name, size]) =>
    never_rolled[name]
      ? t("{list} ({size}, never {letters})", { list: name, size, letters: never_rolled[name] })
      : `${name} (${figure(size)})`,
  );
  return [
    h(
      "p",
      tn("{count} new card", "{count} new cards", added),
      " · ",
      tn("{count} duplicate left out", "{count} duplicates left out", duplicates),
    ),
    sizes.length > 0 && h("p.hint.boxed", named(listed(sizes))),
    remarks(warnings, "warn"),
    review.length > 0 && [
      h("h3", tn("{count} warning", "{count} warnings", review.length)),
      h(".boxed", warningList(review, reload)),
      h("h3", t("New cards")),
    ],
    added > 0 &&
      h(
        "ul.list.boxed",
        { tabindex: 0, "aria-label": t("New cards") },
        cards.slice(0, MOST_SHOWN).map((text) => h("li", written(text))),
        added > MOST_SHOWN &&
          h("li.hint", tn("And {count} more.", "And {count} more.", added - MOST_SHOWN)),
      ),
  ];
}
