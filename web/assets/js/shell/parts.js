// The page's frame, and small things that many pages show.

import { h } from "./dom.js";
import { languageButton } from "./language-switch.js";
import { t, tc } from "./language.js";

const HUES = ["sun", "coral", "mint", "sky", "lilac", "peach", "lime", "rose"];

/**
 * `nav` goes at the right of the masthead. `live`, from follow(), warns of a lost connection.
 * @param {{ title?: string, nav?: unknown, wide?: boolean, live?: { offline: boolean } }} frame
 */
export function page({ title, nav, wide = false, live }, ...content) {
  document.title = title ? `${title} · Wordnight` : "Wordnight";
  return [
    h(
      "header.masthead",
      h("a.brand", { href: "/" }, "Wordnight"),
      languageButton(),
      nav && h("nav.row.wrap", { "aria-label": t("Site") }, nav),
    ),
    h(
      "main.page",
      { class: { wide }, tabindex: -1 },
      live?.offline && h("p.offline", { role: "status" }, t("Connection lost. Reconnecting…")),
      content,
    ),
  ];
}

export function tiles(word) {
  return h(
    ".tiles",
    { "aria-hidden": true },
    [...word].map((letter) => h("span.tile", letter)),
  );
}

export function loading() {
  return h(
    ".empty.loading",
    { key: "loading" },
    tiles("•••"),
    h("h1.visually-hidden", t("Loading")),
  );
}

/** A word in tiles, over a heading and what it means. */
export const splash = (word, title, explanation, ...more) =>
  h(".empty", tiles(word), h("h1", title), h("p.muted", explanation), more);

/** A whole page's worth of bad news, with a way out. */
export function deadEnd(title, explanation, ...ways) {
  return h(
    ".empty",
    { key: "dead-end" },
    tiles(tc("tiles, 6 letters at most", "OOPS")),
    h("h1", title),
    h("p.muted", explanation),
    ways.length ? ways : h("a.button.primary", { href: "/" }, t("Back to the start")),
  );
}

/** A row of large numbers, from [value, label] pairs. */
export const figures = (pairs, props = {}) =>
  h(
    "dl.figures",
    props,
    pairs.filter(Boolean).map(([value, label]) => h("div", h("dt.eyebrow", label), h("dd", value))),
  );

/** Tones: good, warn, bad, plain. */
export const badge = (content, tone = "") => h("span.badge", { class: tone }, content);

/** Its colour goes by `seat` if given, so that neighbours differ, and otherwise by the id. */
export function avatar({ id, name }, seat = parseInt(id.slice(0, 4), 16)) {
  return h("span.avatar", {
    "aria-hidden": true,
    "data-initial": [...name][0]?.toUpperCase() ?? "?",
    style: { "--hue": `var(--${HUES[seat % HUES.length]})` },
  });
}

/** Someone's own words, kept from reordering the sentence around them if they run right to left. */
export const named = (text) => h("bdi", text);
