// What a host needs now and then: the screen, the door, the timers and the players.

import { filterCoverage } from "../game/filter.js";
import { invitation, linkToShare } from "../game/invitation.js";
import { quote } from "../game/reasons.js";
import { leagueFilter } from "../game/settings.js";
import {
  changeCardsToCome,
  isWriting,
  openRemoved,
  roundButtons,
  typeInSheet,
} from "../game/way-back.js";
import { button, checkbox } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { figure, t } from "../shell/language.js";
import { languageButton } from "../shell/language-switch.js";
import { named } from "../shell/parts.js";
import { toast } from "../shell/toasts.js";
import { listed } from "../shell/words.js";
import { browse } from "./groups.js";
import { readyForThePodium, sheetButton } from "./sheets.js";

const BY_ITSELF = { draw_seconds: 10, review_seconds: 60 };
const BY_HAND = { draw_seconds: null, review_seconds: null };

async function showLink(room, route, title, caption) {
  const { link } = await room.reader.client.post(room.path + route);
  openDialog(title, () => linkToShare(link, caption));
}

export const screenButtons = (room) =>
  h(
    ".row.wrap",
    h(
      "a.button.sunny.grow",
      { href: `${room.path}/screen`, target: "_blank" },
      icon("expand"),
      t("Open the big screen"),
    ),
    button(
      t("Link for the screen"),
      () =>
        showLink(
          room,
          "/screen-link",
          t("The big screen"),
          t("Open this on the computer that has the screen. It can only watch."),
        ),
      { class: "grow" },
    ),
  );

export function openControls(room) {
  openDialog(t("Controls"), (close) => {
    const { game } = room;
    const { settings } = game;
    const toggle = (label, checked, change) =>
      checkbox(label, {
        checked,
        onchange: ({ target }) =>
          room.send("patch", "/settings", change(target.checked)).catch((problem) => {
            target.checked = checked;
            toast(problem.detail, "bad");
          }),
      });
    const finish = async () =>
      (await readyForThePodium(room, t("End it anyway"))) &&
      (await confirmed(
        t("End the room?"),
        t("The cards revealed so far give the result."),
        t("End the room"),
      )) &&
      room.send("post", game.top.length || game.scope ? "/finish" : "/abandon").then(close);
    return h(
      ".stack.tight",
      !room.ownPace &&
        game.status === "playing" &&
        button([icon("pause"), t("Pause")], () => room.send("post", "/pause").then(close)),
      roundButtons(room, close),
      h(
        "div",
        !game.scope && toggle(t("Lock the door"), game.locked, (locked) => ({ locked })),
        game.league_filter
          ? leagueFilter()
          : toggle(t("Family filter"), settings.family_filter, (family_filter) => ({
              family_filter,
            })),
        filterCoverage(game.language),
        !room.ownPace &&
          toggle(t("A jury, from the next reveal"), settings.jury, (jury) => ({ jury })),
        !room.ownPace &&
          toggle(
            t("Run by itself, on timers"),
            settings.draw_seconds !== null && settings.review_seconds !== null,
            (on) => (on ? BY_ITSELF : BY_HAND),
          ),
      ),
      !(room.ownPace && game.status !== "lobby") &&
        button(t("Change the settings"), () => changeCardsToCome(room)),
      button(t("Players"), () => void openPlayers(room)),
      button(t("Removed players"), () => openRemoved(room)),
      game.top.length > 0 && button(t("Unusual matches"), () => openUnusual(room)),
      screenButtons(room),
      !game.scope && [
        button(t("Invite"), () => void openDialog(t("Invite"), () => invitation(game))),
        !room.reader.identity()?.scope && [
          button(t("A spare remote"), () =>
            showLink(
              room,
              "/remote-link",
              t("A spare remote"),
              t("Scan this on another phone, in case this one dies."),
            ),
          ),
          !game.me && button(t("Play as well"), () => room.join().then(close)),
        ],
      ],
      languageButton(t("Language")),
      button(t("End the room"), finish, { class: "danger" }),
    );
  });
}

function openPlayers(room) {
  const read = (query) => room.reader.client.get(`${room.path}/standings`, query);
  browse(t("Players"), t("Find a player"), read, ({ player, score }, close, reload) => {
    const small = (label, handler) =>
      button(label, handler, { class: "small", "aria-label": `${label}: ${player.name}` });
    const asking = (label, question, explanation, path, body) =>
      small(label, async () => {
        if (await confirmed(question, explanation, label))
          await room.send("post", path, body).then(reload);
      });
    const { name } = player;
    return h(
      "li",
      { key: player.id },
      h(".grow", h("b", named(player.name)), ` ${figure(score)}`),
      h(
        ".row.wrap",
        sheetButton(room, player),
        !room.game.scope &&
          player.id !== room.game.host &&
          asking(
            t("Make host"),
            t("Make {name} host?", { name }),
            t("They get the remote."),
            "/host",
            { player: player.id },
          ),
        isWriting(room) && small(t("Paper sheet"), () => typeInSheet(room, player)),
        small(t("New phone"), () =>
          showLink(
            room,
            `/players/${player.id}/link`,
            player.name,
            room.game.scope
              ? t(
                  "Scan this on another phone. It works once, and for this round only: for the rest, an organizer has New private link under Entrants.",
                )
              : t("Scan this on another phone to take over the seat. It works once."),
          ),
        ),
        asking(
          t("Remove"),
          t("Remove {name}?", { name }),
          t("They leave the standings and the screen, until you let them back in."),
          `/players/${player.id}/remove`,
        ),
      ),
    );
  });
}

async function openUnusual(room) {
  const { results } = await room.reader.client.get(`${room.path}/unusual-matches`);
  const line = ({ players, matches }) =>
    h(
      "li",
      h(
        ".grow",
        h("b", listed(players.map(({ name }) => named(name)))),
        h("p.small", matches.map(({ texts }) => quote(texts[0])).join(", ")),
      ),
    );
  openDialog(t("Unusual matches"), () => [
    h(
      "p.hint",
      t(
        "Pairs who keep matching on answers that nobody else gave. It proves nothing, and changes no score.",
      ),
    ),
    results.length ? h("ul.list", results.map(line)) : h("p", t("There are none.")),
  ]);
}
