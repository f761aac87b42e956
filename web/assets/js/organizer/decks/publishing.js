// What the draft has changed, trying it out, and publishing it.

import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { written } from "../../shell/deck-language.js";
import { h } from "../../shell/dom.js";
import { t, tc, tn } from "../../shell/language.js";
import { badge, named } from "../../shell/parts.js";
import { toast } from "../../shell/toasts.js";
import { remarks } from "./columns.js";
import { editor, path, saved } from "./editor.js";
import { loadReview, reviewPanel } from "./review.js";

const CHANGES = {
  added: [tc("a card", "added"), "good"],
  edited: [tc("a card", "edited"), "warn"],
  moved: [tc("a card", "moved"), "warn"],
  retired: [tc("a card", "retired"), "bad"],
  letters: [tc("what changed in a list", "letters"), "warn"],
};
let draft;
let changes;

export const publishing = {
  label: t("Publish"),
  async load() {
    // In this order, so that the revision which is published is no newer than the changes shown.
    const found = await api.get(`${path}/draft`);
    changes = await api.get(`${path}/changes`, { limit: 200 });
    draft = found;
    loadReview();
  },
  view() {
    if (!draft) return null;
    const { has_changes, version } = editor.deck;
    const playable = !draft.obstacles.length;
    const summary = panel(
      playable
        ? tn("{count} card to play", "{count} cards to play", draft.cards)
        : t("This deck cannot be played yet"),
      playable && [
        button(t("Try the draft"), tryDraft),
        has_changes && button(t("Publish"), publish, { class: "primary" }),
      ],
      remarks(draft.obstacles, "bad"),
      remarks(draft.warnings, "warn"),
      playable &&
        h(
          "p.muted",
          has_changes || !version
            ? t(
                "New games use these cards once you publish. A trial game is unranked, and whoever joins it sees its cards.",
              )
            : t("New games already use these cards. Choose the deck in a tournament’s settings."),
        ),
    );
    return [summary, reviewPanel(), changes.results.length > 0 && changesPanel()];
  },
};

const changesPanel = () =>
  panel(
    t("Changes"),
    null,
    h("ul.list.wrapping", { "aria-label": t("Changes") }, changes.results.map(line)),
    changes.next && h("p.hint", t("Only the first 200 changes are shown.")),
  );

async function publish() {
  const { version } = await saved(api.post(`${path}/publish`, { revision: draft.revision }));
  toast(t("Published. New games use version {version}.", { version }));
}

async function tryDraft() {
  const { id, kind } = editor.deck;
  const game = await api.post("/games", { kind, deck: id, draft: true });
  location.assign(`/games/${game.id}`);
}

function line({ change, text, list, was, by }) {
  const letters = text ? t("Never rolls: {letters}", { letters: text }) : t("Never rolls: none");
  return h(
    "li",
    badge(...CHANGES[change]),
    h(
      "span.grow",
      was && [h("del.muted", written(was)), " "],
      change === "letters" ? letters : written(text),
    ),
    h("span.hint", named([list, by].filter(Boolean).join(" · "))),
  );
}
