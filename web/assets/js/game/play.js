// A game on a phone: choosing the screen for the moment.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t, tc } from "../shell/language.js";
import { loading, page, splash } from "../shell/parts.js";
import { KIND_TITLES } from "../shell/words.js";
import { drawing } from "./drawing.js";
import { ending } from "./ending.js";
import { lobby } from "./lobby.js";
import { lostNotice } from "./lost.js";
import { openMenu } from "./menu.js";
import { notAtThisTable, notices } from "./notices.js";
import { scoreboard } from "./points.js";
import { review } from "./review.js";
import { writing } from "./writing.js";

const PHASES = { drawing, writing, review };

/** `onward` is what a tournament has to say once the game is over. */
export function gamePage(table, onward) {
  const { game, live } = table;
  const nav =
    game &&
    !live.problem &&
    !table.ended &&
    button([icon("menu"), t("Table")], () => openMenu(table), { class: "small" });
  return page(
    { title: KIND_TITLES[game?.kind], nav, live },
    game && lostNotice(game),
    content(table, onward),
  );
}

function content(table, onward) {
  const { game, live, me } = table;
  if (live.problem) return notAtThisTable();
  if (!game) return loading();
  if (table.ended) return ending(table, onward);
  if (game.on_paper)
    return [
      splash(
        tc("tiles, 6 letters at most", "PEN"),
        t("This table plays on paper"),
        t("The organizer will enter its result."),
      ),
      h("section.card", h("h2", t("At the table")), scoreboard(game, me)),
    ];
  return [
    notices(table),
    game.round ? PHASES[game.round.phase](table) : lobby(table),
    !me?.active && onward,
    !me && h("section.card", h("h2", t("Scores")), scoreboard(game)),
  ];
}
