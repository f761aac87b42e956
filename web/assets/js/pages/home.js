import { KINDS } from "../game/kinds.js";
import { codeForm } from "../home/codes.js";
import { host, practise } from "../home/hosting.js";
import { loadMine, played, underWayNow } from "../home/mine.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { everyone } from "../shell/identity.js";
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
        h("p.small", `${players.least} to ${players.most} players, or a room of 2,000`),
      ),
      lettered
        ? tiles("S")
        : h(".bubbles", { "aria-hidden": true }, h("span", "Pizza"), h("span", "Pizza!")),
    ),
    h("p.grow", pitch),
    h(
      ".row.wrap",
      button("Host a game", () => host(kind), {
        class: "night grow",
        "aria-label": `Host a game of ${title}`,
      }),
      button([icon("bot"), "Practise"], () => practise(kind), {
        class: "grow",
        "aria-label": `Practise ${title} with bots`,
      }),
    ),
    button([icon("expand"), "Host a room on a big screen"], () => host(kind, { room: true }), {
      "aria-label": `Host a room of ${title}`,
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
        everyone().length ? "Account" : "Sign in",
      ),
    },
    h(
      ".home.stack",
      h(".hero", tiles("WORD"), tiles("NIGHT"), h("h1", "Party word games, on everyone’s phone")),
      h("section.card.join-card", codeForm()),
      underWayNow(),
      h(".grid", Object.entries(KINDS).map(gameCard)),
      played(),
      h(
        "nav.row.wrap.center.elsewhere",
        { "aria-label": "More" },
        h("a", { href: "/leagues" }, "Leagues"),
        h("a", { href: "/leaderboards" }, "Leaderboards"),
        h("a", { href: "/organize" }, "Run a league"),
        h("a", { href: "/api/docs" }, "API"),
      ),
    ),
  ),
);

window.addEventListener("pageshow", ({ persisted }) => persisted && loadMine());
loadMine();
