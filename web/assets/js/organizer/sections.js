// Reading for a page whose tabs each load their own part.

import { chosenTab, keepReading } from "../public/frame.js";
import { account } from "../shell/identity.js";

/**
 * `read(afresh)` reads what every tab needs, and says whether anything has changed. `sections()`
 * gives the tabs that this person may see, and `usual()` the one to open. A tab may have
 * `load()`, and `changed()` to ask for another load when `read` saw nothing new.
 */
export function keepSections({ read, sections, usual, ...options }) {
  let loaded = null;
  const live = keepReading(async (afresh) => {
    if (!account()) return;
    if (await read(afresh)) loaded = null;
    const name = chosenTab(sections(), usual?.());
    const section = sections()[name];
    if (name === loaded && !(await section?.changed?.())) return;
    await section?.load?.();
    loaded = name;
  }, options);
  window.addEventListener("hashchange", live.nudge);
  return live;
}
