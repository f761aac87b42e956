// @ts-check
// At own pace: who has yet to play, and a message for the group chat.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t, tn } from "../shell/language.js";
import { named } from "../shell/parts.js";
import { redraw } from "../shell/screen.js";
import { copy, publicAddress } from "../shell/sharing.js";
import { dayAndTime } from "../shell/words.js";

const POLL = 15_000;
const MOST_NAMED = 40;

/** @type {Map<string, { room: Schema<"Room">, waiting: Schema<"AwaitedPlayer">[] }>} */
const known = new Map();

/**
 * Empty unless that room is open at own pace.
 * @param {ReturnType<typeof import("../shell/api.js").client>} client its host's
 * @param {string} id
 */
export function waitingList(client, id) {
  const path = `/rooms/${id}`;
  /** @param {Element} element */
  async function keepFresh(element) {
    try {
      const room = await client.get(path);
      if (room.settings.pace !== "own") return;
      known.set(id, { room, waiting: await client.all(`${path}/waiting`) });
      redraw();
    } catch (/** @type {any} */ problem) {
      if (problem.status === undefined) throw problem; // the page says when the connection is lost
    }
    setTimeout(() => element.isConnected && keepFresh(element), POLL);
  }
  const { room, waiting = [] } = known.get(id) ?? {};
  const closes = room?.status === "playing" && !room.review_until && room.settings.closes_at;
  return h(
    "section.card.stack.tight",
    { key: `waiting ${id}`, onmount: keepFresh, hidden: !closes },
    closes && (waiting.length ? list(waiting, closes, path) : h("h2", t("Everyone has played"))),
  );
}

/**
 * @param {Schema<"AwaitedPlayer">[]} waiting
 * @param {string} closes
 * @param {string} path
 */
function list(waiting, closes, path) {
  const names = waiting.map(({ player }) => player.name);
  const message = [
    names.length > MOST_NAMED
      ? t("Still to play: {number} of you.", { number: names.length })
      : t("Still to play: {names}.", { names: names.join(", ") }),
    t("It closes on {time}.", { time: dayAndTime(closes) }),
    publicAddress(path),
  ].join(" ");
  return [
    h("h2", tn("{count} still to play", "{count} still to play", waiting.length)),
    h(
      "p.muted",
      waiting.map(({ player, started }, n) => [
        n > 0 && ", ",
        started ? t("{name} (started)", { name: named(player.name) }) : named(player.name),
      ]),
    ),
    h(
      ".row",
      button(t("Copy a reminder"), () => copy(message), { class: "small" }),
    ),
  ];
}
