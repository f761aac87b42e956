// A picture of what the final scores say in words.

import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t, tn } from "../shell/language.js";
import { named } from "../shell/parts.js";
import { listed } from "../shell/words.js";

const CONFETTI = 14;
const NAMES_ON_A_STEP = 5;

export function headline(winners, me) {
  if (!winners.length) return t("Nobody played");
  if (winners.length > 3) return t("The win is shared!");
  if (winners.length > 1)
    return t("{names} share the win!", { names: listed(winners.map(({ name }) => name)) });
  return winners[0].id === me?.id
    ? t("You win!")
    : t("{name} wins!", { name: named(winners[0].name) });
}

/** Of `players` as { id, name, place, score }, everyone in the first three places. */
export function podium(players, face) {
  const step = (place) => {
    const level = players.filter((player) => player.place === place);
    return (
      level.length > 0 &&
      h(
        ".step",
        { key: place, "data-place": place },
        place === 1 && icon("crown"),
        level.length === 1 && face(level[0]),
        level.slice(0, NAMES_ON_A_STEP).map(({ label, name }) => h("strong", named(label ?? name))),
        level.length > NAMES_ON_A_STEP && h("strong", t("and more")),
        h(".block", h("b", place), tn("{count} point", "{count} points", level[0].score)),
      )
    );
  };
  return h(
    ".podium",
    { "aria-hidden": true },
    h(
      ".confetti",
      Array.from({ length: CONFETTI }, (_, n) =>
        h("i", { style: { "--n": n, "--drop": (n * 5) % 7 } }),
      ),
    ),
    [1, 2, 3].map(step),
  );
}
