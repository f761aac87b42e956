// A revealed card on a player's phone: my answers, what they are worth, and disputing them.

import { promptCard, roundBar } from "../game/bar.js";
import { kindOf } from "../game/kinds.js";
import { myPoints } from "../game/points.js";
import { DOUBTS, outcomeOf, question, quote } from "../game/reasons.js";
import { voteCard } from "../game/votes.js";
import { button } from "../shell/controls.js";
import { inDeck, written } from "../shell/deck-language.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { figure, t, tc, tn } from "../shell/language.js";
import { badge } from "../shell/parts.js";
import { toast } from "../shell/toasts.js";
import { dayAndTime, ordinal } from "../shell/words.js";
import { cardChooser, shownRound } from "./cards.js";
import { browseGroups } from "./groups.js";
import { juryHand, verdictButton, whyItFell } from "./jury.js";
import { ruleOnGroups } from "./queue.js";
import { bars, onPrompt, subject } from "./parts.js";

export function review(room) {
  const { game, me } = room;
  const round = shownRound(room);
  return h(
    ".stack.screen",
    { key: `review ${game.round.number}` },
    room.ownPace
      ? [
          h("h1", t("The answers are in")),
          h(
            "p.notice",
            t("You can judge, claim and appeal until {time}.", {
              time: dayAndTime(game.review_until),
            }),
          ),
          cardChooser(room),
        ]
      : roundBar(room),
    juryHand(room, round),
    appealsOn(room, round),
    revealedCard(room, round),
    me &&
      h(
        ".dock",
        round.votes.map((vote) =>
          voteCard(room, round, vote, `/rounds/${round.number}/votes/${vote.id}`),
        ),
        verdictButton(room, round),
        h(
          ".row.spread",
          myPoints(figure(round.points ?? 0)),
          h(
            "p",
            t("{place} of {total}", { place: h("b", ordinal(me.place)), total: game.player_count }),
            " · ",
            t("{points} in all", { points: me.score }),
          ),
        ),
      ),
  );
}

export function revealedCard(room, round) {
  const { lettered } = kindOf(room.game);
  const showAll = room.ended && room.hosting ? ruleOnGroups : browse;
  const prompt = (text, slot) => {
    const mine = round.answers.filter((answer) => !lettered || answer.slot === slot);
    const largest = onPrompt(round.groups, slot).slice(0, lettered ? 3 : 6);
    return h(
      "section.stack.tight",
      { key: slot, class: lettered ? "card" : "" },
      lettered ? h("h2", h("span.ordinal", slot + 1), " ", written(text)) : promptCard(text),
      room.me &&
        (mine.length
          ? mine.map((answer) => myAnswer(room, round, slot, answer))
          : h("p.muted", t("You had no answer."))),
      onPrompt(round.claims, slot).map(myClaim),
      bars(largest),
      button(t("All answers"), () => void showAll(room, round, slot), {
        class: "quiet small",
        "aria-label": t("All answers to {prompt}", { prompt: text }),
      }),
    );
  };
  return [
    room.ownPace && round.letter && h("p.center", h("span.tile", inDeck(), round.letter)),
    round.prompts.map(prompt),
  ];
}

function worth(answer, writers, lettered, { shared }) {
  if (answer.struck_out) return whyItFell(answer.struck_out);
  if (!["ditto", "unmatched", "unique", "duplicate"].includes(answer.outcome))
    return t("It scores nothing.");
  if (answer.count === 1)
    return lettered ? t("Nobody else said it, so it scores.") : t("Nobody else said it.");

  const said = { number: answer.count, total: writers, answer: quote(answer.group) };
  if (lettered && shared)
    return t(
      "{number} of {total} said {answer}: it scores {points} at a table where it is shared.",
      { ...said, points: shared },
    );
  if (!answer.chance) return t("{number} of {total} said {answer}: it scores nothing.", said);
  // In a room of one table, an answer scores or it does not.
  if (answer.chance >= 1)
    return lettered
      ? t("{number} of {total} said {answer}: it scores.", said)
      : t("{number} of {total} said {answer}: a ditto.", said);
  const tables = Math.round(answer.chance * 100);
  return lettered
    ? tn(
        "{number} of {total} said {answer}: it scores at {count} table in 100.",
        "{number} of {total} said {answer}: it scores at {count} tables in 100.",
        tables,
        said,
      )
    : tn(
        "{number} of {total} said {answer}: a ditto at {count} table in 100.",
        "{number} of {total} said {answer}: a ditto at {count} tables in 100.",
        tables,
        said,
      );
}

