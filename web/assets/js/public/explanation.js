// Why one entrant is ranked where they are, down to each card of each game.

import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { figure, t, tn } from "../shell/language.js";
import { badge, named } from "../shell/parts.js";
import { spectator } from "../shell/spectator.js";
import { ordinal, turnTitle } from "../shell/words.js";
import { link } from "./frame.js";
import { gameTitle, plusOrMinus } from "./programme.js";
import { decimal, replayOf, roundTitle, TERMS, termValue } from "./wording.js";

/** By what decided the rank. */
const VERDICTS = {
  nothing: (place) => t("{place}, with nobody ahead.", { place }),
  cut: (place) => t("{place}, by the games after the cut.", { place }),
  points: (place) => t("{place}: behind the rank above on points.", { place }),
  wins: (place) =>
    t("{place}: level on points with the rank above, and behind on wins.", { place }),
  score_ratio: (place) =>
    t("{place}: level on points with the rank above, and behind on score ratio.", { place }),
  opponents_points: (place) =>
    t("{place}: level on points with the rank above, and behind on opponents’ points.", { place }),
};

/** `which` names the standings that the rank is in: { stage, division }. */
export async function explainRank(tournament, player, which) {
  const working = await spectator.get(
    `/tournaments/${tournament.id}/standings/${player.id}`,
    which,
  );
  const { standing, tie_breaks, opponents, rounds } = working;
  openDialog(
    player.name,
    () => [
      h("p", verdict(standing, which.division)),
      h(
        "dl.figures",
        ["points", ...tie_breaks].map((term) => termFigure(standing, term)),
      ),
      standing.games.map((game) =>
        gamePlayed(
          game,
          rounds.filter((round) => round.game === game.game),
          working.ranking === "score",
        ),
      ),
      standing.adjustments.map(adjustment),
      opponents.length > 0 && opponentsMet(opponents),
      h(".row", link(t("Ratings and other results"), `/players/${player.id}`)),
    ],
    { wide: true },
  );
}

function verdict({ rank, decided_by, games, disqualified }, division) {
  if (disqualified) return t("Disqualified, and so listed last.");
  if (!games.length) return t("No game finished yet.");
  const nth = h("b", ordinal(rank));
  const place = division // Translators: a rank in a division, as in “2nd in Juniors”
    ? h("span", t("{place} in {division}", { place: nth, division: named(division) }))
    : nth;
  return VERDICTS[decided_by ?? "nothing"](place);
}

function termFigure(standing, term) {
  const exact = standing.exact[term];
  return h(
    "div",
    { class: { deciding: term === standing.decided_by } },
    h("dt", TERMS[term].title),
    h("dd", termValue(standing, term), exact?.includes("/") && h("small", ` = ${exact}`)),
  );
}

function gamePlayed(game, turns, byScore) {
  const replay = replayOf(game);
  const round = roundTitle(game.round, game.stage);
  return h(
    "section.inset.stack.tight",
    h(
      ".row.wrap",
      h(
        "h3",
        h(
          "a",
          { href: replay },
          // Translators: as in “Round 2, table 5”
          game.room ? round : t("{round}, table {number}", { round, number: game.table }),
        ),
      ),
      badge(ordinal(game.place), game.place === 1 ? "good" : ""),
      game.joker && badge(t("Joker")),
      game.corrected ? badge(t("Corrected"), "warn") : game.paper && badge(t("On paper"), "warn"),
    ),
    h("p", game.no_show ? t("Did not come, and so got no points.") : sum(game, byScore)),
    turns.length > 0 &&
      h(
        ".row.wrap",
        turns.map(({ number, points }) =>
          h(
            "a.place",
            { href: `${replay}#${number}` },
            `${turnTitle(game.kind, number)}: ${figure(points)}`,
          ),
        ),
      ),
  );
}

function sum(game, byScore) {
  const { score, exact_score, beaten, level, field, multiplier, joker, points } = game;
  const scored = byScore
    ? [t("Scored {score} at {game}.", { score: exact_score, game: gameTitle(game) })]
    : [
        t("Scored {score} where the mean was {mean}.", { score, mean: decimal(game.table_mean) }),
        level
          ? tn(
              "Beat {beaten} and tied with {level} of {count} opponent.",
              "Beat {beaten} and tied with {level} of {count} opponents.",
              field,
              { beaten, level },
            )
          : tn("Beat {beaten} of {count} opponent.", "Beat {beaten} of {count} opponents.", field, {
              beaten,
            }),
      ];
  if (points == null) return scored.join(" ");
  const worth = [
    multiplier !== 1 && t("This round counts × {multiplier}.", { multiplier }),
    joker && t("The joker counts × 2."),
    t("That gives {points} points.", { points: decimal(points) }),
  ];
  return [...scored, ...worth].filter(Boolean).join(" ");
}

const adjustment = ({ points, reason }) =>
  h(
    "section.inset.stack.tight",
    h(
      "h3",
      points < 0
        ? t("Penalty: {points}", { points: plusOrMinus(points) })
        : t("Bonus: {points}", { points: plusOrMinus(points) }),
    ),
    h("p", named(reason)),
  );

function opponentsMet(opponents) {
  const line = ({ player, points, met }) =>
    h(
      "li",
      h(
        "span.grow",
        met > 1
          ? tn("{name} (met {count} time)", "{name} (met {count} times)", met, {
              name: named(player.name),
            })
          : named(player.name),
      ),
      h("b", decimal(points)),
    );
  return h(
    "details",
    h("summary", t("The opponents and their points")),
    h("ul.list", opponents.map(line)),
  );
}
