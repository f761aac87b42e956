// The form for a tournament's terms, new or changed.

import { FORMATS, TERMS } from "../public/wording.js";
import { api } from "../shell/api.js";
import { checkbox, field, form, submit } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { named } from "../shell/parts.js";
import { redraw } from "../shell/screen.js";
import { count, KIND_TITLES, ordinal, turnName } from "../shell/words.js";
import { ticked } from "./asking.js";
import { calendar, calendarFrom, schedule } from "./calendar.js";

const TIE_BREAKS = ["wins", "score_ratio", "opponents_points"];
const USUAL = {
  kind: "double_ditto",
  format: "rotation",
  rounds: 3,
  table_size: 4,
  weight: 1,
  tie_breaks: TIE_BREAKS,
};
const FORMAT_HINTS = {
  rotation: "Players meet as many others as they can.",
  swiss: "Players are seated by the standings.",
  room: "Everyone plays the same card, and scores their average over all tables of that size.",
};
// Setting: [label, least, most]
const CLOCKS = {
  write_seconds: ["Writing", 1, 600],
  draw_seconds: ["Drawing", 0, 600],
  read_seconds: ["Reading", 0, 30],
  review_seconds: ["Review", 1, 600],
  vote_seconds: ["Voting", 1, 600],
  grace_seconds: ["Grace", 0, 5],
};

/** What the form offers to choose from. */
export async function choicesFor(league) {
  const [kinds, usable, own, seasons] = await Promise.all([
    api.all("/kinds"),
    api.all("/decks"), // with those of my other leagues, which this one cannot play
    api.all("/decks", { league }),
    api.all(`/leagues/${league}/seasons`),
  ]);
  return { kinds, decks: [...own, ...usable.filter((deck) => !deck.league)], seasons };
}

/** Returns the form's view. It starts from `given`, which is being edited if it has an id. */
export function termsForm(given, choices, verb, save) {
  const terms = { ...USUAL, ...given, starts_at: given.id && given.starts_at };
  let { kind, format } = terms;
  let cutting = Boolean(terms.cut);

  const changing = (keep) => (event) => {
    keep(event.target);
    redraw();
  };
  const basics = () => [
    field("Tournament name", { maxlength: 40, name: "name", required: true, value: terms.name }),
    h(
      ".fields",
      field("Game", {
        name: "kind",
        options: Object.entries(KIND_TITLES),
        value: kind,
        disabled: Boolean(terms.id),
        onchange: changing((select) => (kind = select.value)),
      }),
      field("Format", {
        name: "format",
        options: Object.entries(FORMATS),
        value: format,
        onchange: changing((select) => (format = select.value)),
      }),
      number("Rounds", "rounds", terms.rounds, { max: 30, required: true }),
      number("Table size", "table_size", terms.table_size, { required: true }),
    ),
    h("p.hint", FORMAT_HINTS[format]),
  ];
  const options = () =>
    h(
      "div",
      checkbox("Players must check in", {
        name: "check_in",
        checked: terms.check_in,
      }),
      checkbox("End with a cut and a final", {
        checked: cutting,
        onchange: changing((box) => (cutting = box.checked)),
      }),
    );
  const cut = () =>
    h(
      ".fields",
      number("Players in the cut", "size", terms.cut?.size ?? 4, { required: true }),
      number("Go on from each table", "advance", terms.cut?.advance ?? 2, { required: true }),
    );

  return (close) =>
    form(
      (values) => save({ ...termsFrom(values, terms), ...calendarFrom(values, terms) }, close),
      basics(),
      options(),
      cutting && cut(),
      calendar(terms),
      format === "room" && schedule(terms.schedule),
      choices.seasons.length > 0 && season(terms, choices.seasons),
      play(kind, kind === terms.kind ? terms : {}, choices),
      tieBreaks(terms.tie_breaks),
      submit(verb),
    );
}

function number(label, name, value, props = {}) {
  return field(label, { type: "number", min: 1, name, value, ...props });
}

function season(terms, seasons) {
  const options = [["", "None"], ...seasons.map(({ id, name }) => [id, name])];
  return h(
    ".fields",
    field("Season", { name: "season", options, value: terms.season }),
    number("Weight in the season", "weight", terms.weight, { min: 0, step: "any", required: true }),
  );
}

function play(kind, { id, settings, decks }, choices) {
  const { defaults } = choices.kinds.find(({ name }) => name === kind);
  const now = settings ?? defaults;
  const clock = ([name, [label, min, max]]) =>
    number(label, name, now[name], { min, max, placeholder: defaults[name] ?? "Auto" });
  return h(
    "details.inset",
    { key: kind },
    h("summary", "Decks, length and clocks"),
    h(
      ".stack",
      deckChoice(
        choices.decks.filter((deck) => deck.kind === kind),
        decks,
        Boolean(id),
      ),
      h(
        ".fields",
        number(`${turnName(kind)}s in a game`, "length", now.rounds, {
          max: 60,
          placeholder: "Usual",
        }),
        defaults.letters && field("Letters on the die", { name: "letters", value: now.letters }),
      ),
      defaults.letters &&
        checkbox("Extra points for alliteration", {
          name: "alliteration",
          checked: now.alliteration,
        }),
      defaults.letters &&
        checkbox("The first full sheet leaves everyone ten seconds", {
          name: "ten_second_rule",
          checked: now.ten_second_rule,
        }),
      h(
        "fieldset",
        h("legend", "Clocks, in seconds"),
        h(".fields", Object.entries(CLOCKS).map(clock)),
      ),
    ),
  );
}

function deckChoice(offered, inUse, editing) {
  const box = ({ id, name, card_count, starter, league }) =>
    checkbox(
      [
        named(name),
        h("span.hint", ` ${count(card_count, "card")}`, league && ", this league’s own"),
      ],
      { name: `deck:${id}`, checked: inUse?.includes(id) ?? starter },
    );
  // One that has since been archived must not drop out of a tournament unnoticed.
  const unlisted = editing ? inUse.filter((id) => !offered.some((deck) => deck.id === id)) : [];
  return h(
    "fieldset",
    h("legend", "Decks"),
    offered.filter((deck) => !deck.practice || inUse?.includes(deck.id)).map(box),
    unlisted.map((id) => checkbox("An archived deck", { name: `deck:${id}`, checked: true })),
  );
}

function tieBreaks(order) {
  const options = [...TIE_BREAKS.map((term) => [term, TERMS[term].title]), ["", "None"]];
  const select = (_, index) =>
    field(`${ordinal(index + 1)} tie-break`, {
      name: `tie_${index}`,
      options,
      value: order[index] ?? "",
    });
  return h("details.inset", h("summary", "Tie-breaks"), h(".fields.roomy", TIE_BREAKS.map(select)));
}

function termsFrom(values, before) {
  const { name, kind, format, rounds, table_size, check_in, weight, size, advance } = values;
  const decks = ticked(values, "deck");
  return {
    name,
    kind,
    format,
    rounds,
    table_size,
    check_in,
    weight,
    cut: size ? { size, advance } : null,
    season: values.season || null,
    decks: decks.length ? decks : undefined,
    tie_breaks: TIE_BREAKS.map((_, index) => values[`tie_${index}`]).filter(Boolean),
    settings: {
      ...(kind === before.kind && before.settings),
      ...Object.fromEntries(Object.keys(CLOCKS).map((clock) => [clock, values[clock]])),
      rounds: values.length,
      letters: values.letters || null,
      alliteration: values.alliteration,
      ten_second_rule: values.ten_second_rule,
    },
  };
}
