import { answersAsClosed } from "../game/answers.js";
import { roundName } from "../game/bar.js";
import { notAtThisTable } from "../game/notices.js";
import { roundPoints, scoreboard } from "../game/points.js";
import { readerOf } from "../game/reader.js";
import { button } from "../shell/controls.js";
import { inDeck, setDeckLanguage } from "../shell/deck-language.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t, tc } from "../shell/language.js";
import { follow } from "../shell/live.js";
import { loading, named, page } from "../shell/parts.js";
import { mount, pathPart } from "../shell/screen.js";
import { KIND_TITLES } from "../shell/words.js";

const id = pathPart(1);
const reader = readerOf(id);
let game = null;
let where = null; // its tournament and table
let rounds = [];
let shown = Number(location.hash.slice(1)) || 1;

const live = follow({ refresh, poll: 5000 });

async function refresh() {
  const latest = await reader.read(game);
  const hidden = rounds.some(({ prompts }) => !prompts.length);
  if (latest.scope) where = await reader.client.get(`/games/${id}/table`).catch(() => where);
  if (latest.version !== game?.version || (hidden && latest.round.prompts.length)) {
    const numbers = Array.from({ length: latest.round?.number ?? 0 }, (_, n) => n + 1);
    const all = await Promise.all(numbers.map(readRound));
    rounds = all.filter(({ phase, points }) => phase === "closed" && Object.keys(points).length);
  } else await reread(rounds[shown - 1] ? shown : 1);
  game = latest;
  setDeckLanguage(game.language);
}

function readRound(number) {
  return reader.client.get(`/games/${id}/rounds/${number}`);
}

/** Hiding an answer gives the game no new version. */
async function reread(place) {
  if (rounds[place - 1]) rounds[place - 1] = await readRound(rounds[place - 1].number);
}

async function turnTo(number) {
  await reread(number);
  shown = number;
  history.replaceState(null, "", `#${number}`);
}

function totalsAfter(last) {
  const counted = rounds.filter((round) => round.number <= last.number && !round.tie_break);
  const total = (player) => counted.reduce((sum, { points }) => sum + (points[player] ?? 0), 0);
  return Object.fromEntries(game.players.map((player) => [player.id, total(player.id)]));
}

function oneRound(round, me) {
  const step = (by, name, label) =>
    button(icon(name), () => turnTo(round.number + by), {
      "aria-label": label,
      "aria-disabled": !rounds[round.number + by - 1],
    });
  return [
    h(
      ".round-bar",
      h(
        ".row",
        step(-1, "back", t("Previous round")),
        h(
          "h2.grow.row.center",
          { "aria-live": "polite" },
          round.letter && h("span.tile", inDeck(), round.letter),
          " ",
          roundName(game, round),
        ),
        step(1, "next", t("Next round")),
      ),
    ),
    round.prompts.length
      ? answersAsClosed(game, round, me)
      : h("p.notice", t("Cards and answers stay hidden until every table has finished.")),
    h(
      "section.card",
      h("h2", t("Points")),
      roundPoints(game, round, me, { totals: totalsAfter(round) }),
    ),
  ];
}

function content() {
  if (live.problem) return notAtThisTable();
  if (!game) return loading();
  const me = game.players.find((player) => player.id === game.me);
  return [
    h(
      ".center",
      h("p.eyebrow", tc("noun", "Replay")),
      h("h1", KIND_TITLES[game.kind]),
      where &&
        h(
          "p",
          h("a", { href: `/tournaments/${where.tournament}` }, named(where.tournament_name)),
          " · ",
          t("round {round}, table {table}", { round: where.round, table: where.table }),
        ),
    ),
    where?.voided && h("p.notice.warn", t("This round was voided, so the game counts nowhere.")),
    (game.corrected || game.paper) &&
      rounds.length > 0 &&
      h(
        "p.notice.warn",
        game.corrected
          ? t(
              "The result was corrected by an organizer, so the final scores may differ from the totals here.",
            )
          : t(
              "The result was entered by an organizer, so the final scores may differ from the totals here.",
            ),
      ),
    rounds.length
      ? oneRound(rounds[shown - 1] ?? rounds[0], me)
      : h(
          "p.notice",
          game.status === "finished"
            ? t("This result was entered from paper, so there are no rounds to show.")
            : t("No round has been scored."),
        ),
    h(
      "section.card",
      h("h2", game.status === "finished" ? t("Final scores") : t("Scores")),
      scoreboard(game, me),
    ),
  ];
}

mount(() =>
  page(
    { title: tc("noun", "Replay"), live, nav: h("a", { href: `/games/${id}` }, t("The game")) },
    content(),
  ),
);
