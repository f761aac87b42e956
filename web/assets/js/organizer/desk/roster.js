// Importing a roster, after a look at what it would do.

import { action, button, checkbox } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { t, tc, tn } from "../../shell/language.js";
import { badge, named } from "../../shell/parts.js";
import { toast } from "../../shell/toasts.js";
import { firstFew, listed } from "../../shell/words.js";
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
  label: t("Roster file"),
  accept: ".csv,.tsv,.txt,.xlsx",
  hint: t("CSV or Excel. You can choose the columns next."),
};
const PASTED = { label: t("Or paste names, one a line"), rows: 5 };

export function importRoster() {
  const roster = upload(`${path}/roster`, { skip_entered: true });
  const view = (close) => [
    h(".stack", { hidden: roster.opened }, roster.form(FILE, PASTED)),
    roster.opened && reviewing(roster, close),
  ];
  openDialog(t("Import a roster"), view, { wide: true });
}

async function enter(roster, close) {
  const { entrants, added, team_column } = await roster.send();
  keepSlips(entrants);
  close();
  toast(
    team_column
      ? tn("{count} team entered.", "{count} teams entered.", added)
      : tn("{count} player entered.", "{count} players entered.", added),
  );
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
      button(tc("to the step before", "Back"), roster.back),
      preview?.added === 0 &&
        preview.team_column &&
        button(t("Add their people"), () => enter(roster, close), { class: "primary grow" }),
      preview?.added > 0 &&
        button(
          preview.team_column
            ? tn("Enter {count} team", "Enter {count} teams", preview.added)
            : tn("Enter {count} player", "Enter {count} players", preview.added),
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
    return heading ? t("“{name}”", { name: heading }) : t("column {letter}", { letter });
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
    h(
      "summary",
      titles.length
        ? t("Names from {columns}", { columns: listed(titles) })
        : t("Choose the column of names"),
    ),
    h(
      ".stack",
      firstRows(layout),
      h(
        ".fields",
        columnChooser(t("Name"), "name_column", layout, first, ["", t("Choose…")], (letter) =>
          join(letter),
        ),
        first &&
          layout.columns.length > 1 && [
            columnChooser(
              t("Followed by"),
              "second_column",
              layout,
              second,
              ["", tc("no second column", "Nothing")],
              (letter) => (letter ? join(first, letter, ...more) : join(first)),
            ),
            columnChooser(
              t("Division"),
              "division_column",
              layout,
              division,
              ["0", tc("column", "None")],
              (letter) => roster.look({ division_column: letter }),
            ),
            columnChooser(
              t("Team"),
              "team_column",
              layout,
              team,
              ["0", tc("column", "None")],
              (letter) => reread({ team_column: letter }),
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
  const shown = firstFew(
    entered.map(({ name }) => name),
    8,
  );
  return [
    h(
      "p",
      tn(
        "{count} name: {fresh} new, {members} already in the league.",
        "{count} names: {fresh} new, {members} already in the league.",
        added,
        { fresh: added - members, members },
      ),
    ),
    entered.length > 0 &&
      h(
        ".notice.small.stack",
        h("p", t("Already entered: {names}.", { names: named(shown) })),
        checkbox(t("Enter them again, as other people of the same names"), {
          checked: !roster.query.skip_entered,
          onchange: action(({ target }) => roster.look({ skip_entered: !target.checked })),
        }),
      ),
    remarks(warnings, "warn"),
    added > 0 &&
      h(
        "ul.list.boxed.wrapping",
        { tabindex: 0, "aria-label": t("Names") },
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
      button(
        t("This is {name}", { name: named(member.name) }),
        () => settle(`${row}:${member.id}`),
        {
          class: "small",
        },
      ),
    ),
    !isNew && button(t("Someone new"), () => settle(`${row}:new`), { class: "small quiet" }),
    settled.includes(`${row}:new`) && button(t("Undo"), () => settle(), { class: "small quiet" }),
    division && badge(named(division), "plain"),
    isNew ? badge(tc("person", "New")) : badge(t("Returning member"), "good"),
  );
}
