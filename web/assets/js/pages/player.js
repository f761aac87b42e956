// A player's ratings, and the games behind each.

import { ratingChart } from "../public/chart.js";
import { finder } from "../public/finder.js";
import { frame, heading, keepReading, link, nothingYet, panel } from "../public/frame.js";
import { plusOrMinus } from "../public/programme.js";
import { day } from "../public/wording.js";
import { action } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t, tc, tn } from "../shell/language.js";
import { badge, named } from "../shell/parts.js";
import { mount, pathPart } from "../shell/screen.js";
import { spectator } from "../shell/spectator.js";
import { KIND_TITLES, ordinal } from "../shell/words.js";

const LATEST_GAMES = 200;

const path = `/players/${pathPart(1)}`;
const stretch = finder(t("Games"), { stretch: 10 });
let player, results;
let chosen = 0;

async function read() {
  const profile = await spectator.get(path);
  const rating = profile.ratings[chosen];
  if (rating) {
    const query = { league: rating.league?.id, limit: LATEST_GAMES };
    ({ results } = await spectator.get(`${path}/ratings/${rating.kind}`, query));
  }
  player = profile;
}

function ratingCard({ kind, league, rating, rank, players, games, wins }, index) {
  const choose = () => {
    chosen = index;
    return live.reload();
  };
  return h(
    "button.card.entry.rating",
    { type: "button", "aria-pressed": index === chosen, onclick: action(choose) },
    h("span.eyebrow", KIND_TITLES[kind], " · ", league ? named(league.name) : t("Overall")),
    h(
      "span.row",
      h("span.big-figure", rating),
      badge(t("{place} of {total}", { place: ordinal(rank), total: players })),
    ),
    h(
      "span.muted.small",
      tn("{count} win", "{count} wins", wins),
      " · ",
      tn("{count} game", "{count} games", games),
    ),
  );
}

function result({ place, players, score, tournament, game, finished, rating, change }) {
  return h(
    "li",
    h("span.place", { class: { won: place === 1 } }, ordinal(place)),
    h(
      ".grow",
      tournament
        ? h("a", { href: `/games/${game}/replay` }, named(tournament.name))
        : h("b", t("Casual game")),
      h(
        "p.hint",
        day(finished),
        " · ",
        t("scored {score} at a table of {players}", { score, players }),
      ),
    ),
    h(".number", h("p", h("b", rating)), badge(plusOrMinus(change), change < 0 ? "bad" : "good")),
  );
}

function ratings() {
  const { kind, league } = player.ratings[chosen];
  const board = new URLSearchParams({
    kind,
    around: player.id,
    ...(league && { league: league.id }),
  });
  return [
    h(".grid.ratings", player.ratings.map(ratingCard)),
    panel(
      t("Rating"),
      link(t("On the leaderboard"), `/leaderboards?${board}`, { class: "quiet" }),
      ratingChart(results),
    ),
    panel(
      t("Games"),
      null,
      h("ul.list", stretch.first(results).map(result)),
      stretch.footer(results),
    ),
  ];
}

const view = () => [
  heading({ above: t("Player"), title: player.name }),
  results?.length
    ? ratings()
    : nothingYet(
        tc("tiles, 6 letters at most", "PLAY"),
        t("A rating comes with the first ranked game."),
      ),
];

const live = keepReading(read);
mount(() => frame({ title: player?.name, live, ready: player }, view));
