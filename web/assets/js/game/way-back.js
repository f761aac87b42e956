// @ts-check
// The host's way back, at a table, in a room and at an organizer's desk.

import { button, field, form, stepButton, submit } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { named } from "../shell/parts.js";
import { toast } from "../shell/toasts.js";
import { turnName } from "../shell/words.js";
import { kindOf, slotsOn } from "./kinds.js";
import { houseFields, numberField, withPoints } from "./settings.js";

/**
 * @typedef {object} Hosted
 * @property {any} game The view of a game or a room.
 * @property {string} path
 * @property {{client: {get: (path: string, query?: object) => Promise<any>}}} reader
 * @property {(method: string, path: string, body?: object) => Promise<unknown>} send
 * @typedef {{id: string, name: string, label?: string}} Someone
 */

const SMALL = { class: "small" };
const HOUR = 3600;

/** @param {Hosted} hosted */
const atOwnPace = ({ game }) => game.settings.pace === "own";

/** @param {Hosted} hosted */
export const isWriting = (hosted) =>
  !atOwnPace(hosted) && hosted.game.round?.phase === "writing" && !hosted.game.round.judging;

/**
 * More time, and another card, where there can be.
 * @param {Hosted} hosted
 * @param {() => unknown} [done]
 */
export function roundButtons(hosted, done = () => {}) {
  const { kind, round, status, scope, players } = hosted.game;
  const path = `/rounds/${round?.number ?? 1}`;
  const what = kindOf({ kind }).lettered ? "letter" : "card";
  /** @type {(label: string, seconds: number) => unknown} */
  const add = (label, seconds) =>
    stepButton(
      `Add ${label}`,
      async () => {
        await hosted.send("post", `${path}/extend`, { seconds });
        toast(`Added ${label}.`);
        done();
      },
      { key: label, ...SMALL },
    );
  const skip = async () => {
    const where = scope && players ? " at every table" : "";
    const cost = `What has been written for it is thrown away${where}, and another is drawn.`;
    if (await confirmed(`Skip this ${what}?`, cost, "Skip it"))
      await hosted.send("post", `${path}/skip`).then(done);
  };
  if (atOwnPace(hosted))
    return status === "playing" && h(".row.wrap", add("an hour", HOUR), add("a day", 24 * HOUR));
  const timed = isWriting(hosted) || (round?.deadline && !round.judging);
  return (
    timed &&
    h(
      ".row.wrap",
      add("30 seconds", 30),
      isWriting(hosted) && button(`Skip this ${what}`, skip, { key: "skip", ...SMALL }),
    )
  );
}

/**
 * @param {Hosted} hosted
 * @param {Someone} player
 */
export function typeInSheet(hosted, player) {
  const { game } = hosted;
  const { round } = game;
  const slots = [...Array(slotsOn(game, round)).keys()];
  const line = (/** @type {number} */ slot) =>
    field(kindOf(game).lettered ? round.prompts[slot] : `Answer ${slot + 1}`, {
      name: `paper-${slot}`,
      maxlength: 100,
      dir: "auto",
      autocomplete: "off",
    });
  openDialog(`${player.label ?? player.name}’s sheet`, (/** @type {() => void} */ close) =>
    form(
      (/** @type {Record<string, string>} */ values) =>
        hosted
          .send("put", `/rounds/${round.number}/sheets/${player.id}`, {
            answers: slots.map((slot) => values[`paper-${slot}`]),
          })
          .then(close),
      hosted.game.status === "playing"
        ? h(
            ".notice.row",
            h("p.grow", "The clock is running."),
            button("Pause", () => hosted.send("post", "/pause"), SMALL),
          )
        : h("p.notice", "Paused. Resume once the sheets are in."),
      slots.map(line),
      game.ranked && !game.scope && h("p.hint", "This makes the game unranked."),
      submit("Hand it in"),
    ),
  );
}

/** @param {Hosted} hosted */
export function changeCardsToCome(hosted) {
  const { kind, settings, scope, players } = hosted.game;
  const scoredAlike = scope && players; // as at the round's other tables
  openDialog(`The ${turnName(kind).toLowerCase()}s to come`, (/** @type {() => void} */ close) =>
    form(
      (/** @type {Record<string, unknown>} */ values) => {
        const given = Object.entries(withPoints(values)).filter(([, value]) => value !== null);
        return hosted.send("patch", "/settings", Object.fromEntries(given)).then(close);
      },
      h(
        ".pair",
        numberField(settings, "Seconds to write", "write_seconds", "", 1, 600),
        numberField(settings, "Seconds to read", "read_seconds", "", 0, 30),
      ),
      kindOf({ kind }).lettered && !scoredAlike && houseFields(settings),
      submit("Save"),
    ),
  );
}

/** @param {Hosted} hosted */
export async function openRemoved(hosted) {
  const read = () => hosted.reader.client.get(`${hosted.path}/removed`, { limit: 200 });
  let { results } = await read();
  const line = (/** @type {Someone} */ { id, name }) => {
    const readmit = async () => {
      await hosted.send("post", `/players/${id}/readmit`);
      const hasNoSeat = hosted.game.status === "lobby" && hosted.game.players;
      toast(hasNoSeat ? `${name} can join again with the code.` : `${name} is back in.`);
      ({ results } = await read());
    };
    return h(
      "li",
      { key: id },
      h("b.grow", named(name)),
      button("Let back in", readmit, { "aria-label": `Let back in: ${name}`, ...SMALL }),
    );
  };
  openDialog("Removed players", () =>
    results.length ? h("ul.list", results.map(line)) : h("p", "Nobody is kept out."),
  );
}
