// A round's revealed answers, with those that match crossed off together.

import { written } from "../shell/deck-language.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/language.js";
import { badge, named } from "../shell/parts.js";
import { listed } from "../shell/words.js";
import { promptCard } from "./bar.js";
import { answerIn, groupsFor } from "./groups.js";
import { hasHousePoints } from "./house-rules.js";
import { kindOf } from "./kinds.js";
import { face, nameIn } from "./people.js";
import { likeness, outcomeOf, quoted, textOf, VOTE_RULES } from "./reasons.js";

const NO_CONTROLS = {
  wording: (copies, group, content) => h(".wording", content),
  ditto() {},
  prompt() {},
};

export const answersAsClosed = (game, round, me) => answerBoard(game, round, me, NO_CONTROLS);

/** `controls` adds what a player can do to each wording, ditto and prompt. */
export function answerBoard(game, round, me, controls) {
  const view = { game, round, me, controls };
  if (!kindOf(game).lettered) {
    return h(".stack", round.prompts.map(promptCard), controls.prompt(0), groupList(view, 0));
  }
  return h(
    ".stack",
    round.prompts.map((text, prompt) =>
      h(
        "section.category.stack.tight",
        { id: `category-${prompt}`, tabindex: -1 },
        h("h2", h("span.ordinal", prompt + 1), " ", written(text)),
        groupList(view, prompt),
        controls.prompt(prompt),
      ),
    ),
  );
}

function groupList(view, prompt) {
  const groups = groupsFor(view.game, view.round, prompt);
  if (!groups.length) return h("p.muted.small", t("Nobody had an answer."));
  // Matches are the news in Double Ditto. In Scattergories, answers keep their reading order.
  if (!kindOf(view.game).lettered) groups.sort((a, b) => b.answers.length - a.answers.length);
  return h(
    "ul.groups",
    groups.map((group) =>
      h(
        "li.group",
        { key: group.id, class: { matched: new Set(group.answers.map((a) => a.player)).size > 1 } },
        group.wordings.map((copies) => wording(view, copies, group)),
        group.dittos.map((ditto) => dittoNote(view, ditto)),
      ),
    ),
  );
}

function wording({ game, round, me, controls }, copies, group) {
  const [first] = copies;
  const authors = [...new Set(copies.map(({ player }) => player))];
  const [label, tone] = outcomeOf(first);
  const vote = round.challenges.find(({ answer }) => copies.some(({ id }) => id === answer));
  const content = [
    h(
      "span.faces",
      authors.slice(0, 3).map((id) => face(game, id)),
    ),
    h(
      "span.grow",
      h("span.answer", { class: first.outcome }, written(textOf(first))),
      " ",
      h(
        "span.authors",
        authors.map((id, n) => [
          n > 0 && ", ",
          id === me?.id ? h("strong", t("You")) : named(nameIn(game, id)),
        ]),
      ),
    ),
    " ",
    first.doubt && first.outcome !== "rejected" && badge(t("Doubted"), "warn"),
    badge(
      first.outcome === "unique" && !hasHousePoints(game.settings) ? `+${first.worth}` : label,
      tone,
    ),
  ];
  return h(
    "div",
    { key: first.id },
    controls.wording(copies, group, content),
    vote && h("p.note", verdict(game, vote)),
  );
}

function dittoNote({ game, round, controls }, ditto) {
  const [one, other] = [ditto.answer, ditto.matches].map((id) => quoted(answerIn(round, id)));
  const vote = round.challenges.find((challenge) => challenge.ditto === ditto.id);
  const why = ditto.by ? t("{name} called it", { name: nameIn(game, ditto.by) }) : likeness(ditto);
  const ruled = ["upheld", "overturned"].includes(ditto.status) && vote?.result !== ditto.status;
  return h(
    ".note.row",
    { key: ditto.id },
    h(
      "p.grow",
      `${one} ${ditto.status === "overturned" ? "≠" : "="} ${other}: `,
      ruled ? t("the referee’s ruling.") : vote ? verdict(game, vote) : `${why}.`,
    ),
    controls.ditto(ditto),
  );
}

function verdict(game, { by, result, ballots, decided_by }) {
  if (!result) return t("{name} challenged it. The table is voting.", { name: nameIn(game, by) });
  const side = (accept) =>
    listed(
      Object.keys(ballots)
        .filter((id) => ballots[id] === accept)
        .map((id) => nameIn(game, id)),
    );
  return [
    result === "upheld" ? t("Upheld.") : t("Voted down."),
    side(true) && t("For: {names}.", { names: side(true) }),
    side(false) && t("Against: {names}.", { names: side(false) }),
    VOTE_RULES[decided_by],
  ]
    .filter(Boolean)
    .join(" ");
}
