// A rating over time. Only the line is a drawing, so that the labels keep their size on a phone.

import { h } from "../shell/dom.js";
import { tn } from "../shell/language.js";
import { day } from "./wording.js";

const STEPS = [5, 10, 25, 50, 100, 250, 500, 1000];
const MOST_DOTS = 40;

/** `results` are newest first. */
export function ratingChart(results) {
  const games = [...results].reverse();
  const ratings = [games[0].rating - games[0].change, ...games.map((game) => game.rating)];
  const marks = axis(Math.min(...ratings), Math.max(...ratings));
  const x = (index) => (100 * index) / games.length;
  const y = (rating) => (100 * (marks.at(-1) - rating)) / (marks.at(-1) - marks[0]);
  const line = ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ");
  const dot = (game, index) =>
    h("span.dot", {
      class: { won: game.place === 1 },
      title: `${day(game.finished)}: ${game.rating}`,
      style: { left: `${x(index + 1)}%`, top: `${y(game.rating)}%` },
    });
  const story = tn(
    "Rating from {first} to {last} over {count} game",
    "Rating from {first} to {last} over {count} games",
    games.length,
    { first: String(ratings[0]), last: String(ratings.at(-1)) },
  );
  return h(
    "figure.chart",
    h(
      ".plot",
      { role: "img", "aria-label": story },
      marks.map((mark) => h("span.level", { style: { top: `${y(mark)}%` }, "data-value": mark })),
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        h("polygon", { points: `0,100 ${line} 100,100` }),
        h("polyline", { points: line }),
      ),
      games.length <= MOST_DOTS && games.map(dot),
    ),
    h(
      "figcaption.row.spread.muted.small",
      h("span", day(games[0].finished)),
      h("span", day(games.at(-1).finished)),
    ),
  );
}

/** Round figures, from below `low` to above `high`. */
function axis(low, high) {
  const step = STEPS.find((size) => (high - low) / size <= 4) ?? STEPS.at(-1);
  const first = Math.ceil(low / step) - 1;
  const length = Math.floor(high / step) + 2 - first;
  return Array.from({ length }, (_, index) => (first + index) * step);
}
