// Adding cards from a file or pasted lines, after a look at what would be added.

import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { named } from "../../shell/parts.js";
import { toast } from "../../shell/toasts.js";
import { count, listed } from "../../shell/words.js";
import { columnChooser, encodingChooser, firstRows, headerChooser, remarks } from "./columns.js";
import { editor, hasLists, path } from "./editor.js";
import { warningList } from "./review.js";
import { upload } from "./upload.js";

const MOST_SHOWN = 500;
const FILE = {
  label: "Deck file",
  accept: ".csv,.tsv,.txt,.xlsx,.json",
  hint: "CSV, Excel, JSON or plain text.",
};
const LISTS = "A heading such as “List 1” or “Towns (never Q, X)” starts a list of 3 to 20.";

export function importCards() {
  const file = upload(`${path}/import`);
  const pasted = { label: "Or paste cards, one a line", rows: 8, hint: hasLists() && LISTS };
  const view = (close) => [
    h(".stack", { hidden: file.opened }, file.form(FILE, pasted)),
    file.opened && reviewing(file, close),
  ];
  openDialog("Add cards", view, { wide: true });
}

async function add(file, close) {
  const { added } = await file.send();
  close();
  toast(`${count(added, "card")} added. Games get them when you publish.`);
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
        columnChooser("Cards", "column", layout, layout.chosen[0], ["", "Choose…"], (column) =>
          file.look({ column }),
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
      button("Back", file.back),
      (preview?.added > 0 || hasLetters) &&
        button(
          preview.added ? `Add ${count(preview.added, "card")}` : "Save the letters",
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
  const sizes = Object.entries(lists).map(
    ([name, size]) =>
      `${name} (${size}${never_rolled[name] ? `, never ${never_rolled[name]}` : ""})`,
  );
  return [
    h("p", `${count(added, "new card")}, and ${count(duplicates, "duplicate")} left out.`),
    sizes.length > 0 && h("p.hint.boxed", named(listed(sizes))),
    remarks(warnings, "warn"),
    review.length > 0 && [
      h("h3", count(review.length, "warning")),
      h(".boxed", warningList(review, reload)),
      h("h3", "New cards"),
    ],
    added > 0 &&
      h(
        "ul.list.boxed",
        { tabindex: 0, "aria-label": "New cards" },
        cards.slice(0, MOST_SHOWN).map((text) => h("li", named(text))),
        added > MOST_SHOWN && h("li.hint", `And ${added - MOST_SHOWN} more.`),
      ),
  ];
}
