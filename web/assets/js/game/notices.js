// Why I cannot play just now.

import { button } from "../shell/controls.js";
import { countdown } from "../shell/countdown.js";
import { h } from "../shell/dom.js";
import { choose } from "../shell/identity.js";
import { t, tn } from "../shell/language.js";
import { deadEnd, named } from "../shell/parts.js";
import { listed } from "../shell/words.js";
import { kindOf } from "./kinds.js";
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
      t("Switch to {name}", { name: nameIn(game, other.id) }),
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
      h("p.grow", t("You are playing as {name}.", { name: h("b", named(me.label)) })),
      others.map(become),
    )
  );
}

function paused(table) {
  const { game } = table;
  const why = game.referee_called_by
    ? t("{name} called a referee.", { name: nameIn(game, game.referee_called_by) })
    : game.held
      ? t("The whole room is paused.")
      : t("The game is paused.");
  return h(
    ".notice.warn.row",
    h("p.grow", why, " ", t("Every clock has stopped.")),
    table.hosting && button(t("Resume"), () => table.send("post", "/resume"), { class: "primary" }),
  );
}

/** Of a game or a room, in which answers were revealed before the matcher had finished. */
export function stillJudging({ kind, unjudged }) {
  const numbers = listed(unjudged.map(String));
  const text = kindOf({ kind }).lettered
    ? tn(
        "Judging is not finished for letter {numbers}, so scores may change. The result will wait for it.",
        "Judging is not finished for letters {numbers}, so scores may change. The result will wait for it.",
        unjudged.length,
        { numbers },
      )
    : tn(
        "Judging is not finished for card {numbers}, so scores may change. The result will wait for it.",
        "Judging is not finished for cards {numbers}, so scores may change. The result will wait for it.",
        unjudged.length,
        { numbers },
      );
  return unjudged.length > 0 && h("p.notice.warn", { role: "status" }, text);
}

/** Of a game or a room, in which someone has asked to be the host. A room gives no `name`. */
export function takeover(played, name) {
  const { game, hosting, me } = played;
  const time = countdown(game.takeover.deadline);
  const theirs = name
    ? t("{name} will take over as host in {time}.", { name, time })
    : t("A player will take over as host in {time}.", { time });
  const mine = me && game.takeover.by === me.id;
  return h(
    ".notice.warn.row",
    { role: "alert" },
    h("p.grow", mine ? t("You will take over as host in {time}.", { time }) : theirs),
    hosting &&
      button(t("I’m still here"), () => played.send("delete", "/takeover"), {
        class: "primary small",
      }),
  );
}

function hostGone(table) {
  const { game, me, hosting } = table;
  if (game.takeover) return takeover(table, nameIn(game, game.takeover.by));
  const stuck = game.status !== "playing" || playerIn(game, game.host)?.silent;
  return (
    stuck &&
    me?.active &&
    !hosting &&
    button(t("Host gone? Take over"), () => table.send("post", "/takeover"), {
      class: "quiet small",
    })
  );
}

function onlooking(table) {
  const { game, me } = table;
  if (!me)
    return h(
      "p.notice",
      t("You are watching."),
      !game.round.prompts.length && [
        " ",
        t("Cards and answers stay hidden until every table has finished."),
      ],
    );
  if (!me.active) {
    const why = me.absent
      ? t("You are marked as a no-show. Tell the organizer that you are here.")
      : me.removed
        ? t("You were removed from this game.")
        : t("You have left this game.");
    return h(
      ".notice.row",
      h("p.grow", why),
      me.can_rejoin && button(t("Rejoin"), () => table.join(), { class: "small" }),
    );
  }
  if (!table.voting) {
    const late = me.first_round > game.rounds_total;
    return h(
      "p.notice",
      late
        ? t("The game was nearly over, so you can only watch. Stay for the rematch!")
        : t("You’re in! You play from the next draw."),
    );
  }
  return (
    !table.writing &&
    game.round.phase !== "drawing" &&
    h("p.notice", t("You sit out this tie-break, but you still vote."))
  );
}

export function notAtThisTable() {
  return deadEnd(
    t("You’re not at this table"),
    t(
      "A game is seen only by its players. Ask for the code, or if your phone has changed, ask the host for a link to your seat.",
    ),
  );
}
