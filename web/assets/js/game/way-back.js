// @ts-check
// The host's way back, at a table, in a room and at an organizer's desk.

import { button, field, form, stepButton, submit } from "../shell/controls.js";
import { inDeck, written } from "../shell/deck-language.js";
import { confirmed, openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { t, tc } from "../shell/language.js";
import { named } from "../shell/parts.js";
import { toast } from "../shell/toasts.js";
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
  const { lettered } = kindOf({ kind });
  /** @type {(seconds: number, label: string, added: string) => unknown} */
  const add = (seconds, label, added) =>
    stepButton(
      label,
      async () => {
        await hosted.send("post", `${path}/extend`, { seconds });
        toast(added);
        done();
      },
      { key: seconds, ...SMALL },
    );
  const skip = async () => {
    const title = lettered ? t("Skip this letter?") : t("Skip this card?");
    const cost =
      scope && players
        ? t("What has been written for it is thrown away at every table, and another is drawn.")
        : t("What has been written for it is thrown away, and another is drawn.");
    if (await confirmed(title, cost, t("Skip it")))
      await hosted.send("post", `${path}/skip`).then(done);
  };
  if (atOwnPace(hosted))
    return (
      status === "playing" &&
      h(
        ".row.wrap",
        add(HOUR, t("Add an hour"), t("Added an hour.")),
        add(24 * HOUR, t("Add a day"), t("Added a day.")),
      )
    );
  const timed = isWriting(hosted) || (round?.deadline && !round.judging);
  return (
    timed &&
    h(
      ".row.wrap",
      add(30, t("Add 30 seconds"), t("Added 30 seconds.")),
      isWriting(hosted) &&
        button(lettered ? t("Skip this letter") : t("Skip this card"), skip, {
          key: "skip",
          ...SMALL,
        }),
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
    field(
      kindOf(game).lettered
        ? written(round.prompts[slot])
        : t("Answer {number}", { number: slot + 1 }),
      {
        name: `paper-${slot}`,
        maxlength: 100,
        ...inDeck(),
        autocomplete: "off",
      },
    );
  const title = t("{name}’s sheet", { name: player.label ?? player.name });
  openDialog(title, (/** @type {() => void} */ close) =>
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
            h("p.grow", t("The clock is running.")),
            button(tc("verb", "Pause"), () => hosted.send("post", "/pause"), SMALL),
          )
        : h("p.notice", t("Paused. Resume once the sheets are in.")),
      slots.map(line),
      game.ranked && !game.scope && h("p.hint", t("This makes the game unranked.")),
      submit(t("Hand it in")),
    ),
  );
}

/** @param {Hosted} hosted */
export function changeCardsToCome(hosted) {
  const { kind, settings, scope, players } = hosted.game;
  const scoredAlike = scope && players; // as at the round's other tables
  const title = kindOf({ kind }).lettered ? t("The letters to come") : t("The cards to come");
  openDialog(title, (/** @type {() => void} */ close) =>
    form(
      (/** @type {Record<string, unknown>} */ values) => {
        const given = Object.entries(withPoints(values)).filter(([, value]) => value !== null);
        return hosted.send("patch", "/settings", Object.fromEntries(given)).then(close);
      },
      h(
        ".pair",
        numberField(settings, t("Seconds to write"), "write_seconds", "", 1, 600),
        numberField(settings, t("Seconds to read"), "read_seconds", "", 0, 30),
      ),
      kindOf({ kind }).lettered && !scoredAlike && houseFields(settings),
      submit(t("Save")),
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
      toast(
        hasNoSeat
          ? t("{name} can join again with the code.", { name })
          : t("{name} is back in.", { name }),
      );
      ({ results } = await read());
    };
    return h(
      "li",
      { key: id },
      h("b.grow", named(name)),
      button(t("Let back in"), readmit, {
        "aria-label": t("Let back in: {name}", { name }),
        ...SMALL,
      }),
    );
  };
  openDialog(t("Removed players"), () =>
    results.length ? h("ul.list", results.map(line)) : h("p", t("Nobody is kept out.")),
  );
}
