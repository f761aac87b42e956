// The big screen, which runs by itself.

import { followDeck, handOver } from "../projector/language.js";
import { CHANNELS, hall, path, readHall, roomOnAir, scenesOn } from "../projector/programme.js";
import { measure, show, slideOf, turn } from "../projector/show.js";
import { chosenTab, frame } from "../public/frame.js";
import { keepAwake, toggleFullScreen } from "../shell/awake.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t } from "../shell/language.js";
import { follow } from "../shell/live.js";
import { named } from "../shell/parts.js";
import { mount } from "../shell/screen.js";
import { publicAddress, qrCode } from "../shell/sharing.js";

const TURNS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

function view() {
  const { tournament } = hall;
  const channel = chosenTab(CHANNELS);
  const slide = slideOf(scenesOn(channel));
  document.title = `${tournament.name} · ${t("Projector")}`;
  return h(
    "main.projector",
    { key: "projector", class: { welcoming: slide.scene.name === "welcome" } },
    h(
      "header",
      h("h1", named(tournament.name)),
      h("h2", tournament.status === "cancelled" ? t("Cancelled") : slide.scene.title),
    ),
    h(".stage", { onmount: measure }, items(slide)),
    invitation(tournament),
    controls(channel, slide),
  );
}

function items({ scene, items, zoom, columns, rows }) {
  return h(
    "ul.slide",
    {
      key: scene.name,
      class: `${scene.look}-scene ${scene.across ? "across" : ""}`,
      style: {
        "--zoom": zoom,
        "--columns": columns,
        "--rows": rows,
        "--height": `${scene.height}em`,
      },
    },
    items.map(scene.draw),
  );
}

function invitation({ code, round, rounds, status }) {
  const joining = code && round <= rounds && ["open", "playing"].includes(status);
  const address = joining ? `/enter/${code}` : path;
  return h(
    "aside",
    qrCode(address, joining ? t("QR code for signing up") : t("QR code for the standings")),
    h(
      "div",
      h("h3", joining ? t("Scan to join") : t("Follow on your phone")),
      joining && [h("p.address", new URL(publicAddress(address)).host), h("p.code", code)],
    ),
  );
}

function controls(channel, { page, pages }) {
  const control = (name, label, handler) =>
    button(icon(name), handler, { class: "small quiet", "aria-label": label, title: label });
  const tab = ([name, label]) =>
    h("a", { href: `#${name}`, "aria-current": name === channel ? "page" : null }, label);
  return h(
    "footer",
    h("nav.tabs", { "aria-label": t("What to show") }, Object.entries(CHANNELS).map(tab)),
    live.offline && h("p.notice.warn", { role: "status" }, t("Connection lost. Reconnecting…")),
    h(
      ".row",
      pages > 1 &&
        h("p.page-number", t("Page {number} of {total}", { number: page + 1, total: pages })),
      control("back", t("Previous page"), () => turn(-1)),
      control(
        show.paused ? "play" : "pause",
        show.paused ? t("Turn the pages") : t("Hold this page"),
        () => (show.paused = !show.paused),
      ),
      control("next", t("Next page"), () => turn(1)),
      document.fullscreenEnabled && control("expand", t("Full screen"), toggleFullScreen),
    ),
  );
}

document.addEventListener("keydown", ({ key }) => key in TURNS && turn(TURNS[key]));

keepAwake();
async function refresh() {
  await readHall();
  followDeck(hall.tournament.language);
  if (chosenTab(CHANNELS) === "auto" && roomOnAir()) handOver(roomOnAir());
}

const live = follow({ refresh, poll: 2000 });
mount(() => (hall && !live.problem ? view() : frame({ title: t("Projector"), live })));
