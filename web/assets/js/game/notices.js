// Why I cannot play just now.

import { button } from "../shell/controls.js";
import { countdown } from "../shell/countdown.js";
import { h } from "../shell/dom.js";
import { choose } from "../shell/identity.js";
import { deadEnd, named } from "../shell/parts.js";
import { turnName } from "../shell/words.js";
import { nameIn, playerIn } from "./people.js";

export function notices(table) {
  const { game } = table;
  return [
    whoIsPlaying(table),
    game.status === "paused" && paused(table),
    !game.scope && hostGone(table),
    game.round && onlooking(table),
    stillJudging(game),
  ];
}

function whoIsPlaying({ game, me, reader }) {
  const others = reader.seated(game).filter(({ id }) => id !== me?.id);
  const become = (other) =>
    button(
      `Switch to ${nameIn(game, other.id)}`,
      () => {
        choose(reader.scope, other);
        location.reload();
      },
      { class: "small" },
    );
  return (
    me &&
    others.length > 0 &&
    h(
      ".notice.row.wrap",
      h("p.grow", "You are playing as ", h("b", named(me.label)), "."),
      others.map(become),
    )
  );
}

function paused(table) {
  const { game } = table;
  const why = game.referee_called_by
    ? `${nameIn(game, game.referee_called_by)} called a referee.`
    : `The ${game.held ? "whole room" : "game"} is paused.`;
  return h(
    ".notice.warn.row",
    h("p.grow", `${why} Every clock has stopped.`),
    table.hosting && button("Resume", () => table.send("post", "/resume"), { class: "primary" }),
  );
}

/** Of a game or a room, in which answers were revealed before the matcher had finished. */
export const stillJudging = ({ kind, unjudged }) =>
  unjudged.length > 0 &&
  h(
    "p.notice.warn",
    { role: "status" },
    `Judging is not finished for ${turnName(kind).toLowerCase()} ${unjudged.join(", ")}, so scores may change. The result will wait for it.`,
  );

/** Of a game or a room, in which someone has asked to be the host. */
export function takeover(played, who) {
  const { game, hosting } = played;
  return h(
    ".notice.warn.row",
    { role: "alert" },
    h("p.grow", `${who} will take over as host in `, countdown(game.takeover.deadline), "."),
    hosting &&
      button("I’m still here", () => played.send("delete", "/takeover"), {
        class: "primary small",
      }),
  );
}

function hostGone(table) {
  const { game, me, hosting } = table;
  if (game.takeover)
    return takeover(table, game.takeover.by === me?.id ? "You" : nameIn(game, game.takeover.by));
  const stuck = game.status !== "playing" || playerIn(game, game.host)?.silent;
  return (
    stuck &&
    me?.active &&
    !hosting &&
    button("Host gone? Take over", () => table.send("post", "/takeover"), { class: "quiet small" })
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
    const why = me.absent
      ? "You are marked as a no-show. Tell the organizer that you are here."
      : me.removed
        ? "You were removed from this game."
        : "You have left this game.";
    return h(
      ".notice.row",
      h("p.grow", why),
      me.can_rejoin && button("Rejoin", () => table.join(), { class: "small" }),
    );
  }
  if (!table.voting) {
    const late = me.first_round > game.rounds_total;
    return h(
      "p.notice",
      late
        ? "The game was nearly over, so you can only watch. Stay for the rematch!"
        : "You’re in! You play from the next draw.",
    );
  }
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
