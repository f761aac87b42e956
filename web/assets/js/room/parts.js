// What a room's phones, its remote and its big screen all show.

import { textOf } from "../game/reasons.js";
import { decimal, placesMoved } from "../public/wording.js";
import { written } from "../shell/deck-language.js";
import { h } from "../shell/dom.js";
import { figure, t, tn } from "../shell/language.js";
import { avatar, named } from "../shell/parts.js";

/** A pair or an answer as the API names it, with a verdict if `holds` is given. */
export const subject = ({ slot, texts: [a, b] }, holds) =>
  b === undefined ? { slot, answer: a, stands: holds } : { slot, a, b, same: holds };

export const inTheRoom = ({ player_count }) =>
  tn("{count} in the room", "{count} in the room", player_count);

export const handedIn = ({ round, player_count }) =>
  t("{number} of {total} handed in", {
    number: h("b", figure(round.handed_in)),
    total: player_count,
  });

export const onPrompt = (groups, slot) => groups.filter((group) => group.slot === slot);

/** `groups` come largest first. A bar's `--turn` counts up from the rarest. */
export function bars(groups) {
  const bar = (group, n) =>
    h(
      "li",
      {
        key: group.id,
        style: { "--share": group.count / groups[0].count, "--turn": groups.length - 1 - n },
      },
      h(
        ".bar",
        h(
          "span.said",
          written(textOf(group)),
          group.also.length > 0 && h("small", " ", written(group.also.join(", "))),
        ),
        h("b", group.count),
      ),
    );
  return h("ol.bars", groups.map(bar));
}

export function topTen(top, me) {
  const points = top.every(({ score }) => Number.isInteger(score)) ? figure : decimal;
  const line = ({ place, player, score, moved }) =>
    h(
      "li",
      { key: player.id, "aria-current": player.id === me?.id ? "true" : null },
      h("span.position", place),
      avatar(player),
      h("span.grow.who", named(player.name)),
      moved !== 0 &&
        h(
          "span.moved",
          {
            class: moved > 0 ? "up" : "down",
            role: "img",
            "aria-label": placesMoved(moved),
          },
          moved > 0 ? "▲" : "▼",
          Math.abs(moved),
        ),
      h("b", points(score)),
    );
  return h("ol.top-ten", top.slice(0, 10).map(line));
}

export const laureates = (top) =>
  top.map(({ place, player, score }) => ({ ...player, place, score }));
