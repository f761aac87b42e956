// Between rounds: the next draw, over the last round's points.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/language.js";
import { named, tiles } from "../shell/parts.js";
import { listed } from "../shell/words.js";
import { answersAsClosed } from "./answers.js";
import { roundBar } from "./bar.js";
import { kindOf } from "./kinds.js";
import { nameIn } from "./people.js";
import { roundPoints } from "./points.js";
import { howToPlay } from "./rules.js";

export function drawing(table) {
  const { game, me, previous } = table;
  const { round } = game;
  const kind = kindOf(game);
  const name = named(nameIn(game, round.leader));
  const draw = () => table.inRound("post", "/draw");
  return h(
    ".stack.screen",
    { key: `drawing ${round.number}` },
    roundBar(table),
    round.tie_break &&
      h(
        "p.notice.warn",
        t("A tie at the top! {names} play one more round. Everyone votes.", {
          names: listed(round.writers.map((id) => nameIn(game, id))),
        }),
      ),
    round.number === 1 && [h(".face-down", tiles("?")), howToPlay(game)],
    previous && [
      h(
        "section.card",
        h("h2", kind.lettered ? t("Last letter") : t("Last card")),
        roundPoints(game, previous, me),
      ),
      previous.answers.length > 0 &&
        h("details", h("summary", t("See its answers")), answersAsClosed(game, previous, me)),
    ],
    h(
      ".dock",
      round.leader === me?.id
        ? button(kind.draw, draw, { class: "primary big", disabled: game.status === "paused" })
        : h(
            "p.notice.center",
            kind.lettered
              ? t("{name} is rolling the letter…", { name })
              : t("{name} is drawing the card…", { name }),
          ),
    ),
  );
}
