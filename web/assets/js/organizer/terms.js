// The form for a tournament's terms, new or changed.

import { FORMATS, TERMS } from "../public/wording.js";
import { api } from "../shell/api.js";
import { checkbox, field, valuesOf } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t, tc } from "../shell/language.js";
import { redraw } from "../shell/screen.js";
import { KIND_TITLES, ordinal } from "../shell/words.js";
import { calendar, calendarFrom, schedule } from "./calendar.js";
import { number, planFrom, playFields, starterDecks } from "./play-fields.js";
import { cutPlan, programmeFields } from "./programme-form.js";

const TIE_BREAKS = ["wins", "score_ratio", "opponents_points"];
const USUAL = {
  kind: "double_ditto",
  format: "rotation",
  rounds: 3,
  table_size: 4,
  weight: 1,
  ranking: "places",
  tie_breaks: TIE_BREAKS,
};
const RANKINGS = [
  ["places", tc("finishing positions", "Places")],
  ["score", t("Total score")],
];
const FORMAT_HINTS = {
  rotation: t("Players meet as many others as they can."),
  swiss: t("Players are seated by the standings."),
  room: t("Everyone plays the same card, and scores their average over all tables of that size."),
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

/** They start from `given`, which is being edited if it has an id. */
export function termsFields(given, choices) {
  const terms = { ...USUAL, ...given, starts_at: given.id && given.starts_at };
  const planIn = ({ kind, decks = starterDecks(kind, choices), settings, multiplier }) => ({
    kind,
    decks,
    settings,
    multiplier,
  });
  const plans = terms.programme?.map(planIn) ?? [];
  let usual = planIn(terms);
  let { kind, format } = terms;
  let cutting = Boolean(terms.cut);
  let varied = plans.length > 0;

  const changing = (keep) => (event) => {
    keep(event.target);
    redraw();
  };
  const onePlan = () => (kind === usual.kind ? usual : { kind });
  function vary({ checked, form: element }) {
    varied = checked;
    if (!varied || plans.length) return;
    const values = valuesOf(element);
    usual = planFrom(values, usual);
    plans.push(...Array(Math.min(Math.max(values.rounds, 1), 30)).fill(usual));
  }
  const basics = () => [
    field(t("Tournament name"), { maxlength: 40, name: "name", required: true, value: terms.name }),
    h(
      ".fields",
      !varied &&
        field(t("Game"), {
          name: "kind",
          options: Object.entries(KIND_TITLES),
          value: kind,
          disabled: Boolean(terms.id),
          onchange: changing((select) => (kind = select.value)),
        }),
      field(t("Format"), {
        name: "format",
        options: Object.entries(FORMATS),
        value: format,
        onchange: changing((select) => (format = select.value)),
      }),
      !varied && number(t("Rounds"), "rounds", terms.rounds, { max: 30, required: true }),
      number(t("Table size"), "table_size", terms.table_size, { required: true }),
      field(t("Ranked by"), { name: "ranking", options: RANKINGS, value: terms.ranking }),
    ),
    h("p.hint", FORMAT_HINTS[format]),
  ];
  const box = (label, name) => checkbox(label, { name, checked: terms[name] });
  const options = () =>
    h(
      "div",
      checkbox(t("Each round has its own game"), { checked: varied, onchange: changing(vary) }),
      box(t("Each entrant has a joker, which doubles one round"), "jokers"),
      box(t("Keep to one Scattergories list, with letters that do not repeat"), "same_list"),
      box(t("Players must check in"), "check_in"),
      checkbox(t("End with a cut and a final"), {
        checked: cutting,
        onchange: changing(({ checked }) => (cutting = checked)),
      }),
    );
  const cut = () => [
    h(
      ".fields",
      number(t("Players in the cut"), "size", terms.cut?.size ?? 4, { required: true }),
      number(t("Go on from each table"), "advance", terms.cut?.advance ?? 2, { required: true }),
    ),
    varied && cutPlan(usual, choices, Boolean(terms.id), (plan) => (usual = plan)),
  ];

  function played(values) {
    if (!varied) return { ...planFrom(values, usual), rounds: values.rounds, programme: [] };
    return { programme: plans, ...(cutting && { ...usual, multiplier: undefined }) };
  }

  return {
    read: (values) => ({ ...termsFrom(values), ...played(values), ...calendarFrom(values, terms) }),
    fields: () => [
      basics(),
      options(),
      varied && programmeFields(plans, terms.id ? terms.round : 0, choices),
      cutting && cut(),
      calendar(terms),
      format === "room" && schedule(terms.schedule),
      choices.seasons.length > 0 && season(terms, choices.seasons),
      !varied &&
        h(
          "details.inset",
          h("summary", t("Decks, length and clocks")),
          playFields(onePlan(), choices),
        ),
      tieBreaks(terms.tie_breaks),
    ],
  };
}

function season(terms, seasons) {
  const options = [["", tc("season", "None")], ...seasons.map(({ id, name }) => [id, name])];
  return h(
    ".fields",
    field(t("Season"), { name: "season", options, value: terms.season }),
    number(t("Weight in the season"), "weight", terms.weight, {
      min: 0,
      step: "any",
      required: true,
    }),
  );
}

function tieBreaks(order) {
  const options = [
    ...TIE_BREAKS.map((term) => [term, TERMS[term].title]),
    ["", tc("tie-break", "None")],
  ];
  const select = (_, index) =>
    // Translators: {nth} is “1st”, “2nd” or “3rd”.
    field(t("{nth} tie-break", { nth: ordinal(index + 1) }), {
      name: `tie_${index}`,
      options,
      value: order[index] ?? "",
    });
  return h(
    "details.inset",
    h("summary", t("Tie-breaks")),
    h(".fields.roomy", TIE_BREAKS.map(select)),
  );
}

function termsFrom(values) {
  const plain = [
    "name",
    "format",
    "table_size",
    "ranking",
    "jokers",
    "same_list",
    "check_in",
    "weight",
  ];
  const { size, advance } = values;
  return {
    ...Object.fromEntries(plain.map((name) => [name, values[name]])),
    cut: size ? { size, advance } : null,
    season: values.season || null,
    tie_breaks: TIE_BREAKS.map((_, index) => values[`tie_${index}`]).filter(Boolean),
  };
}
