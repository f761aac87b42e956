// What a table and a room have in common on a phone: the view, commands, and this player's sheet.

import { now } from "../shell/clock.js";
import { setDeckLanguage } from "../shell/deck-language.js";
import { t } from "../shell/language.js";
import { follow } from "../shell/live.js";
import { redraw } from "../shell/screen.js";
import { toast } from "../shell/toasts.js";
import { Draft } from "./draft.js";
import { lookForLostDraft } from "./lost.js";
import { SharedDraft } from "./shared-draft.js";

const CLOCK_DOUBT = 3000; // milliseconds

export class Played {
  /** The game or the room, as the API shows it. */
  game = null;
  /** This phone's sheet, while it has one to write. */
  draft = null;
  #acceptedAt = 0;

  /**
   * `topic` is "game" or "room". Given a `live` that is following something more, it waits for that
   * to bring its views.
   */
  constructor(topic, id, reader, live) {
    const path = `/${topic}s/${id}`;
    Object.assign(this, { path, reader });
    this.live =
      live ??
      follow({
        path,
        client: reader.client,
        refresh: async () => this.accept(await reader.read(this.game)),
        updates: { path: `${path}/updates`, on: { [topic]: (view) => this.accept(view) } },
      });
  }

  get ended() {
    return ["finished", "abandoned"].includes(this.game.status);
  }

  /** Gives a command whose reply, if it has one, is the view. */
  async send(method, path, body, options) {
    try {
      const view = await this.reader.client[method](this.path + path, body, options);
      if (view) this.accept(view);
    } catch (problem) {
      this.live.refresh(); // most refusals mean that this page was behind
      throw problem;
    }
  }

  /** Takes a seat, by the code that the view holds. */
  async join() {
    const { code } = this.game;
    this.accept(await this.reader.client.post(this.path.replace(this.game.id, "join"), { code }));
  }

  inRound(method, path, body) {
    return this.send(method, `/rounds/${this.game.round.number}${path}`, body);
  }

  accept(game) {
    const before = this.game;
    // An earlier version is a reply that was overtaken, unless the server has since been restored.
    const madeSince = Date.parse(game.server_time) > this.#acceptedAt + CLOCK_DOUBT;
    if (before && game.version < before.version && !madeSince) return;
    this.#acceptedAt = now();
    this.game = game;
    setDeckLanguage(game.language);
    this.keepDraft();
    if (game.skips > before?.skips) toast(t("That one was skipped. Another is coming."));
    this.changed(before);
    const moment = (view) => `${view?.round?.number} ${view?.round?.phase}`;
    if (moment(before) !== moment(game)) scrollTo(0, 0);
    redraw();
  }

  keepDraft() {
    const { round } = this.game;
    const wanted = round?.phase === "writing" && this.writing;
    if (this.draft && !(wanted && this.draft.key === Draft.keyFor(this))) {
      this.draft.close();
      this.draft = null;
    }
    lookForLostDraft(this, wanted && Draft.keyFor(this));
    const Kind = this.reader.identity()?.person ? SharedDraft : Draft;
    if (wanted) (this.draft ??= new Kind(this)).keepUp();
  }
}
