// How the two games differ on the page.

import { t, tc } from "../shell/language.js";

export const KINDS = {
  double_ditto: {
    slots: 2,
    lettered: false,
    pitch: t(
      "Think alike. Write two answers to the card, and score when someone else wrote the same.",
    ),
    rules: [
      t("Everyone sees the same card, and writes two answers."),
      t("Match someone with one answer for 1 point, or with both for 3."),
    ],
    disputes: {
      table: t("Same meaning, other words? Call “Ditto!” The table can vote on it."),
      jury: t("Same meaning, other words? Claim a ditto, and a jury of players decides."),
      host: t("Same meaning, other words? Claim a ditto, and the host decides."),
    },
    players: { least: 3, leastInTournament: 4, most: 20 },
    writeSeconds: 15,
    usualRounds: tc("a setting left to the game", "Auto"),
    practice: { rounds: 4, write_seconds: 25, draw_seconds: 60, review_seconds: 120 },
    draw: t("Draw the card"),
  },
  scattergories: {
    lettered: true,
    pitch: t(
      "Think different. Twelve categories, one letter, and a point for each answer nobody else has.",
    ),
    rules: [
      t("Fill in the categories, every answer starting with the round’s letter."),
      t("An answer scores 1 point if nobody else wrote it."),
    ],
    disputes: {
      table: t("Think one is a stretch? Challenge it, and the table votes."),
      jury: t("Then the players are the jury, and strike out answers that don’t fit."),
      host: t("Think one is a stretch? Challenge it, and the host decides."),
    },
    pointsRule: 1, // which house points replace
    players: { least: 2, leastInTournament: 3, most: 12 },
    writeSeconds: 180,
    usualRounds: "3",
    practice: { rounds: 2, draw_seconds: 60 },
    draw: t("Roll the letter"),
  },
};

export const kindOf = (game) => KINDS[game.kind];

export const slotsOn = (game, round) =>
  kindOf(game).lettered ? round.prompts.length : kindOf(game).slots;
