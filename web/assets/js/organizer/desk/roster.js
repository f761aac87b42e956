// Importing a roster, after a look at what it would do.

import { action, button, checkbox } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { badge, named } from "../../shell/parts.js";
import { toast } from "../../shell/toasts.js";
import { count, listed } from "../../shell/words.js";
import { allowButtons } from "../allowed-names.js";
import {
  columnChooser,
  encodingChooser,
  firstRows,
  headerChooser,
  remarks,
} from "../decks/columns.js";
import { upload } from "../decks/upload.js";
import { desk, path } from "./desk.js";
import { keepSlips } from "./slips.js";

const FILE = {
  label: "Roster file",
  accept: ".csv,.tsv,.txt,.xlsx",
  hint: "CSV or Excel. You can choose the columns next.",
};
const PASTED = { label: "Or paste names, one a line", rows: 5 };

export function importRoster() {
  const roster = upload(`${path}/roster`, { skip_entered: true });
  const view = (close) => [
    h(".stack", { hidden: roster.opened }, roster.form(FILE, PASTED)),
    roster.opened && reviewing(roster, close),
  ];
  openDialog("Import a roster", view, { wide: true });
}

async function enter(roster, close) {
  const { entrants, added, team_column } = await roster.send();
  keepSlips(entrants);
  close();
  toast(`${count(added, team_column ? "team" : "player")} entered.`);
  await desk.live.reload();
}

function reviewing(roster, close) {
  const { preview, faults, looking } = roster;
  return [
    remarks(faults, "bad"),
    allowButtons(desk.league.id, roster.refusedNames, () => roster.look()),
    columns(roster),
    preview && names(roster),
    h(
      ".row",
      button("Back", roster.back),
      preview?.added === 0 &&
        preview.team_column &&
        button("Add their people", () => enter(roster, close), { class: "primary grow" }),
      preview?.added > 0 &&
        button(
          `Enter ${count(preview.added, preview.team_column ? "team" : "player")}`,
          () => enter(roster, close),
          {
            class: "primary grow",
            "aria-disabled": looking,
          },
        ),
    ),
  ];
}

function columns(roster) {
  const { layout, preview, query } = roster;
  const [first, second, ...more] = layout.chosen;
  const titles = layout.chosen.map((letter) => {
    const heading = layout.columns.find((column) => column.letter === letter).heading;
    return heading ? `“${heading}”` : `column ${letter}`;
  });
  // Rows may mean other people once the file is read another way.
  const reread = (changes) => roster.look({ ...changes, members: "" });
  const join = (...letters) => reread({ columns: letters.filter(Boolean).join(",") });
  const division = query.division_column ?? preview?.division_column;
  const team = query.team_column ?? preview?.team_column;
  const encoding = encodingChooser(preview?.warnings ?? [], query.encoding, (encoding) =>
    reread({ encoding }),
  );
  return h(
    "details.inset",
    { open: !preview || Boolean(encoding) || layout.columns.length > 1 },
    h("summary", titles.length ? `Names from ${listed(titles)}` : "Choose the column of names"),
    h(
      ".stack",
      firstRows(layout),
      h(
        ".fields",
        columnChooser("Name", "name_column", layout, first, ["", "Choose…"], (letter) =>
          join(letter),
        ),
        first &&
          layout.columns.length > 1 && [
            columnChooser(
              "Followed by",
              "second_column",
              layout,
              second,
              ["", "Nothing"],
              (letter) => (letter ? join(first, letter, ...more) : join(first)),
            ),
            columnChooser(
              "Division",
              "division_column",
              layout,
              division,
              ["0", "None"],
              (letter) => roster.look({ division_column: letter }),
            ),
            columnChooser("Team", "team_column", layout, team, ["0", "None"], (letter) =>
              reread({ team_column: letter }),
            ),
          ],
        headerChooser(layout, (header_row) => reread({ header_row })),
        encoding,
      ),
    ),
  );
}

function names(roster) {
  const { added, members, warnings, entrants, already_entered: entered } = roster.preview;
  const shown = entered.slice(0, 8).map(({ name }) => name);
  if (entered.length > shown.length) shown.push(`${entered.length - shown.length} more`);
  return [
    h("p", `${count(added, "name")}: ${added - members} new, ${members} already in the league.`),
    entered.length > 0 &&
      h(
        ".notice.small.stack",
        h("p", "Already entered: ", named(listed(shown)), "."),
        checkbox("Enter them again, as other people of the same names", {
          checked: !roster.query.skip_entered,
          onchange: action(({ target }) => roster.look({ skip_entered: !target.checked })),
        }),
      ),
    remarks(warnings, "warn"),
    added > 0 &&
      h(
        "ul.list.boxed.wrapping",
        { tabindex: 0, "aria-label": "Names" },
        entrants.map((entrant) => line(roster, entrant)),
      ),
  ];
}

function line(roster, { row, name, division, people, similar, new: isNew }) {
  const settled = (roster.query.members ?? "").split(",").filter(Boolean);
  const others = settled.filter((pair) => !pair.startsWith(`${row}:`));
  const settle = (...pair) => roster.look({ members: [...others, ...pair].join(",") });
  return h(
    "li",
    { key: row },
    h("span.hint", row),
    h(".grow", h("b", named(name)), people && h("p.hint", named(listed(people)))),
    similar.map((member) =>
      button(["This is ", named(member.name)], () => settle(`${row}:${member.id}`), {
        class: "small",
      }),
    ),
    !isNew && button("Someone new", () => settle(`${row}:new`), { class: "small quiet" }),
    settled.includes(`${row}:new`) && button("Undo", () => settle(), { class: "small quiet" }),
    division && badge(named(division), "plain"),
    isNew ? badge("New") : badge("Returning member", "good"),
  );
}
