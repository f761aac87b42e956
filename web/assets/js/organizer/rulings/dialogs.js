// Making, changing and taking back a ruling for every table. Each shows its effect first.

import { api } from "../../shell/api.js";
import { field } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { t, tc, tn } from "../../shell/language.js";
import { named } from "../../shell/parts.js";
import { redraw } from "../../shell/screen.js";
import { listed } from "../../shell/words.js";
import { change, changesTable, correctionForm, movesTable } from "../desk/correction.js";
import { cardTitle, isPair, onCard, quoted, verdict, verdictWords } from "./wording.js";

const WAYS = {
  match: t("Two answers match"),
  differ: t("Two answers differ"),
  stands: t("An answer stands"),
  void: t("An answer is void"),
};

const reason = () => field(t("Reason"), { name: "reason", required: true, maxlength: 500 });
const answer = (label, name) => field(label, { name, required: true, autocomplete: "off" });

/** On a pair or an answer from one of the lists. `path` is the round's. */
export function ruleOn(path, subject, way) {
  const { round, slot, a, b, answer } = subject;
  const body = { round, slot, ...(isPair(subject) ? { a, b } : { answer }) };
  previewed(
    t("Rule for every table"),
    t("Make the ruling"),
    () => [h("p", quoted(subject), " · ", verdictWords(subject, way)), about(subject)],
    (values, options) =>
      api.post(`${path}/rulings`, { ...body, ...verdict(subject, way), ...values }, options),
  );
}

/** On any texts. `cards` are those that some table has drawn. */
export function ruleFreely(path, cards) {
  let way = "match";
  let card = cards.findLast(({ revealed }) => revealed) ?? cards[0];
  const pair = () => ["match", "differ"].includes(way);
  const title = ({ round, letter, prompts }) =>
    [cardTitle(round), letter ?? prompts[0]].filter(Boolean).join(": ");

  const fields = () => [
    field(tc("label of the card that a ruling is about", "On"), {
      name: "round",
      options: cards.map((each) => [each.round, title(each)]),
      value: card.round,
      onchange({ target }) {
        card = cards[target.selectedIndex];
        redraw();
      },
    }),
    card.prompts.length > 1 &&
      field(t("Category"), {
        name: "slot",
        options: [...card.prompts.entries(), ["", t("Every category")]],
      }),
    field(t("Ruling"), {
      name: "way",
      options: Object.entries(WAYS),
      onchange({ target }) {
        way = target.value;
        redraw();
      },
    }),
    pair()
      ? [answer(t("One answer"), "a"), answer(t("The other"), "b")]
      : answer(t("Answer"), "answer"),
  ];
  previewed(t("Rule for every table"), t("Make the ruling"), fields, (values, options) => {
    const { way, round, slot, ...texts } = values;
    const holding = verdict(texts, ["match", "stands"].includes(way));
    const body = { round: Number(round), slot: slot ? Number(slot) : null, ...texts, ...holding };
    return api.post(`${path}/rulings`, body, options);
  });
}

export function takeBack(path, ruling) {
  previewed(
    t("Take the ruling back"),
    t("Take it back"),
    () => [
      h("p", t("Each table goes back to its own word on {answers}.", { answers: quoted(ruling) })),
      about(ruling),
    ],
    (values, options) => api.post(`${path}/rulings/${ruling.id}/withdraw`, values, options),
  );
}

const about = (subject) => h("p.hint", onCard(subject));

function previewed(title, verb, fields, send) {
  const view = correctionForm(send, { effect, verb, said: t("Every table follows it.") });
  openDialog(title, (close) => view([fields(), reason()], close));
}

function effect({ hidden, tables, yet_to_reveal, by_hand, moves, names }) {
  if (hidden) return h("p", t("You are playing in this round, so its effect is not shown."));
  const changed = tables.filter(({ points }) => points.length);
  const points = changed.flatMap(({ number, points }) =>
    points.map(({ player, before, after }) => [
      named(names[player]),
      number,
      change(before, after),
    ]),
  );
  return [
    h(
      "h3",
      changed.length
        ? tn("Points change at {count} table", "Points change at {count} tables", changed.length)
        : t("No points change"),
    ),
    !tables.length && h("p", t("No table that has revealed this card would have to change.")),
    yet_to_reveal > 0 &&
      h(
        "p",
        tn(
          "{count} table will follow it at the reveal.",
          "{count} tables will follow it at the reveal.",
          yet_to_reveal,
        ),
      ),
    by_hand.length > 0 &&
      h(
        "p",
        tn(
          "Tell table {numbers} yourself: it cannot reach paper.",
          "Tell tables {numbers} yourself: it cannot reach paper.",
          by_hand.length,
          { numbers: listed(by_hand.map(String)) },
        ),
      ),
    changesTable([t("Table"), t("On this card")], points),
    moves.length > 0 &&
      h(
        "h3",
        tn(
          "{count} player would move in the standings",
          "{count} players would move in the standings",
          moves.length,
        ),
      ),
    movesTable(moves, names),
  ];
}
