// Sorting a round's answers into the groups that its standing dittos make.

import { kindOf } from "./kinds.js";

export const answerIn = (round, id) => round.answers.find((answer) => answer.id === id);
export const promptOf = (game, answer) => (kindOf(game).lettered ? answer.slot : 0);

/** An answer that was void as written. A repeat within a group is known by its ditto. */
export function isVoid(round, answer) {
  const linked = round.dittos.some((ditto) => [ditto.answer, ditto.matches].includes(answer.id));
  return answer.outcome === "wrong_letter" || (answer.outcome === "repeated" && !linked);
}

/**
 * One prompt's groups in reading order. Each has its `wordings`, which are lists of identical
 * answers, and the `dittos` between them. One that was overturned is shown with its first answer.
 */
export function groupsFor(game, round, prompt) {
  const answers = round.answers.filter((answer) => promptOf(game, answer) === prompt);
  const standing = round.dittos.filter((ditto) => ditto.status !== "overturned");
  const identical = standing.filter((ditto) => ditto.reason === "identical");
  return joined(answers, standing).map((members) => ({
    id: members[0].id,
    answers: members,
    wordings: joined(members, identical),
    dittos: round.dittos.filter(
      (ditto) => ditto.reason !== "identical" && members.some(({ id }) => id === ditto.answer),
    ),
  }));
}

function joined(answers, dittos) {
  const label = new Map(answers.map(({ id }) => [id, id]));
  for (const { answer, matches } of dittos) {
    const [from, to] = [label.get(answer), label.get(matches)];
    if (from && to) for (const [id, old] of label) if (old === from) label.set(id, to);
  }
  return [...new Set(label.values())].map((group) =>
    answers.filter(({ id }) => label.get(id) === group),
  );
}
