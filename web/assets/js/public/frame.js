// What the pages about leagues have in common: the frame, a heading, tabs and cards.

import { h } from "../shell/dom.js";
import { t } from "../shell/language.js";
import { follow } from "../shell/live.js";
import { deadEnd, loading, named, page, tiles } from "../shell/parts.js";
import { redraw } from "../shell/screen.js";

const POLL = 5000; // for pages with no stream, so that a changed or erased name does not linger
const NOT_FOUND = t(
  "Check the address. If this belongs to a private league, sign in or open your link on this device.",
);

export const link = (label, href, props = {}) =>
  h("a.button.small", { href, key: href, ...props }, label);

const siteLinks = () => [
  link(t("Leagues"), "/leagues", { class: "quiet" }),
  link(t("Leaderboards"), "/leaderboards", { class: "quiet" }),
];

/** Shows `view()` once `ready`, or why `live` was refused. */
export function frame({ title, live, ready, nav = siteLinks() }, view) {
  const content = () => {
    if (live.problem?.status === 404) return nothingHere();
    if (live.problem) return deadEnd(t("This can’t be shown"), live.problem.detail);
    return ready ? view() : loading();
  };
  return page({ title, nav, live, wide: true }, content());
}

const nothingHere = () =>
  deadEnd(
    t("Nothing here"),
    NOT_FOUND,
    h(
      ".row",
      h("a.button.primary", { href: "/" }, t("Back to the start")),
      h("a.button", { href: "/account" }, t("Sign in")),
    ),
  );

/**
 * As follow(), with `reload()` to await after a change of one's own. Reads never overlap, so an old
 * reply cannot replace a newer one. `read(afresh)` is given true then, and when names may have changed.
 * `nudge()` is a reload that sees to its own redrawing and failure.
 */
export function keepReading(read, options = {}) {
  let queue = Promise.resolve();
  const next = (afresh) => (queue = queue.catch(() => {}).then(() => read(afresh)));
  const live = follow({ poll: POLL, ...options, refresh: next });
  const reload = () => next(true);
  return Object.assign(live, { reload, nudge: () => reload().then(redraw, live.refresh) });
}

export function heading({ above, title, below }, ...actions) {
  return h(
    ".heading.no-print",
    h(
      ".stack.tight.grow",
      above && h("p.eyebrow", above),
      h("h1", named(title)),
      below && h("p.muted", below),
    ),
    h(".row.wrap", actions),
  );
}

/** Of `sections` by name, the one in the address, or else `usual`. */
export function chosenTab(sections, usual = Object.keys(sections)[0]) {
  const asked = location.hash.slice(1);
  return Object.hasOwn(sections, asked) ? asked : usual;
}
window.addEventListener("hashchange", redraw);

/** `sections` is { name: { label, view } }. */
export function tabbed(sections, chosen = chosenTab(sections)) {
  const tab = ([name, { label }]) =>
    h("a", { key: name, href: `#${name}`, "aria-current": name === chosen ? "page" : null }, label);
  return [
    h(
      "nav.tabs.sections.no-print",
      { "aria-label": t("Sections") },
      Object.entries(sections).map(tab),
    ),
    h(".stack", { key: chosen }, sections[chosen].view()),
  ];
}

/** One of a few `options`, as [value, label] pairs. */
export function choice(label, options, chosen, listener) {
  const option = ([value, text]) =>
    h(
      "button",
      { key: value, type: "button", "aria-pressed": value === chosen, onclick: listener(value) },
      text,
    );
  return h(".chips.no-print", { role: "group", "aria-label": label }, options.map(option));
}

export function panel(title, actions, ...content) {
  return h(
    "section.card.stack",
    { key: title },
    h(".row.wrap.spread", h("h2", title), h(".row.wrap", actions)),
    content,
  );
}

export function nothingYet(word, explanation, ...ways) {
  return h(".empty.slim", { key: "nothing" }, tiles(word), h("p.muted", explanation), ways);
}
