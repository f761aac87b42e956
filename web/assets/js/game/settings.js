// The fields for a game's settings, when it is made and in its lobby.

import { checkbox, field, form, submit } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { t, tc } from "../shell/language.js";
import { filterCoverage } from "./filter.js";
import { KINDS } from "./kinds.js";

const AUTO = tc("a setting left to the game", "Auto");

export function changeSettings(table) {
  const { kind, settings, league_filter, language } = table.game;
  openDialog(t("Settings"), (close) =>
    form(
      (values) =>
        table.send("put", "/settings", settingsFrom({ ...settings, ...values })).then(close),
      settingsFields(kind, { given: settings, filtered: league_filter, language }),
      submit(t("Save")),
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
      numberField(points, t("Points if unique"), "unique", 1, 0, 100),
      numberField(points, t("Points if shared"), "shared", 0, 0, 100),
      numberField(points, t("If the only answer"), "only", t("As unique"), 0, 100),
    ),
    h(
      "div",
      checkbox(t("Alliteration scores extra"), {
        name: "alliteration",
        checked: given.alliteration ?? false,
      }),
      checkbox(t("Stop: the first full sheet cuts the clock"), {
        name: "ten_second_rule",
        checked: given.ten_second_rule ?? false,
      }),
    ),
    numberField(given, t("Seconds after Stop"), "stop_seconds", 10, 0, 60),
  ];
}

export const leagueFilter = () =>
  checkbox(t("Family filter: the league keeps it on"), {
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
      number(
        lettered ? t("Letters") : t("Cards"),
        "rounds",
        room && !lettered ? 12 : usualRounds,
        1,
        60,
      ),
      number(t("Seconds to write"), "write_seconds", writeSeconds, 1, 600),
    ),
    filtered
      ? leagueFilter()
      : box(t("Family filter: keep rude names and answers off screens"), "family_filter"),
    filterCoverage(language),
    h(
      "details",
      h("summary", t("More settings")),
      h(
        ".stack",
        h(
          ".pair",
          number(t("Seconds to draw"), "draw_seconds", room ? tc("noun", "Host") : 20, 0, 600),
          number(t("Seconds to read"), "read_seconds", 3, 0, 30),
          number(
            t("Seconds to review"),
            "review_seconds",
            room ? tc("noun", "Host") : AUTO,
            1,
            600,
          ),
          number(t("Seconds to vote"), "vote_seconds", 30, 1, 600),
          room && number(t("Score as tables of"), "table_size", AUTO, 2, 2000),
        ),
        lettered &&
          field(t("Letters on the die"), {
            name: "letters",
            value: given.letters,
            maxlength: 200,
            placeholder: (language ?? "en").startsWith("en") ? "ABCDEFGHIJKLMNOPRSTW" : AUTO,
            lang: language,
            autocomplete: "off",
            autocapitalize: "characters",
          }),
        lettered && houseFields(given),
        h("div", box(t("People can join late"), "late_join", true), more),
      ),
    ),
  ];
}
