// Why I cannot play just now.

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { account } from "../shell/identity.js";
import { deadEnd } from "../shell/parts.js";
import { nameIn } from "./people.js";

export function notices(table) {
  return [table.game.status === "paused" && paused(table), table.game.round && onlooking(table)];
}

function paused(table) {
  const { game } = table;
  const why = game.referee_called_by
    ? `${nameIn(game, game.referee_called_by)} called a referee.`
    : "The game is paused.";
  return h(
    ".notice.warn.row",
    h("p.grow", `${why} Every clock has stopped.`),
    table.hosting && button("Resume", () => table.send("post", "/resume"), { class: "primary" }),
  );
}

function onlooking(table) {
  const { game, me } = table;
  if (!me)
    return h(
      "p.notice",
      "You are watching.",
      !game.round.prompts.length &&
        " Cards and answers stay hidden until every table has finished.",
    );
  if (!me.active) {
    const rejoin = async () => table.accept(await api.post("/games/join", { code: game.code }));
    return h(
      ".notice.row",
      h("p.grow", "You are no longer in this game."),
      game.settings.late_join &&
        me.id === account()?.id &&
        button("Rejoin", rejoin, { class: "small" }),
    );
  }
  if (!table.voting) return h("p.notice", "You’re in! You play from the next round.");
  return (
    !table.writing &&
    game.round.phase !== "drawing" &&
    h("p.notice", "You sit out this tie-break, but you still vote.")
  );
}

export function notAtThisTable() {
  return deadEnd(
    "You’re not at this table",
    "A game is seen only by its players. Ask for the code, or if your phone has changed, ask the host for a link to your seat.",
  );
}
