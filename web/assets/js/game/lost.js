// What was typed on this phone and never arrived. The notice stays until it is dismissed.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/language.js";
import { redraw } from "../shell/screen.js";
import { recall, remember } from "../shell/storage.js";
import { listed, tidy } from "../shell/words.js";
import { KINDS } from "./kinds.js";
import { quote } from "./reasons.js";

/** Settles a kept draft of this game, unless it is the one `inHand`. */
export async function lookForLostDraft({ game, me, path, reader }, inHand) {
  const kept = recall("draft");
  if (!kept?.key.startsWith(`${game.id} `) || !kept.key.endsWith(` ${me?.id}`)) return;
  if (kept.key === inHand) return;
  remember("draft", null);
  const mayBeSkipped = Number(kept.key.split(" ")[2]) < game.skips;
  if (mayBeSkipped || kept.saved >= kept.revision) return;

  // Only the reply may have been lost, so ask what counted.
  const number = Number(kept.key.split(" ")[1]);
  const round =
    game.round?.number === number
      ? game.round
      : await reader.client.get(`${path}/rounds/${number}`).catch(() => null);
  const mine = round?.answers.filter(({ player }) => !player || player === me.id) ?? [];
  const arrived = (text, slot) => mine.some((one) => one.slot === slot && one.text === text);
  const answers = kept.answers.map(tidy).filter((text, slot) => text && !arrived(text, slot));
  if (answers.length) remember("lost", { game: game.id, number, answers });
  redraw();
}

export function lostNotice({ id, kind }) {
  const lost = recall("lost");
  return (
    lost?.game === id &&
    h(
      ".notice.bad.row",
      { role: "alert", key: "lost" },
      h(
        "p.grow",
        KINDS[kind].lettered
          ? t("Letter {number}: this didn’t arrive in time, so it didn’t count.", {
              number: lost.number,
            })
          : t("Card {number}: this didn’t arrive in time, so it didn’t count.", {
              number: lost.number,
            }),
        " ",
        h("strong", listed(lost.answers.map(quote))),
      ),
      button(t("OK"), () => remember("lost", null), { class: "small" }),
    )
  );
}
