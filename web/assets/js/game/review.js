// The reveal: reading the answers, disputing them, and saying that I am ready.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t, tn } from "../shell/language.js";
import { answerBoard } from "./answers.js";
import { roundBar } from "./bar.js";
import { disputeControls, suggestionsFor } from "./disputes.js";
import { kindOf } from "./kinds.js";
import { rollCall } from "./people.js";
import { myPoints, roundPoints } from "./points.js";
import { challengeCard } from "./votes.js";

export function review(table) {
  const { game, me } = table;
  const { round } = game;
  const { lettered } = kindOf(game);
  const key = `review ${round.number}`;
  if (!round.prompts.length) return h(".stack.screen", { key }, roundBar(table));
  const votes = round.challenges.filter(({ result }) => !result);
  return h(
    ".stack.screen",
    { key },
    roundBar(table, lettered && categoryJumps(game)),
    table.writing &&
      lettered &&
      h(
        "p.hint",
        t(
          "Two answers mean the same? Tap one, then “Ditto!” beside the other. Doubt one? Tap its flag.",
        ),
      ),
    answerBoard(game, round, me, disputeControls(table)),
    table.writing &&
      !lettered &&
      h("p.hint", t("Two answers mean the same? Tap one, then “Ditto!” beside the other.")),
    h("section.card", h("h2", t("As it stands")), roundPoints(game, round, me, { totals: null })),
    (votes.length > 0 || table.voting) &&
      h(
        ".dock",
        votes.map((challenge) => challengeCard(table, challenge)),
        !votes.length && readiness(table),
      ),
  );
}

function categoryJumps(game) {
  const jump = (prompt) => {
    const section = document.getElementById(`category-${prompt}`);
    section.scrollIntoView();
    section.focus({ preventScroll: true });
  };
  return h(
    "nav.jumps",
    { "aria-label": t("Categories") },
    game.round.prompts.map((text, prompt) => {
      const doubtful = suggestionsFor(game, prompt).length > 0;
      const label = `${prompt + 1}: ${doubtful ? t("{category}, with a possible ditto", { category: text }) : text}`;
      return h(
        "button",
        { type: "button", class: { doubtful }, "aria-label": label, onclick: () => jump(prompt) },
        prompt + 1,
      );
    }),
  );
}

function readiness(table) {
  const { game, me } = table;
  const { round } = game;
  const ready = round.ready.includes(me.id);
  const voters = game.players.filter(
    ({ id, silent }) =>
      round.ready.includes(id) || (!silent && (round.tie_break || round.writers.includes(id))),
  );
  return h(
    ".row",
    table.writing && myPoints(round.points[me.id] ?? 0),
    h(
      ".grow",
      rollCall(
        game,
        voters.map(({ id }) => id),
        round.ready,
        (count, total) =>
          tn("{count} of {total} ready", "{count} of {total} ready", count, { total }),
      ),
    ),
    button(
      ready ? [icon("check"), t("Ready")] : t("I’m ready"),
      () => table.inRound("post", "/ready"),
      {
        class: "primary",
        "aria-disabled": ready || game.status === "paused",
      },
    ),
  );
}
