// Between rounds: the next draw, over the last round's points.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { named, tiles } from "../shell/parts.js";
import { listed, turnName } from "../shell/words.js";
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
  const draw = () => table.inRound("post", "/draw");
  return h(
    ".stack.screen",
    { key: `drawing ${round.number}` },
    roundBar(table),
    round.tie_break &&
      h(
        "p.notice.warn",
        `A tie at the top! ${listed(round.writers.map((id) => nameIn(game, id)))} play one more round. Everyone votes.`,
      ),
    round.number === 1 && [h(".face-down", tiles("?")), howToPlay(game)],
    previous && [
      h(
        "section.card",
        h("h2", `Last ${turnName(game.kind).toLowerCase()}`),
        roundPoints(game, previous, me),
      ),
      previous.answers.length > 0 &&
        h("details", h("summary", "See its answers"), answersAsClosed(game, previous, me)),
    ],
    h(
      ".dock",
      round.leader === me?.id
        ? button(kind.draw, draw, { class: "primary big", disabled: game.status === "paused" })
        : h("p.notice.center", named(nameIn(game, round.leader)), ` ${kind.drawing}…`),
    ),
  );
}
