// What the draft has changed, trying it out, and publishing it.

import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { badge, named } from "../../shell/parts.js";
import { toast } from "../../shell/toasts.js";
import { count } from "../../shell/words.js";
import { remarks } from "./columns.js";
import { editor, path, saved } from "./editor.js";
import { loadReview, reviewPanel } from "./review.js";

const TONES = { added: "good", retired: "bad" };
let draft;
let changes;

export const publishing = {
  label: "Publish",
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
      playable ? `${count(draft.cards, "card")} to play` : "This deck cannot be played yet",
      playable && [
        button("Try the draft", tryDraft),
        has_changes && button("Publish", publish, { class: "primary" }),
      ],
      remarks(draft.obstacles, "bad"),
      remarks(draft.warnings, "warn"),
      playable &&
        h(
          "p.muted",
          has_changes || !version
            ? "New games use these cards once you publish. A trial game is unranked, and whoever joins it sees its cards."
            : "New games already use these cards. Choose the deck in a tournament’s settings.",
        ),
    );
    return [summary, reviewPanel(), changes.results.length > 0 && changesPanel()];
  },
};

const changesPanel = () =>
  panel(
    "Changes",
    null,
    h("ul.list.wrapping", { "aria-label": "Changes" }, changes.results.map(line)),
    changes.next && h("p.hint", "Only the first 200 changes are shown."),
  );

async function publish() {
  const { version } = await saved(api.post(`${path}/publish`, { revision: draft.revision }));
  toast(`Published. New games use version ${version}.`);
}

async function tryDraft() {
  const { id, kind } = editor.deck;
  const game = await api.post("/games", { kind, deck: id, draft: true });
  location.assign(`/games/${game.id}`);
}

function line({ change, text, list, was, by }) {
  const now = change === "letters" ? `Never rolls: ${text || "none"}` : text;
  return h(
    "li",
    badge(change, TONES[change] ?? "warn"),
    h("span.grow", was && [h("del.muted", named(was)), " "], named(now)),
    h("span.hint", named([list, by].filter(Boolean).join(" · "))),
  );
}
