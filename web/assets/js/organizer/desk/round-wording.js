// @ts-check
// What the desk says of a round. Each is whole, since words agree with "round" or "final".

import { t } from "../../shell/language.js";

/**
 * @param {number} number
 * @param {string} stage
 */
export function aboutRound(number, stage) {
  if (stage === "final") return final();
  return stage === "knockout" ? knockout(number) : qualifying(number);
}

/** @param {number} number */
const qualifying = (number) => ({
  drawn: t("Round {number} is drawn", { number }),
  drawAgain: t("Draw round {number} again, or change the seating by hand.", { number }),
  start: t("Start round {number}", { number }),
  askStart: t("Start round {number}?", { number }),
  inPlay: t("Round {number} is in play", { number }),
  paused: t("Round {number} is paused", { number }),
  onPaper: t("Round {number} is on paper", { number }),
  needsResults: t("Round {number} needs results", { number }),
  complete: t("Round {number} is complete", { number }),
  askPaper: t("Put round {number} on paper?", { number }),
  askPhones: t("Put round {number} back on phones?", { number }),
  askVoid: t("Void round {number}?", { number }),
  voided: t("Round {number} is void.", { number }),
});

/** @param {number} number */
const knockout = (number) => ({
  drawn: t("Knockout round {number} is drawn", { number }),
  drawAgain: t("Draw knockout round {number} again, or change the seating by hand.", { number }),
  start: t("Start knockout round {number}", { number }),
  askStart: t("Start knockout round {number}?", { number }),
  inPlay: t("Knockout round {number} is in play", { number }),
  paused: t("Knockout round {number} is paused", { number }),
  onPaper: t("Knockout round {number} is on paper", { number }),
  needsResults: t("Knockout round {number} needs results", { number }),
  complete: t("Knockout round {number} is complete", { number }),
  askPaper: t("Put knockout round {number} on paper?", { number }),
  askPhones: t("Put knockout round {number} back on phones?", { number }),
  askVoid: t("Void knockout round {number}?", { number }),
  voided: t("Knockout round {number} is void.", { number }),
});

const final = () => ({
  drawn: t("Final is drawn"),
  drawAgain: t("Draw the final again, or change the seating by hand."),
  start: t("Start the final"),
  askStart: t("Start the final?"),
  inPlay: t("Final is in play"),
  paused: t("Final is paused"),
  onPaper: t("Final is on paper"),
  needsResults: t("Final needs results"),
  complete: t("Final is complete"),
  askPaper: t("Put the final on paper?"),
  askPhones: t("Put the final back on phones?"),
  askVoid: t("Void the final?"),
  voided: t("Final is void."),
});
