// The deck that this page edits.

import { pathPart } from "../../shell/screen.js";

export const path = `/decks/${pathPart(2)}`;
export const editor = { deck: null, live: null };

export const hasLists = () => editor.deck.kind === "scattergories";

/** Waits for a write, then reads the page again. So does a refusal, which a colleague may cause. */
export const saved = (write) => write.finally(editor.live.reload);
