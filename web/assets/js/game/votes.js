// An open challenge, and my thumb.

import { button } from "../shell/controls.js";
import { countdown } from "../shell/countdown.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { named } from "../shell/parts.js";
import { pair } from "./disputes.js";
import { answerIn, promptOf } from "./groups.js";
import { nameIn } from "./people.js";
import { quoted } from "./reasons.js";

export function voteCard(table, challenge) {
  const { game } = table;
  const { round } = game;
  const ditto = round.dittos.find(({ id }) => id === challenge.ditto);
  const answer = answerIn(round, ditto?.answer ?? challenge.answer);
  const question = ditto
    ? `Do ${pair(round, ditto).join(" and ")} mean the same?`
    : `Does ${quoted(answer)} count?`;
  const thumb = (accept, name, label) =>
    button(
      [icon(name), label],
      () => table.inRound("put", `/challenges/${challenge.id}/vote`, { accept }),
      {
        class: `thumb grow ${name}`,
        "aria-pressed": challenge.my_vote === accept,
        disabled: game.status === "paused",
      },
    );
  return h(
    ".vote.stack.tight",
    { key: challenge.id, role: "group", "aria-label": question },
    h(
      ".row.spread.small",
      h(
        "span.muted",
        named(nameIn(game, challenge.by)),
        ` challenges · ${challenge.voted.length} voted`,
      ),
      countdown(challenge.deadline),
    ),
    h(
      "div",
      h("h2", question),
      round.letter && h("p.small.muted", named(round.prompts[promptOf(game, answer)])),
    ),
    table.voting && h(".row", thumb(true, "up", "Yes"), thumb(false, "down", "No")),
  );
}
