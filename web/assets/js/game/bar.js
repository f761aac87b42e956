// The strip that stays in view during a round: where we are, the letter and the clock.

import { rememberedTable } from "../entrant/seat.js";
import { countdown } from "../shell/countdown.js";
import { h } from "../shell/dom.js";
import { badge } from "../shell/parts.js";
import { turnName } from "../shell/words.js";

const DOING = { drawing: "Get ready", writing: "Write!", review: "The reveal", closed: "Done" };

export function roundName(game, round) {
  return round.tie_break
    ? `Tie-break ${round.number - game.rounds_total}`
    : `${turnName(game.kind)} ${round.number} of ${game.rounds_total}`;
}

export function roundBar({ game, writing }, ...extras) {
  const { round, settings } = game;
  const seconds = { drawing: settings.draw_seconds, writing: settings.write_seconds }[round.phase];
  const paused = game.status === "paused";
  const writingElsewhere = round.phase === "writing" && (!writing || round.sheet?.final);
  const busy = round.judging ? "Pens down!" : "Pens are busy";
  const doing = paused ? "Hold on" : writingElsewhere || round.judging ? busy : DOING[round.phase];
  const table = game.players && rememberedTable(game.id)?.table;
  return h(
    ".round-bar",
    { class: { timed: seconds } },
    h(
      ".row",
      round.letter &&
        h(
          "span.tile",
          { role: "img", "aria-label": `The letter is ${round.letter}` },
          round.letter,
        ),
      h(
        "h1.grow",
        h("span.eyebrow", table && `Table ${table} · `, roundName(game, round)),
        " ",
        h("span", doing),
      ),
      paused ? badge("Paused", "warn") : countdown(round.deadline, seconds),
    ),
    extras,
  );
}

export const promptCard = (text) => h("p.prompt-card", { dir: "auto" }, text);

/** The card in hand, or its list of categories, for someone with no sheet to fill in. */
export const prompts = ({ round }) =>
  round.letter
    ? h(
        "ol.card.rules",
        round.prompts.map((prompt) => h("li", prompt)),
      )
    : round.prompts.map(promptCard);
