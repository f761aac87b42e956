// Calling a ditto and challenging: the controls that the review adds to the answers.

import { action, button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t, tc } from "../shell/language.js";
import { listed } from "../shell/words.js";
import { answerIn, isVoid, promptOf } from "./groups.js";
import { kindOf } from "./kinds.js";
import { likeness, quoted } from "./reasons.js";

/** The id of the answer that was tapped first, on the way to calling a ditto. */
let picked = null;

export function disputeControls(table) {
  const { game } = table;
  const { round } = game;
  const allowed = table.writing && game.status === "playing";
  const held = answerIn(round, picked);

  const declare = async (answer, matches) => {
    picked = null;
    await table.inRound("post", "/dittos", { answer, matches });
  };
  const challenge = (subject, spoken, label) =>
    button(label, () => table.inRound("post", "/challenges", subject), {
      class: "quiet small danger",
      "aria-label": spoken,
      title: tc("verb", "Challenge"),
    });

  function besideWording(copies, group) {
    const [first] = copies;
    if (held && promptOf(game, held) === promptOf(game, first) && !group.answers.includes(held)) {
      const match = copies.find(({ player }) => player !== held.player);
      const label = t("Ditto! {answers}", { answers: listed([held, first].map(quoted)) });
      return (
        match &&
        button(t("Ditto!"), () => declare(held.id, match.id), {
          key: "ditto",
          class: "sunny small",
          "aria-label": label,
        })
      );
    }
    const disputed = round.challenges.some(({ answer }) => copies.some(({ id }) => id === answer));
    return (
      kindOf(game).lettered &&
      !disputed &&
      challenge(
        { answer: first.id },
        t("Challenge {answer}", { answer: quoted(first) }),
        icon("flag"),
      )
    );
  }

  return {
    wording(copies, group, content) {
      const [first] = copies;
      if (!allowed || isVoid(round, first) || first.outcome === "rejected")
        return h(".row", h(".wording", content));
      const onclick = action(() => (picked = held === first ? null : first.id));
      return h(
        ".row",
        h("button.wording", { type: "button", onclick, "aria-pressed": held === first }, content),
        besideWording(copies, group),
      );
    },

    ditto(ditto) {
      const spoken = t("Challenge the ditto of {answers}", { answers: pair(round, ditto) });
      return (
        allowed &&
        ditto.status === "standing" &&
        challenge({ ditto: ditto.id }, spoken, [icon("flag"), tc("verb", "Challenge")])
      );
    },

    prompt: (prompt) =>
      suggestionsFor(game, prompt).map((suggestion) => {
        const both = pair(round, suggestion);
        return h(
          ".suggestion.row",
          { key: `${suggestion.answer} ${suggestion.matches}` },
          h(
            "p.grow",
            h("strong", t("{question}?", { question: both })),
            " ",
            h("span.small", likeness(suggestion)),
          ),
          allowed &&
            button(t("Ditto!"), () => declare(suggestion.answer, suggestion.matches), {
              class: "sunny small",
              "aria-label": t("Ditto! {answers}", { answers: both }),
            }),
        );
      }),
  };
}

export function suggestionsFor(game, prompt) {
  const { round } = game;
  return round.suggestions.filter(
    ({ answer }) => promptOf(game, answerIn(round, answer)) === prompt,
  );
}

const pair = (round, { answer, matches }) =>
  listed([answer, matches].map((id) => quoted(answerIn(round, id))));
