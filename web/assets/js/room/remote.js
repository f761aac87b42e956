// The host's remote: the one thing to press next, and all that a real room needs beside it.

import { prompts, roundBar } from "../game/bar.js";
import { invitation } from "../game/invitation.js";
import { kindOf } from "../game/kinds.js";
import { command } from "../game/menu.js";
import { stillJudging, takeover } from "../game/notices.js";
import { button, stepButton } from "../shell/controls.js";
import { written } from "../shell/deck-language.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t, tc } from "../shell/language.js";
import { named, page } from "../shell/parts.js";
import { dayAndTime, KIND_TITLES } from "../shell/words.js";
import { cardChooser, shownRound } from "./cards.js";
import { openControls, screenButtons } from "./controls.js";
import { ending } from "./ending.js";
import { juryProgress } from "./jury.js";
import { bars, handedIn, inTheRoom, onPrompt, topTen } from "./parts.js";
import { decided, queue, ruleOnGroups } from "./queue.js";
import { waitingList } from "./waiting.js";
import { downloads, readyForThePodium, unreadAnswers } from "./sheets.js";

export function remotePage(room, nav) {
  const { game, live } = room;
  const controls =
    !room.ended &&
    button([icon("menu"), t("Controls")], () => openControls(room), { class: "small" });
  return page(
    { title: tc("the host’s remote control", "Remote"), nav: [nav, controls], live },
    stillJudging(game),
    game.takeover && takeover(room),
    room.ended
      ? ending(
          room,
          game.top.length > 0 && [queue(room), unreadAnswers(room), decided(room), downloads(room)],
        )
      : h(
          ".stack.screen",
          { key: `${game.round?.number} ${game.round?.phase}` },
          content(room),
          h(".dock", nextStep(room)),
        ),
  );
}

function content(room) {
  const { game } = room;
  const { round } = game;
  if (game.status === "lobby" || room.open) return gathering(room);
  if (!round) return h("h1", t("The answers are being counted…"));
  if (round.phase === "review") return reviewing(room);
  return [
    roundBar({ game }),
    round.phase === "drawing"
      ? game.top.length > 0
        ? h("section.card", h("h2", t("The top ten")), topTen(game.top))
        : screenButtons(room)
      : [prompts(game), h("p.center.tally", handedIn(game))],
  ];
}

function gathering(room) {
  const { game } = room;
  const addBots = () => room.send("post", "/bots", {});
  return [
    h(
      ".center",
      h("h1", t("{game} room", { game: KIND_TITLES[game.kind] })),
      h(
        "p.muted",
        room.ownPace
          ? t("Each plays at their own pace, until {time}.", {
              time: dayAndTime(game.settings.closes_at),
            })
          : t("You host, and need not play."),
      ),
    ),
    !game.scope && h("section.card", invitation(game)),
    !room.ownPace && screenButtons(room),
    room.open && waitingList(room.reader.client, game.id),
    h(
      "section.card.stack.tight",
      h(
        ".row.spread",
        h("h2", inTheRoom(game)),
        game.status === "lobby" &&
          button([icon("bot"), t("Rehearse with bots")], addBots, { class: "quiet small" }),
      ),
      h(
        "p.muted",
        [...game.newest].reverse().map(({ name }, n) => [n > 0 && ", ", named(name)]),
      ),
    ),
  ];
}

function reviewing(room) {
  const { game } = room;
  const round = shownRound(room);
  const { lettered } = kindOf(game);
  const prompt = (text, slot) =>
    h(
      "section.card.stack.tight",
      { key: slot },
      h(
        ".row.spread",
        h("h2.grow", written(text)),
        button(t("All answers"), () => void ruleOnGroups(room, round, slot), {
          class: "small",
          "aria-label": t("All answers to {prompt}", { prompt: text }),
        }),
      ),
      bars(onPrompt(round.groups, slot).slice(0, lettered ? 3 : 10)),
    );
  return [
    room.ownPace
      ? h("h1", t("In review until {time}", { time: dayAndTime(game.review_until) }))
      : roundBar({ game }),
    round.jury?.questions > 0 &&
      h("p.notice", t("The jury: {progress}", { progress: juryProgress(round.jury) })),
    queue(room),
    game.round.number === game.rounds_total && unreadAnswers(room),
    room.ownPace && cardChooser(room),
    round.prompts.map(prompt),
    decided(room),
  ];
}

function nextStep(room) {
  const { game } = room;
  const { round } = game;
  const last = round?.phase === "review" && round.number === game.rounds_total;
  const anyway = room.ownPace ? t("Finish now anyway") : t("Show the winners anyway");
  const press = (label, path, question) =>
    stepButton(
      label,
      async () =>
        (!last || path === "/resume" || (await readyForThePodium(room, anyway))) &&
        command(room, label, path, question),
      { key: path, class: "primary big" },
    );

  if (game.status === "lobby")
    return press(room.ownPace ? t("Open the room") : t("Start"), "/start");
  if (game.status === "paused") return press(t("Resume"), "/resume");
  if (room.open)
    return press(
      t("Close the room now"),
      "/reveal",
      t("Nobody can play after this, and the answers are revealed."),
    );
  if (room.ownPace)
    return (
      round?.phase === "review" &&
      press(t("Finish now"), "/finish", t("The review ends, and the result stands."))
    );
  const card = `/rounds/${round.number}`;
  if (round.phase === "drawing") return press(kindOf(game).draw, `${card}/draw`);
  if (round.phase === "writing") return press(t("End the writing"), `${card}/reveal`);
  const next = kindOf(game).lettered ? t("Next letter") : t("Next card");
  return press(last ? t("Show the winners") : next, `${card}/close`);
}
