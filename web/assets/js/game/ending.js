// After the game: the podium, and what next.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { splash } from "../shell/parts.js";
import { remember } from "../shell/storage.js";
import { KIND_TITLES, turnName } from "../shell/words.js";
import { listingQuestion } from "./listing.js";
import { face, nameIn } from "./people.js";
import { headline, podium } from "./podium.js";
import { roundPoints, scoreboard } from "./points.js";

const ABANDONED = {
  called_off: "It was called off.",
  deserted: "Too few players were left.",
  no_answers: "Nobody was answering.",
  idle: "It was left waiting for a day.",
  voided: "The organizer has taken this round back. It counts nowhere.",
};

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
            h(
              "h1",
              headline(
                game.winners.map((id) => ({ id, name: nameIn(game, id) })),
                me,
              ),
            ),
          ),
          podium(
            game.players.filter(({ absent }) => !absent),
            ({ id }) => face(game, id),
          ),
        ]
      : splash("END", "This game was abandoned", [
          ABANDONED[game.abandoned_because],
          !game.scope
            ? " It counts on no leaderboard."
            : game.abandoned_because !== "voided" && " The organizer will enter a result.",
        ]),
    onward,
    game.status === "finished" && listingQuestion(table),
    !game.scope && rematch(table),
    round && h("section.card", h("h2", "Final scores"), scoreboard(game, me)),
    scored &&
      h(
        "section.card",
        h(
          "h2",
          round.tie_break ? "The tie-break" : `The last ${turnName(game.kind).toLowerCase()}`,
        ),
        roundPoints(game, round, me, { totals: null }),
      ),
    h(
      ".row.wrap",
      round && h("a.button.grow", { href: `/games/${game.id}/replay` }, icon("play"), "Replay"),
      h("a.button.grow", { href: "/" }, "Home"),
    ),
  );
}

function rematch({ game, me, hosting, path, reader }) {
  if (!me) return null;
  // A seat link acts in the rematch too.
  const go = async (request) => {
    const { id } = await request;
    remember("rematch", { game: id, scope: reader.identity()?.scope });
    location.assign(`/games/${id}`);
  };
  if (game.rematch) {
    const join = () => go(reader.client.post("/games/join", { code: game.rematch.code }));
    return button("Join the rematch", join, { class: "primary big arrival" });
  }
  if (hosting)
    return button("Rematch", () => go(reader.client.post(`${path}/rematch`)), {
      class: "primary big",
    });
  return (
    game.host !== me.id &&
    h("p.hint.center", `If ${nameIn(game, game.host)} offers a rematch, it will show here.`)
  );
}
