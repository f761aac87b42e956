// The strip that stays in view during a round: where we are, the letter and the clock.

import { rememberedTable } from "../entrant/seat.js";
import { countdown } from "../shell/countdown.js";
import { inDeck, written } from "../shell/deck-language.js";
import { h } from "../shell/dom.js";
import { t, tc } from "../shell/language.js";
import { badge } from "../shell/parts.js";
import { turnOf } from "../shell/words.js";

const DOING = {
  drawing: t("Get ready"),
  writing: t("Write!"),
  review: t("The reveal"),
  closed: tc("round", "Done"),
};

export function roundName(game, round) {
  return round.tie_break
    ? t("Tie-break {number}", { number: round.number - game.rounds_total })
    : turnOf(game.kind, round.number, game.rounds_total);
}

export function roundBar({ game, writing }, ...extras) {
  const { round, settings } = game;
  const seconds = { drawing: settings.draw_seconds, writing: settings.write_seconds }[round.phase];
  const paused = game.status === "paused";
  const writingElsewhere = round.phase === "writing" && (!writing || round.sheet?.final);
  const busy = round.judging ? t("Pens down!") : t("Pens are busy");
  const doing = paused
    ? t("Hold on")
    : writingElsewhere || round.judging
      ? busy
      : DOING[round.phase];
  const table = game.players && rememberedTable(game.id)?.table;
  return h(
    ".round-bar",
    { class: { timed: seconds } },
    h(
      ".row",
      round.letter &&
        h(
          "span.tile",
          { role: "img", "aria-label": t("The letter is {letter}", { letter: round.letter }) },
          written(round.letter),
        ),
      h(
        "h1.grow",
        h(
          "span.eyebrow",
          table && `${t("Table {number}", { number: table })} · `,
          roundName(game, round),
        ),
        " ",
        h("span", doing),
      ),
      paused ? badge(t("Paused"), "warn") : countdown(round.deadline, seconds),
    ),
    extras,
  );
}

export const promptCard = (text) => h("p.prompt-card", inDeck(), text);

/** The card in hand, or its list of categories, for someone with no sheet to fill in. */
export const prompts = ({ round }) =>
  round.letter
    ? h(
        "ol.card.rules",
        inDeck(),
        round.prompts.map((prompt) => h("li", prompt)),
      )
    : round.prompts.map(promptCard);