const ANSWERED = {
  // Translators: this, “Refused” and “Waiting” are said of a claim or an appeal
  granted: [t("Granted"), "good"],
  refused: [t("Refused"), "bad"],
  waiting: [t("Waiting"), "plain"],
};

/** Above the list, where the one appeal of a card is not missed. */
function appealsOn(room, { number, answers, appeal }) {
  const line = ({ slot, text, struck_out }) =>
    h(
      "li",
      { key: slot },
      h(".grow", h("b", written(text)), struck_out && h("p.small", whyItFell(struck_out))),
      appeal
        ? appeal.slot === slot && badge(...ANSWERED[appeal.status])
        : button(
            tc("verb", "Appeal"),
            () => room.send("post", `/rounds/${number}/appeals`, { slot }),
            {
              class: "small",
              "aria-label": t("Appeal for {answer}", { answer: text }),
            },
          ),
    );
  const fallen = answers.filter(({ slot, struck_out }) => struck_out || slot === appeal?.slot);
  return (
    fallen.length > 0 &&
    h(
      "section.card",
      h("h2", t("Struck out by the jury")),
      !appeal && h("p.hint", t("You may appeal to the host for one.")),
      h("ul.list", fallen.map(line)),
    )
  );
}

const myClaim = ({ texts, status }) =>
  h(
    "p.small",
    t("Your claim: {question}", { question: question(texts) }),
    " ",
    badge(...ANSWERED[status]),
  );

function myAnswer(room, round, slot, answer) {
  const { lettered } = kindOf(room.game);
  const claim = (texts, holds) => makeClaim(room, round, { slot, texts }, holds);
  const counts =
    answer.chance > 0 || answer.outcome === "unmatched" || answer.outcome === "duplicate";
  const small = { class: "small" };
  return h(
    ".mine.stack.tight",
    { key: answer.slot },
    h(".row", h("b.grow.said", written(answer.text)), badge(...outcomeOf(answer))),
    h(
      "p.small",
      worth(answer, round.handed_in, lettered, room.game.settings.points),
      answer.doubt && counts && ` ${DOUBTS[answer.doubt]}.`,
    ),
    round.claims_left > 0 &&
      h(
        ".row.wrap",
        counts &&
          !lettered &&
          button(t("Claim a ditto"), () => void browse(room, round, slot, answer), {
            ...small,
            "aria-label": t("Claim a ditto for {answer}", { answer: answer.text }),
          }),
        counts &&
          lettered &&
          answer.group !== answer.text &&
          answer.group !== "***" &&
          button(t("Mine is different"), () => claim([answer.text, answer.group], false), small),
        lettered &&
          answer.outcome === "wrong_letter" &&
          button(t("It should count"), () => claim([answer.text], true), small),
      ),
  );
}

async function makeClaim(room, round, about, holds) {
  await room.send("post", `/rounds/${round.number}/claims`, subject(about, holds));
  toast(round.jury ? t("Your claim is in.") : t("The host has your claim."));
}

/** Given one of `mine`, it offers a ditto with each group. Otherwise it offers challenges. */
function browse(room, round, slot, mine) {
  const { lettered } = kindOf(room.game);
  browseGroups(
    room,
    round,
    slot,
    mine ? t("What does {answer} match?", { answer: quote(mine.text) }) : round.prompts[slot],
    (group, close) => {
      const offer = (label, name, texts, holds) =>
        button(label, () => makeClaim(room, round, { slot, texts }, holds).then(close), {
          key: name,
          class: "small",
          "aria-label": name,
        });
      if (!round.claims_left || group.fault || group.text === "***") return null;
      if (mine)
        return (
          group.text !== mine.group &&
          offer(
            t("Ditto!"),
            t("Ditto with {answer}", { answer: group.text }),
            [mine.text, group.text],
            true,
          )
        );
      return [
        lettered &&
          offer(
            [icon("flag"), tc("verb", "Challenge")],
            t("Challenge {answer}", { answer: group.text }),
            [group.text],
            false,
          ),
        group.also
          .filter((text) => text !== "***")
          .map((text) =>
            offer(
              t("Not {answer}", { answer: written(text) }),
              t("{answer} is not {other}", { answer: text, other: group.text }),
              [group.text, text],
              false,
            ),
          ),
      ];
    },
  );
}
