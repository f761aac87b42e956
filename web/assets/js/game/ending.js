// After the game: the podium, and what next.

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { account } from "../shell/identity.js";
import { named, tiles } from "../shell/parts.js";
import { count, KIND_TITLES, listed } from "../shell/words.js";
import { byPlace, face, nameIn } from "./people.js";
import { roundPoints, scoreboard } from "./points.js";

const ABANDONED = {
  called_off: "It was called off.",
  deserted: "Too few players were left.",
  no_answers: "Nobody was answering.",
  idle: "It was left waiting for a day.",
};
const CONFETTI = 14;

/** `onward` is what a tournament has to say next. */
export function ending(table, onward) {
  const { game, me } = table;
  const { round } = game;
  const scored = round && Object.keys(round.points).length > 0;
  return h(
    ".stack.screen",
    { key: "ending" },
    game.status === "finished"
      ? [
          h(
            ".center",
            h("p.eyebrow", KIND_TITLES[game.kind], !game.ranked && " · unranked"),
            h("h1", headline(game, me)),
          ),
          podium(game),
        ]
      : h(
          ".empty",
          tiles("END"),
          h("h1", "This game was abandoned"),
          h(
            "p.muted",
            ABANDONED[game.abandoned_because],
            game.scope ? " The organizer will enter a result." : " It counts on no leaderboard.",
          ),
        ),
    onward,
    !game.scope && rematch(table),
    round && h("section.card", h("h2", "Final scores"), scoreboard(game, me)),
    scored &&
      h(
        "section.card",
        h("h2", round.tie_break ? "The tie-break" : "The last round"),
        roundPoints(game, round, me, { totals: null }),
      ),
    h(
      ".row.wrap",
      round && h("a.button.grow", { href: `/games/${game.id}/replay` }, icon("play"), "Replay"),
      h("a.button.grow", { href: "/" }, "Home"),
    ),
  );
}

function headline(game, me) {
  const { winners } = game;
  if (winners.length > 3) return `${winners.length} players share the win!`;
  if (winners.length > 1) return `${listed(winners.map((id) => nameIn(game, id)))} share the win!`;
  return winners[0] === me?.id ? "You win!" : [named(nameIn(game, winners[0])), " wins!"];
}

/** A picture of what the final scores say in words. */
function podium(game) {
  return h(
    ".podium",
    { "aria-hidden": true },
    h(
      ".confetti",
      Array.from({ length: CONFETTI }, (_, n) =>
        h("i", { style: { "--n": n, "--drop": (n * 5) % 7 } }),
      ),
    ),
    byPlace(game.players)
      .slice(0, 3)
      .map((player) =>
        h(
          ".step",
          { key: player.id, "data-place": player.place },
          player.place === 1 && icon("crown"),
          face(game, player.id),
          h("strong", named(player.name)),
          h(".block", h("b", player.place), count(player.score, "point")),
        ),
      ),
  );
}

function rematch({ game, me, hosting, path }) {
  if (!me) return null;
  // A seat from a link is good for this game only, so its holder joins the next under a name.
  const own = me.id === account()?.id;
  const go = async (request) => location.assign(`/games/${(await request).id}`);
  if (game.rematch) {
    const { code } = game.rematch;
    const join = () =>
      own ? go(api.post("/games/join", { code })) : location.assign(`/join/${code}`);
    return button("Join the rematch", join, { class: "primary big arrival" });
  }
  if (hosting)
    return (
      own && button("Rematch", () => go(api.post(`${path}/rematch`)), { class: "primary big" })
    );
  return (
    game.host !== me.id &&
    h("p.hint.center", `If ${nameIn(game, game.host)} offers a rematch, it will show here.`)
  );
}
