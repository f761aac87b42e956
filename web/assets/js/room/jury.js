// @ts-check
// A juror's hand: tap what is wrong, or what matches, and send it all at once.

import { sleep } from "../shell/clock.js";
import { button } from "../shell/controls.js";
import { written } from "../shell/deck-language.js";
import { h } from "../shell/dom.js";
import { t, tn } from "../shell/language.js";
import { redraw } from "../shell/screen.js";

/**
 * @typedef {object} Room What these modules use of `room.js`.
 * @property {Schema<"Room">} game
 * @property {Schema<"RoomSeat"> | null} me
 * @property {string} path
 * @property {{ client: ReturnType<typeof import("../shell/api.js").client> }} reader
 * @property {(method: string, path: string, body?: object, options?: object) => Promise<void>} send
 */
/**
 * @typedef {Schema<"RoomRound">} Card
 * @typedef {Schema<"JuryQuestion">} Question
 * @typedef {object} Hand
 * @property {Question[] | null} questions Null while they are on their way.
 * @property {Set<string>} tapped
 * @property {number} judged
 * @property {boolean} resting After a full hand, until they ask for another.
 * @property {number | undefined} askedAt How many questions the card had then.
 */

const FULL_HAND = 10; // with a check or two to spare
const RETRY_AFTER = 3000;
const STAGGER = 4; // milliseconds a player, so that a crowd does not all ask at once
/** @type {Map<string, Hand>} */
const hands = new Map();

/** @type {(room: Room, round: Card) => string} */
const pathOf = (room, round) => `${room.path}/rounds/${round.number}`;

/** @type {(room: Room, round: Card, hand: Hand) => Promise<void>} */
async function deal(room, round, hand) {
  Object.assign(hand, { questions: null, resting: false, askedAt: round.jury?.questions });
  try {
    hand.questions = (await room.reader.client.post(`${pathOf(room, round)}/hand`)).questions;
  } catch {
    await sleep(RETRY_AFTER);
    Object.assign(hand, { questions: [], askedAt: undefined });
  }
  redraw();
}

/**
 * It sends for one when the card is revealed, and again when claims bring new questions.
 * @type {(room: Room, round: Card) => Hand | undefined}
 */
function handOn(room, round) {
  const sits = round.jury && round.phase === "review" && room.game.status === "playing";
  if (!sits || !room.me?.active) return undefined;
  const hand = hands.get(pathOf(room, round)) ?? {
    questions: [],
    tapped: new Set(),
    judged: 0,
    resting: false,
    askedAt: undefined,
  };
  hands.set(pathOf(room, round), hand);
  if (hand.questions?.length === 0 && !hand.resting && hand.askedAt !== round.jury?.questions) {
    hand.questions = null;
    setTimeout(() => deal(room, round, hand), Math.random() * room.game.player_count * STAGGER);
  }
  return hand;
}

/** @type {(room: Room, round: Card) => unknown} */
export function juryHand(room, round) {
  const hand = handOn(room, round);
  if (!hand) return null;
  if (!hand.questions?.length)
    return (
      hand.judged > 0 &&
      h(
        ".notice.row",
        { key: "served" },
        h("p.grow", t("Thank you. You have judged {number}.", { number: hand.judged })),
        hand.resting &&
          // Translators: a hand is a batch of answers for one juror to judge
          button(t("Another hand"), () => deal(room, round, hand), { class: "small" }),
      )
    );
  /** @param {Question} question */
  const tile = ({ id, prompt, answer, other }) =>
    h(
      "button.question",
      {
        key: id,
        type: "button",
        class: other === null ? "fit" : "same",
        "aria-pressed": hand.tapped.has(id),
        onclick: () => {
          if (!hand.tapped.delete(id)) hand.tapped.add(id);
          redraw();
        },
      },
      h("small", written(prompt)),
      " ",
      h("b", written(answer), other !== null && [" = ", written(other), "?"]),
    );
  /** @type {(title: string, questions: Question[]) => unknown} */
  const part = (title, questions) =>
    questions.length > 0 && [h("h2", title), h(".questions", questions.map(tile))];
  return h(
    "section.stack.tight",
    { key: "hand", "aria-label": t("Your hand") },
    part(
      t("Tap any that don’t fit"),
      hand.questions.filter(({ other }) => other === null),
    ),
    part(
      t("Tap any that are the same"),
      hand.questions.filter(({ other }) => other !== null),
    ),
  );
}

/**
 * For the dock, where a thumb is.
 * @type {(room: Room, round: Card) => unknown}
 */
export function verdictButton(room, round) {
  const hand = handOn(room, round);
  const questions = hand?.questions;
  if (!hand || !questions?.length) return null;
  const send = async () => {
    const verdicts = questions.map(({ id, other }) => ({
      id,
      accept: hand.tapped.has(id) === (other !== null),
    }));
    const path = `/rounds/${round.number}/verdicts`;
    await room.send("post", path, { verdicts }, { minimal: true }).catch((problem) => {
      if (!problem.passing) deal(room, round, hand);
      throw problem;
    });
    hand.judged += questions.length;
    Object.assign(hand, { questions: [], resting: questions.length >= FULL_HAND });
    hand.askedAt = undefined;
  };
  const tapped = questions.some(({ id }) => hand.tapped.has(id));
  const none = questions.every(({ other }) => other === null)
    ? t("They all fit")
    : t("Nothing to tap");
  return button(tapped ? t("Send my verdicts") : none, send, {
    key: "verdicts",
    class: "primary big",
  });
}

/** @param {Schema<"JuryCount">} votes */
export const whyItFell = ({ against, readers }) =>
  tn(
    "{count} of {readers} who read it said that it does not fit.",
    "{count} of {readers} who read it said that it does not fit.",
    against,
    { readers },
  );

/** @param {Schema<"RoomJury">} jury */
export const juryProgress = ({ jurors, read, questions, struck_out }) =>
  jurors
    ? [
        tn("{count} juror", "{count} jurors", jurors),
        t("{read} of {total} read", { read, total: questions }),
        tn("{count} struck out", "{count} struck out", struck_out),
      ].join(" · ")
    : t("Nobody has judged yet");
