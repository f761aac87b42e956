// @ts-check
// Whether my name is on the overall leaderboards: asked at a podium, and changed on my account.

import { api } from "../shell/api.js";
import { action, button, checkbox } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { account } from "../shell/identity.js";
import { t } from "../shell/language.js";
import { named } from "../shell/parts.js";
import { redraw } from "../shell/screen.js";
import { toast } from "../shell/toasts.js";

const OTHERWISE = t("If not, others see a stand-in there. Your rank is the same either way.");

/** Undefined until it has been sent for. @type {Schema<"Profile"> | null | undefined} */
let profile;

/** @param {boolean} listed */
async function choose(listed) {
  profile = await api.patch("/me", { listed });
  toast(
    listed ? t("Your name is on the leaderboards.") : t("Others see a stand-in for your name."),
  );
}

/**
 * A league has its own say, and a seat link cannot speak for an account.
 * @param {{ game: { scope?: string | null }, me?: { id: string } | null }} played
 */
export function listingQuestion({ game, me }) {
  if (game.scope || !me || me.id !== account()?.id) return null;
  if (profile === undefined) {
    profile = null;
    api.get("/me").then(
      (found) => {
        profile = found;
        redraw();
      },
      () => {}, // the next podium asks
    );
  }
  return (
    profile?.ask_listed &&
    h(
      "section.card.stack.tight",
      { key: "listing" },
      h("h2", t("Show “{name}” on the public leaderboards?", { name: named(profile.name) })),
      h("p.hint", OTHERWISE, " ", t("You can change this on your account page.")),
      h(
        ".row.wrap",
        button(t("Keep it private"), () => choose(false), { class: "grow" }),
        button(t("Show my name"), () => choose(true), { class: "grow" }),
      ),
    )
  );
}

/** @param {Schema<"Profile">} me */
export function listingSwitch(me) {
  /** @param {{ target: HTMLInputElement }} event */
  async function change({ target }) {
    try {
      await choose(target.checked);
      me.listed = target.checked;
    } finally {
      target.checked = Boolean(me.listed);
    }
  }
  return h(
    "section.card",
    checkbox(t("Show my name on the public leaderboards"), {
      checked: me.listed,
      onchange: action(change),
    }),
    h("p.hint", OTHERWISE, " ", t("Playing in a public league shows it too.")),
  );
}
