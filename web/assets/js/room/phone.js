// A room on a player's phone: choosing the screen for the moment.

import { roundBar } from "../game/bar.js";
import { kindOf } from "../game/kinds.js";
import { lostNotice } from "../game/lost.js";
import { command } from "../game/menu.js";
import { stillJudging, takeover } from "../game/notices.js";
import { howToPlay } from "../game/rules.js";
import { cardAndSheet } from "../game/writing.js";
import { emailCard } from "../home/email.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { account } from "../shell/identity.js";
import { t, tn } from "../shell/language.js";
import { languageButton } from "../shell/language-switch.js";
import { avatar, deadEnd, loading, named, page, tiles } from "../shell/parts.js";
import { dayAndTime, KIND_TITLES } from "../shell/words.js";
import { ending, myPlace } from "./ending.js";
import { topTen } from "./parts.js";
import { review } from "./review.js";

/** `onward` is what a tournament has to say once the room is over. `nav` is for a host who plays. */
export function roomPage(room, onward, nav) {
  const { game, live } = room;
  const menu =
    game?.me?.active &&
    !room.ended &&
    !game.scope &&
    button([icon("menu"), t("Room")], () => openMenu(room), { class: "small" });
  return page(
    { title: KIND_TITLES[game?.kind], nav: [nav, menu], live },
    game && lostNotice(game),
    content(room, onward),
  );
}

function content(room, onward) {
  const { game, live, me } = room;
  if (live.problem)
    return deadEnd(
      t("You’re not in this room"),
      t("Scan the code on the big screen, or ask the host for it."),
    );
  if (!game) return loading();
  if (me?.removed)
    return deadEnd(t("You were removed from this room"), t("Ask the host if that seems wrong."));
  if (room.ended) return ending(room, onward);
  return [notices(room), screen(room)];
}

function notices(room) {
  const { game, me } = room;
  const founder = game.code && !game.hosting && !me && !game.scope;
  return [
    game.status === "paused" && h("p.notice.warn", t("The host has paused the room.")),
    stillJudging(game),
    game.takeover && takeover(room),
    me &&
      !me.active &&
      h(
        ".notice.row",
        h("p.grow", t("You have left this room.")),
        button(t("Rejoin"), () => room.join(), { class: "small" }),
      ),
    !me &&
      h(
        ".notice.row",
        h("p.grow", t("You are watching.")),
        founder &&
          button(t("Host again"), () => room.send("post", "/takeover"), { class: "small" }),
      ),
  ];
}

function screen(room) {
  const { status, round, closed_at, rounds_total } = room.game;
  if (status === "lobby") return lobby(room);
  if (room.open) return room.draft && !room.draft.buzzed ? writing(room) : betweenCards(room);
  if (closed_at && !(round?.number === rounds_total && round.phase === "review"))
    return h(
      ".empty.loading",
      { key: "judging" },
      tiles("•••"),
      h("h1", t("The room has closed")),
      h("p.muted", t("The answers are being counted.")),
    );
  return { drawing, writing, review }[round.phase](room);
}

const waiting = (text) => h(".dock", h("p.notice.center", text));

function lobby({ game, me }) {
  return h(
    ".stack.screen",
    { key: "lobby" },
    me &&
      h(
        ".entrant-pass",
        avatar(me),
        h("h1", t("You’re in, {name}!", { name: named(me.name) })),
        h(
          "p.muted",
          tn("{count} in the room so far", "{count} in the room so far", game.player_count),
        ),
      ),
    howToPlay(game, { inRoom: true }),
    waiting(t("Waiting for the host to start…")),
  );
}

function drawing(room) {
  const { game, me } = room;
  return h(
    ".stack.screen",
    { key: `drawing ${game.round.number}` },
    roundBar(room),
    game.top.length
      ? [myPlace(game), h("section.card", h("h2", t("The top ten")), topTen(game.top, me))]
      : [h(".face-down", tiles("?")), howToPlay(game, { inRoom: true })],
    waiting(
      kindOf(game).lettered
        ? t("The host is rolling the letter…")
        : t("The host is drawing the card…"),
    ),
  );
}

const writing = (room) =>
  h(
    ".stack.screen",
    { key: `writing ${room.game.round.number}` },
    roundBar(room),
    cardAndSheet(room),
  );

function betweenCards(room) {
  const { game, me } = room;
  const { lettered } = kindOf(game);
  const next = me?.next_round;
  const left = game.rounds_total - next + 1;
  const toPlay = lettered
    ? tn("{count} letter to play", "{count} letters to play", left)
    : tn("{count} card to play", "{count} cards to play", left);
  const seconds = game.settings.write_seconds;
  const draw = () => room.send("post", `/rounds/${next}/draw`);
  return h(
    ".stack.screen",
    { key: `between ${next}` },
    h(
      ".center.stack.tight",
      h("p.eyebrow", KIND_TITLES[game.kind]),
      h("h1", next ? toPlay : me ? t("All played!") : t("The room is open")),
      h(
        "p",
        t("It closes on {time}. Answers and scores are secret until then.", {
          time: h("b", dayAndTime(game.settings.closes_at)),
        }),
      ),
    ),
    me && emailCard(room.reader.identity(), game.scope?.split(":")[1]),
    next && [
      h(".face-down", tiles("?")),
      h(
        "p.hint.center",
        lettered
          ? tn(
              "Each letter gives you {count} second, once.",
              "Each letter gives you {count} seconds, once.",
              seconds,
            )
          : tn(
              "Each card gives you {count} second, once.",
              "Each card gives you {count} seconds, once.",
              seconds,
            ),
        " ",
        t("You can stop in between, and come back."),
      ),
      next === 1 && howToPlay(game, { inRoom: true }),
      h(".dock", button(kindOf(game).draw, draw, { class: "primary big" })),
    ],
  );
}

function openMenu(room) {
  openDialog(t("The room"), (close) => {
    const offer = (label, path, explanation, props) =>
      button(label, async () => (await command(room, label, path, explanation)) && close(), props);
    return [
      h(
        "p",
        t("You are playing as {name}.", { name: h("b", named(room.me.name)) }),
        " ",
        t("A team shares one phone."),
      ),
      room.me.id === account()?.id && h("a.button", { href: "/account" }, t("Change the name")),
      languageButton(t("Language")),
      !room.hosting &&
        !room.open &&
        offer(
          t("Take over as host"),
          "/takeover",
          t("Only if the host’s phone is gone. They have two minutes to object."),
        ),
      offer(t("Leave the room"), "/leave", t("You keep your points, and can come back."), {
        class: "danger",
      }),
    ];
  });
}
