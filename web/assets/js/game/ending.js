// After the game: the podium, and what next.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t, tc } from "../shell/language.js";
import { splash } from "../shell/parts.js";
import { remember } from "../shell/storage.js";
import { KIND_TITLES } from "../shell/words.js";
import { kindOf } from "./kinds.js";
import { listingQuestion } from "./listing.js";
import { face, nameIn } from "./people.js";
import { headline, podium } from "./podium.js";
import { roundPoints, scoreboard } from "./points.js";

const ABANDONED = {
  called_off: t("It was called off."),
  deserted: t("Too few players were left."),
  no_answers: t("Nobody was answering."),
  idle: t("It was left waiting for a day."),
  voided: t("The organizer has taken this round back. It counts nowhere."),
};

/** `onward` is what a tournament has to say next. */
export function ending(table, onward) {
  const { game, me } = table;
  const { round } = game;
  const last = kindOf(game).lettered ? t("The last letter") : t("The last card");
  const scored = round && Object.keys(round.points).length > 0;
  return h(
    ".stack.screen",
    { key: "ending" },
    game.status === "finished"
      ? [
          h(
            ".center",
            h("p.eyebrow", KIND_TITLES[game.kind], !game.ranked && ` · ${t("unranked")}`),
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
      : splash(tc("tiles, 6 letters at most", "END"), t("This game was abandoned"), [
          ABANDONED[game.abandoned_because],
          " ",
          !game.scope
            ? t("It counts on no leaderboard.")
            : game.abandoned_because !== "voided" && t("The organizer will enter a result."),
        ]),
    onward,
    game.status === "finished" && listingQuestion(table),
    !game.scope && rematch(table),
    round && h("section.card", h("h2", t("Final scores")), scoreboard(game, me)),
    scored &&
      h(
        "section.card",
        h("h2", round.tie_break ? t("The tie-break") : last),
        roundPoints(game, round, me, { totals: null }),
      ),
    h(
      ".row.wrap",
      round &&
        h(
          "a.button.grow",
          { href: `/games/${game.id}/replay` },
          icon("play"),
          tc("noun", "Replay"),
        ),
      h("a.button.grow", { href: "/" }, t("Home")),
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
    return button(t("Join the rematch"), join, { class: "primary big arrival" });
  }
  if (hosting)
    return button(t("Rematch"), () => go(reader.client.post(`${path}/rematch`)), {
      class: "primary big",
    });
  return (
    game.host !== me.id &&
    h(
      "p.hint.center",
      t("If {name} offers a rematch, it will show here.", { name: nameIn(game, game.host) }),
    )
  );
}
