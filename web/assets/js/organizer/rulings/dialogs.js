// Making, changing and taking back a ruling for every table. Each shows its effect first.

import { api } from "../../shell/api.js";
import { field } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { named } from "../../shell/parts.js";
import { redraw } from "../../shell/screen.js";
import { count } from "../../shell/words.js";
import { change, changesTable, correctionForm, movesTable } from "../desk/correction.js";
import { cardTitle, isPair, onCard, quoted, tableList, verdict, verdictWords } from "./wording.js";

const WAYS = {
  match: "Two answers match",
  differ: "Two answers differ",
  stands: "An answer stands",
  void: "An answer is void",
};

const reason = () => field("Reason", { name: "reason", required: true, maxlength: 500 });
const answer = (label, name) => field(label, { name, required: true, autocomplete: "off" });

/** On a pair or an answer from one of the lists. `path` is the round's. */
export function ruleOn(path, subject, way) {
  const { round, slot, a, b, answer } = subject;
  const body = { round, slot, ...(isPair(subject) ? { a, b } : { answer }) };
  previewed(
    "Rule for every table",
    "Make the ruling",
    () => [
      h("p", quoted(subject), `: ${verdictWords(subject, way).toLowerCase()}.`),
      about(subject),
    ],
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
    field("On", {
      name: "round",
      options: cards.map((each) => [each.round, title(each)]),
      value: card.round,
      onchange({ target }) {
        card = cards[target.selectedIndex];
        redraw();
      },
    }),
    card.prompts.length > 1 &&
      field("Category", {
        name: "slot",
        options: [...card.prompts.entries(), ["", "Every category"]],
      }),
    field("Ruling", {
      name: "way",
      options: Object.entries(WAYS),
      onchange({ target }) {
        way = target.value;
        redraw();
      },
    }),
    pair() ? [answer("One answer", "a"), answer("The other", "b")] : answer("Answer", "answer"),
  ];
  previewed("Rule for every table", "Make the ruling", fields, (values, options) => {
    const { way, round, slot, ...texts } = values;
    const holding = verdict(texts, ["match", "stands"].includes(way));
    const body = { round: Number(round), slot: slot ? Number(slot) : null, ...texts, ...holding };
    return api.post(`${path}/rulings`, body, options);
  });
}

export function takeBack(path, ruling) {
  previewed(
    "Take the ruling back",
    "Take it back",
    () => [h("p", "Each table goes back to its own word on ", quoted(ruling), "."), about(ruling)],
    (values, options) => api.post(`${path}/rulings/${ruling.id}/withdraw`, values, options),
  );
}

const about = (subject) => h("p.hint", onCard(subject));

function previewed(title, verb, fields, send) {
  const view = correctionForm(send, { effect, verb, said: "Every table follows it." });
  openDialog(title, (close) => view([fields(), reason()], close));
}

function effect({ hidden, tables, yet_to_reveal, by_hand, moves, names }) {
  if (hidden) return h("p", "You are playing in this round, so its effect is not shown.");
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
      changed.length ? `Points change at ${count(changed.length, "table")}` : "No points change",
    ),
    !tables.length && h("p", "No table that has revealed this card would have to change."),
    yet_to_reveal > 0 && h("p", `${count(yet_to_reveal, "table")} will follow it at the reveal.`),
    by_hand.length > 0 && h("p", `Tell ${tableList(by_hand)} yourself: it cannot reach paper.`),
    changesTable(["Table", "On this card"], points),
    moves.length > 0 && h("h3", `${count(moves.length, "player")} would move in the standings`),
    movesTable(moves, names),
  ];
}
