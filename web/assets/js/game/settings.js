// The fields for a game's settings, when it is made and in its lobby.

import { checkbox, field, form, submit } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { turnName } from "../shell/words.js";
import { filterCoverage } from "./filter.js";
import { KINDS } from "./kinds.js";

export function changeSettings(table) {
  const { kind, settings, league_filter, language } = table.game;
  openDialog("Settings", (close) =>
    form(
      (values) =>
        table.send("put", "/settings", settingsFrom({ ...settings, ...values })).then(close),
      settingsFields(kind, { given: settings, filtered: league_filter, language }),
      submit("Save"),
    ),
  );
}

export const settingsFrom = ({ letters, ...settings }) => ({
  ...withPoints(settings),
  letters: letters?.trim() || null,
});

/** Gathers a form's three fields for points, if it has them. */
export const withPoints = ({
  only = undefined,
  unique = undefined,
  shared = undefined,
  ...rest
}) =>
  unique === undefined
    ? rest
    : { ...rest, points: { only, unique: unique ?? 1, shared: shared ?? 0 } };

export const numberField = (given, label, name, placeholder, min, max) =>
  field(label, {
    name,
    placeholder,
    min,
    max,
    value: given[name],
    type: "number",
    inputmode: "numeric",
  });

/** Scattergories' house rules. */
export function houseFields(given) {
  const { only, unique, shared } = given.points ?? {};
  const points = { only: only === unique ? undefined : only, unique, shared };
  return [
    h(
      ".pair",
      numberField(points, "Points if unique", "unique", 1, 0, 100),
      numberField(points, "Points if shared", "shared", 0, 0, 100),
      numberField(points, "If the only answer", "only", "As unique", 0, 100),
    ),
    h(
      "div",
      checkbox("Alliteration scores extra", {
        name: "alliteration",
        checked: given.alliteration ?? false,
      }),
      checkbox("Stop: the first full sheet cuts the clock", {
        name: "ten_second_rule",
        checked: given.ten_second_rule ?? false,
      }),
    ),
    numberField(given, "Seconds after Stop", "stop_seconds", 10, 0, 60),
  ];
}

export const leagueFilter = () =>
  checkbox("Family filter: the league keeps it on", {
    key: "fixed",
    checked: true,
    disabled: true,
  });

/** In a `room`, the host draws and closes each card unless a time is given. */
export function settingsFields(
  kind,
  { given = {}, room = false, filtered = false, language, more } = {},
) {
  const { lettered, usualRounds, writeSeconds } = KINDS[kind];
  const number = (...what) => numberField(given, ...what);
  const box = (label, name, usual = false) =>
    checkbox(label, { name, checked: given[name] ?? usual });
  return [
    h(
      ".pair",
      number(`${turnName(kind)}s`, "rounds", room && !lettered ? 12 : usualRounds, 1, 60),
      number("Seconds to write", "write_seconds", writeSeconds, 1, 600),
    ),
    filtered
      ? leagueFilter()
      : box("Family filter: keep rude names and answers off screens", "family_filter"),
    filterCoverage(language),
    h(
      "details",
      h("summary", "More settings"),
      h(
        ".stack",
        h(
          ".pair",
          number("Seconds to draw", "draw_seconds", room ? "Host" : 20, 0, 600),
          number("Seconds to read", "read_seconds", 3, 0, 30),
          number("Seconds to review", "review_seconds", room ? "Host" : "Auto", 1, 600),
          number("Seconds to vote", "vote_seconds", 30, 1, 600),
          room && number("Score as tables of", "table_size", "Auto", 2, 2000),
        ),
        lettered &&
          field("Letters on the die", {
            name: "letters",
            value: given.letters,
            maxlength: 200,
            placeholder: "ABCDEFGHIJKLMNOPRSTW",
            autocomplete: "off",
            autocapitalize: "characters",
          }),
        lettered && houseFields(given),
        h("div", box("People can join late", "late_join", true), more),
      ),
    ),
  ];
}
