// Why one entrant is ranked where they are, down to each card of each game.

import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { badge, named } from "../shell/parts.js";
import { spectator } from "../shell/spectator.js";
import { count, ordinal, turnName } from "../shell/words.js";
import { link } from "./frame.js";
import { gameTitle, plusOrMinus } from "./programme.js";
import { decimal, replayOf, roundTitle, TERMS, termValue } from "./wording.js";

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
        ["points", ...tie_breaks].map((term) => figure(standing, term)),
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
      h(".row", link("Ratings and other results", `/players/${player.id}`)),
    ],
    { wide: true },
  );
}

function verdict({ rank, decided_by, games, disqualified }, division) {
  if (disqualified) return "Disqualified, and so listed last.";
  if (!games.length) return "No game finished yet.";
  const place = [h("b", ordinal(rank)), division && [" in ", named(division)]];
  if (!decided_by) return [place, ", with nobody ahead."];
  if (decided_by === "cut") return [place, ", by the games after the cut."];
  if (decided_by === "points") return [place, ": behind the rank above on points."];
  const term = TERMS[decided_by].title.toLowerCase();
  return [place, `: level on points with the rank above, and behind on ${term}.`];
}

function figure(standing, term) {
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
  return h(
    "section.inset.stack.tight",
    h(
      ".row.wrap",
      h(
        "h3",
        h(
          "a",
          { href: replay },
          roundTitle(game.round, game.stage),
          !game.room && `, table ${game.table}`,
        ),
      ),
      badge(ordinal(game.place), game.place === 1 ? "good" : ""),
      game.joker && badge("Joker"),
      game.corrected ? badge("Corrected", "warn") : game.paper && badge("On paper", "warn"),
    ),
    h("p", game.no_show ? "Did not come, and so got no points." : sum(game, byScore)),
    turns.length > 0 &&
      h(
        ".row.wrap",
        turns.map(({ number, points }) =>
          h(
            "a.place",
            { href: `${replay}#${number}` },
            `${turnName(game.kind)} ${number}: ${points}`,
          ),
        ),
      ),
  );
}

function sum(game, byScore) {
  const level = game.level ? ` and tied with ${game.level}` : "";
  const factors = [
    game.multiplier !== 1 && `, × ${game.multiplier} for this round`,
    game.joker && ", × 2 for the joker",
  ];
  const worth =
    game.points == null
      ? ""
      : `${factors.filter(Boolean).join("")}, for ${decimal(game.points)} points`;
  if (byScore) return `Scored ${game.exact_score} at ${gameTitle(game)}${worth}.`;
  const beat = `Beat ${game.beaten}${level} of ${count(game.field, "opponent")}`;
  return `Scored ${game.score} where the mean was ${decimal(game.table_mean)}. ${beat}${worth}.`;
}

const adjustment = ({ points, reason }) =>
  h(
    "section.inset.stack.tight",
    h("h3", `${points < 0 ? "Penalty" : "Bonus"}: ${plusOrMinus(points)}`),
    h("p", named(reason)),
  );

function opponentsMet(opponents) {
  const line = ({ player, points, met }) =>
    h(
      "li",
      h("span.grow", named(player.name), met > 1 && ` (met ${met} times)`),
      h("b", decimal(points)),
    );
  return h(
    "details",
    h("summary", "The opponents and their points"),
    h("ul.list", opponents.map(line)),
  );
}
