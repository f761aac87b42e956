// A room's big screen, which runs by itself.

import { stillJudging } from "../game/notices.js";
import { followDeck, handOver } from "../projector/language.js";
import { Room } from "../room/room.js";
import { canJoin, joinAt, sceneOf } from "../room/scenes.js";
import { buzzer, climb, isMuted, tick, toggleSound } from "../room/sound.js";
import { anonymous, as, client } from "../shell/api.js";
import { keepAwake, toggleFullScreen } from "../shell/awake.js";
import { millisecondsUntil } from "../shell/clock.js";
import { button } from "../shell/controls.js";
import { countdown } from "../shell/countdown.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { identitiesFor, keepPass, passes } from "../shell/identity.js";
import { t } from "../shell/language.js";
import { deadEnd, loading, page } from "../shell/parts.js";
import { mount, pathPart, redraw } from "../shell/screen.js";
import { spectator } from "../shell/spectator.js";

const SECONDS_A_BAR = 0.7; // as in room-screen.css
const SECONDS_A_PAGE = 9;
const SECONDS_ON_THE_PODIUM = 20;
const id = pathPart(1);
const path = `/rooms/${id}`;
const own = () => passes().find(({ scope }) => scope === `screen:${id}`);
let turned = 0;
let pager;

/** A host sees through the family filter, so even on their laptop the screen gets its own link. */
async function read() {
  if (own()) return as(own()).get(path);
  const [host] = identitiesFor(`room:${id}`);
  const issued =
    host &&
    (await as(host)
      .post(`${path}/screen-link`)
      .catch((problem) => (problem.passing ? Promise.reject(problem) : null)));
  if (!issued) return { ...(await spectator.get(path)), me: null };
  const { token, player, scope } = await anonymous.post("/tokens", issued);
  keepPass({ ...player, token, scope });
  return read();
}

const room = new Room(id, {
  identity: () => null,
  read,
  client: client(() => own()?.token ?? spectator.token()),
}).keepCounting();

room.onChange = (before) => {
  const { round, status, language } = room.game;
  followDeck(language);
  const back = new URLSearchParams(location.search).get("tournament");
  if (room.ended && /^[\w-]+$/.test(back ?? ""))
    setTimeout(() => handOver(`/tournaments/${back}/projector`), SECONDS_ON_THE_PODIUM * 1000);
  if (status === "finished" && before?.status === "playing") climb(8, 0.12);
  if (round?.phase !== "review" || before?.round?.phase === "review") return;
  turned = 0;
  clearInterval(pager);
  pager = setInterval(() => turn(1), SECONDS_A_PAGE * 1000);
  climb(round.letter ? 3 : round.groups.length, SECONDS_A_BAR);
};

function turn(by) {
  turned = Math.max(turned + by, 0);
  redraw();
}

let lastSecond = null;
setInterval(() => {
  const { phase, deadline } = room.game?.round ?? {};
  const second =
    phase === "writing" && deadline ? Math.ceil(millisecondsUntil(deadline) / 1000) : null;
  if (second !== lastSecond && second !== null && second <= 5) {
    if (second > 0) tick();
    else if (lastSecond > 0) buzzer();
  }
  lastSecond = second;
}, 100);

function view() {
  const { game, live } = room;
  if (live.problem)
    return page(
      {},
      deadEnd(t("This screen has no room"), t("Ask the host for the screen’s link.")),
    );
  if (!game) return page({}, loading());
  const { title, content } = sceneOf(room, turned);
  document.title = `${t("Big screen")} · Wordnight`;
  return h(
    "main.big-screen",
    { key: "screen", class: game.kind },
    h("h1", title),
    h(
      ".scene",
      { key: `${game.status === "finished"} ${game.round?.number} ${game.round?.phase}` },
      content,
    ),
    game.status === "paused" && h("p.curtain", t("Paused")),
    h(
      "footer",
      h("span.brand", "Wordnight"),
      canJoin(game) &&
        game.round &&
        h(
          "p",
          t("Join at {address} with {code}", {
            address: h("b", joinAt(game.code)),
            code: h("b.code", game.code),
          }),
        ),
      stillJudging(game),
      game.takeover &&
        h(
          "p.notice.warn",
          t("A player will take over as host in {time}.", {
            time: countdown(game.takeover.deadline),
          }),
        ),
      live.offline && h("p.notice.warn", { role: "status" }, t("Connection lost. Reconnecting…")),
      h(
        ".row",
        button(isMuted() ? t("Sound is off") : t("Sound is on"), toggleSound, {
          class: "small quiet",
          "aria-pressed": !isMuted(),
        }),
        document.fullscreenEnabled &&
          button(icon("expand"), toggleFullScreen, {
            class: "small quiet",
            "aria-label": t("Full screen"),
          }),
      ),
    ),
  );
}

document.addEventListener("keydown", ({ key }) => turn({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0));
mount(view);
keepAwake();
