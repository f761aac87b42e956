// Importing a roster, after a look at what it would do.

import { api } from "../../shell/api.js";
import { button, field, form, submit } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { badge, named } from "../../shell/parts.js";
import { toast } from "../../shell/toasts.js";
import { count } from "../../shell/words.js";
import { desk, path } from "./desk.js";
import { keepSlips } from "./slips.js";

export function importRoster() {
  const upload = new FormData();
  let preview = null;
  let faults = [];

  async function look({ file, pasted }) {
    faults = [];
    upload.set("file", file ?? new File([pasted], "pasted.txt"));
    try {
      preview = await api.post(`${path}/roster`, upload, { query: { dry_run: true } });
    } catch (problem) {
      faults = problem.errors?.filter((fault) => fault.row) ?? [];
      throw problem;
    }
  }

  async function enter(close) {
    const { entrants, added } = await api.post(`${path}/roster`, upload, { timeout: 120_000 });
    keepSlips(entrants);
    close();
    toast(`${count(added, "player")} entered.`);
    await desk.live.reload();
  }

  const choosing = () => [
    form(
      look,
      field("Roster file", {
        name: "file",
        type: "file",
        accept: ".csv,.tsv,.txt,.xlsx",
        hint: "CSV or Excel, with a Name column, or First name and Last name.",
      }),
      field("Or paste names, one a line", { name: "pasted", rows: 5 }),
      submit("Preview"),
    ),
    remarks(
      faults.map(({ row, message }) => `Row ${row}: ${message}`),
      "bad",
    ),
  ];

  const reviewing = (close) => [
    h(
      "p",
      `${count(preview.added, "name")}: ${preview.added - preview.members} new, ${preview.members} already in the league.`,
    ),
    remarks(preview.warnings, "warn"),
    h("ul.list.boxed", { tabindex: 0, "aria-label": "Names" }, preview.entrants.map(line)),
    h(
      ".row",
      button("Back", () => (preview = null)),
      button(`Enter ${count(preview.added, "player")}`, () => enter(close), {
        class: "primary grow",
        onmount: (element) => element.focus(),
      }),
    ),
  ];

  openDialog("Import a roster", (close) => [
    h(".stack", { hidden: Boolean(preview) }, choosing()),
    preview && reviewing(close),
  ]);
}

const line = (entrant) =>
  h(
    "li",
    h("span.hint", entrant.row),
    h("b.grow", named(entrant.name)),
    entrant.new ? badge("New") : badge("Member", "good"),
  );

const remarks = (texts, tone) =>
  texts.length > 0 &&
  h(
    "ul.notice.boxed.small",
    { class: tone, tabindex: 0 },
    texts.map((text) => h("li", text)),
  );
