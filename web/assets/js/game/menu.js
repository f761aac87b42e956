// The table's menu: the scores, and what real tables need, from pausing to replacing a dead phone.

import { button } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { languageButton } from "../shell/language-switch.js";
import { t } from "../shell/language.js";
import { invitation, linkToShare } from "./invitation.js";
import { scoreboard } from "./points.js";
import {
  changeCardsToCome,
  isWriting,
  openRemoved,
  roundButtons,
  typeInSheet,
} from "./way-back.js";

/** Sends a command to a game or a room, once the `warnings` are accepted. Says whether it did. */
export async function command(played, label, path, ...warnings) {
  const cost = warnings.filter(Boolean).join(" ");
  // Translators: only adds your question marks, to a button's label or to a pair of answers.
  const title = t("{question}?", { question: label });
  if (cost && !(await confirmed(title, cost, label))) return false;
  await played.send("post", path);
  return true;
}

export function openMenu(table) {
  openDialog(t("The table"), (close) => {
    const { game, me, hosting, ended } = table;
    const seated = me?.active && !ended;
    const playing = game.status === "playing";
    const offer = (label, path, question, props) =>
      button(
        label,
        async () => {
          const warning = path === "/leave" && table.draft?.warning;
          if (!(await command(table, label, path, question, warning))) return;
          close();
          if (path === "/leave" && !game.scope) location.assign("/");
        },
        { key: path, ...props },
      );
    const manage = (player) =>
      hosting &&
      !ended &&
      (player.active && player.id !== me.id
        ? button(icon("pencil"), () => void openSeat(table, player), {
            class: "quiet small",
            "aria-label": t("Manage {name}", { name: player.label }),
          })
        : h("span.spacer"));
    return [
      scoreboard(game, me, manage),
      seated &&
        h(
          ".stack.tight",
          hosting && playing && offer(t("Pause the game"), "/pause"),
          hosting && [
            roundButtons(table, close),
            game.round && button(t("Change the settings"), () => changeCardsToCome(table)),
            button(t("Removed players"), () => openRemoved(table)),
          ],
          game.scope &&
            playing &&
            offer(
              t("Call a referee"),
              "/referee-call",
              t("This pauses the table until one comes. You can call once a game."),
            ),
          game.code &&
            game.settings.late_join &&
            game.round &&
            button(
              t("Invite someone"),
              () => void openDialog(t("Invite someone"), () => invitation(game)),
            ),
          offer(
            t("Leave the game"),
            "/leave",
            game.round
              ? t("You keep your points, but are placed behind everyone who stays.")
              : t("You can come back with the code."),
            { class: "danger" },
          ),
          hosting &&
            offer(t("Abandon the game"), "/abandon", t("It ends for everyone, with no result."), {
              class: "danger",
            }),
        ),
      languageButton(t("Language")),
    ];
  });
}

function openSeat(table, player) {
  const seat = `/players/${player.id}`;
  let link = null;
  openDialog(player.label, (close) => {
    const issueLink = async () =>
      ({ link } = await table.reader.client.post(`${table.path}${seat}/link`));
    const handOver = () => table.send("post", "/host", { player: player.id }).then(close);
    const remove = async () => {
      const cost = table.game.round
        ? t("They keep their points, and the game becomes unranked.")
        : t("They cannot join again unless you let them back in.");
      if (await confirmed(t("Remove {name}?", { name: player.label }), cost, t("Remove")))
        await table.send("post", `${seat}/remove`).then(close);
    };
    if (link)
      return linkToShare(
        link,
        t("Scan this on another phone to take over the seat. It works once."),
      );
    return h(
      ".stack.tight",
      !player.bot && [
        button(t("Move to another phone"), issueLink),
        button(t("Make host"), handOver),
      ],
      !player.bot &&
        isWriting(table) &&
        button(t("Type in a paper sheet"), () => (close(), typeInSheet(table, player))),
      button(t("Remove from the game"), remove, { class: "danger" }),
    );
  });
}
