import { KINDS } from "../game/kinds.js";
import { codeForm } from "../home/codes.js";
import { host, practise } from "../home/hosting.js";
import { loadMine, played, underWayNow } from "../home/mine.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { everyone } from "../shell/identity.js";
import { t } from "../shell/language.js";
import { page, tiles } from "../shell/parts.js";
import { mount } from "../shell/screen.js";
import { KIND_TITLES } from "../shell/words.js";

function gameCard([kind, { pitch, players, lettered }]) {
  const title = KIND_TITLES[kind];
  return h(
    "section.game-card.stack.tight",
    { class: kind },
    h(
      ".row.spread",
      h(
        "div",
        h("h2", title),
        h(
          "p.small",
          t("{least} to {most} players, or a room of {room}", {
            least: players.least,
            most: players.most,
            room: 2000,
          }),
        ),
      ),
      lettered
        ? tiles("S")
        : h(".bubbles", { "aria-hidden": true }, h("span", t("Pizza")), h("span", t("Pizza!"))),
    ),
    h("p.grow", pitch),
    h(
      ".row.wrap",
      button(t("Host a game"), () => host(kind), {
        class: "night grow",
        "aria-label": t("Host a game of {game}", { game: title }),
      }),
      button([icon("bot"), t("Practise")], () => practise(kind), {
        class: "grow",
        "aria-label": t("Practise {game} with bots", { game: title }),
      }),
    ),
    button([icon("expand"), t("Host a room on a big screen")], () => host(kind, { room: true }), {
      "aria-label": t("Host a room of {game}", { game: title }),
    }),
  );
}

mount(() =>
  page(
    {
      wide: true,
      nav: h(
        "a.button.small",
        { href: "/account" },
        icon("person"),
        everyone().length ? t("Account") : t("Sign in"),
      ),
    },
    h(
      ".home.stack",
      h(
        ".hero",
        tiles("WORD"),
        tiles("NIGHT"),
        h("h1", t("Party word games, on everyone’s phone")),
      ),
      h("section.card.join-card", codeForm()),
      underWayNow(),
      h(".grid", Object.entries(KINDS).map(gameCard)),
      played(),
      h(
        "nav.row.wrap.center.elsewhere",
        { "aria-label": t("More") },
        h("a", { href: "/leagues" }, t("Leagues")),
        h("a", { href: "/leaderboards" }, t("Leaderboards")),
        h("a", { href: "/organize" }, t("Run a league")),
        h("a", { href: "/api/docs" }, "API"),
      ),
    ),
  ),
);

window.addEventListener("pageshow", ({ persisted }) => persisted && loadMine());
loadMine();
