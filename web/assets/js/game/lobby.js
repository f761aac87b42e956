// Before the game: inviting people, and seeing them arrive.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t, tn } from "../shell/language.js";
import { KIND_TITLES, turnCount } from "../shell/words.js";
import { invitation } from "./invitation.js";
import { kindOf } from "./kinds.js";
import { face, nameIn, nameTag } from "./people.js";
import { howToPlay } from "./rules.js";
import { changeSettings } from "./settings.js";

export function lobby(table) {
  const { game, me, hosting } = table;
  const { players } = kindOf(game);
  const missing = players.least - game.players.length;
  const addBot = () => table.send("post", "/bots", { count: 1 });
  return h(
    ".stack.screen",
    { key: "lobby" },
    h(
      ".center",
      h("h1", KIND_TITLES[game.kind]),
      h("p.muted", terms(game)),
      hosting &&
        button(t("Change the settings"), () => changeSettings(table), { class: "quiet small" }),
    ),
    game.code && h("section.card", invitation(game)),
    h(
      "section.card",
      h(
        ".row.spread",
        h("h2", tn("{count} player", "{count} players", game.players.length)),
        hosting &&
          game.players.length < players.most &&
          button([icon("bot"), t("Add a bot")], addBot, { class: "quiet small" }),
      ),
      h(
        "ul.list",
        game.players.map((player) =>
          h("li.arrival", { key: player.id }, face(game, player.id), nameTag(game, player, me)),
        ),
      ),
    ),
    howToPlay(game),
    h(
      ".dock",
      hosting
        ? button(
            missing > 0
              ? tn("Waiting for {count} more player", "Waiting for {count} more players", missing)
              : t("Start the game"),
            () => table.send("post", "/start"),
            { class: "primary big", "aria-disabled": missing > 0 },
          )
        : h(
            "p.notice.center",
            t("Waiting for {name} to start…", { name: nameIn(game, game.host) }),
          ),
    ),
  );
}

function terms({ kind, settings, ranked, own_cards, league_filter }) {
  return [
    settings.rounds && turnCount(kind, settings.rounds),
    own_cards > 0 && t("the host’s own cards"),
    (settings.family_filter || league_filter) && t("family filter"),
    tn("{count} second to write", "{count} seconds to write", settings.write_seconds),
    !ranked && t("unranked"),
  ]
    .filter(Boolean)
    .join(" · ");
}
