// An open vote, and my thumb.

import { button } from "../shell/controls.js";
import { countdown } from "../shell/countdown.js";
import { written } from "../shell/deck-language.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t, tn } from "../shell/language.js";
import { named } from "../shell/parts.js";
import { answerIn } from "./groups.js";
import { nameIn } from "./people.js";
import { question } from "./reasons.js";

/** `vote` is as a room gives it. `path` takes my ballot, if I have one. */
export function voteCard(played, round, vote, path, note) {
  const asked = question(vote.texts);
  const thumb = (accept, name, label) =>
    button([icon(name), label], () => played.send("put", path, { accept }), {
      class: `thumb grow ${name}`,
      "aria-pressed": vote.my_vote === accept,
      disabled: played.game.status === "paused",
    });
  return h(
    ".vote.stack.tight",
    { key: vote.id, role: "group", "aria-label": asked },
    h(".row.spread", h("h2", asked), !played.ownPace && countdown(vote.deadline)),
    round.letter && h("p.small.muted", written(round.prompts[vote.slot])),
    note && h("p.small.muted", note),
    path && h(".row", thumb(true, "up", t("Yes")), thumb(false, "down", t("No"))),
  );
}

export function challengeCard(table, challenge) {
  const { round } = table.game;
  const ditto = round.dittos.find(({ id }) => id === challenge.ditto);
  const answers = (ditto ? [ditto.answer, ditto.matches] : [challenge.answer]).map((id) =>
    answerIn(round, id),
  );
  return voteCard(
    table,
    round,
    { ...challenge, slot: answers[0].slot, texts: answers.map(({ text }) => text) },
    table.voting && `/rounds/${round.number}/challenges/${challenge.id}/vote`,
    [
      t("{name} challenges", { name: named(nameIn(table.game, challenge.by)) }),
      " · ",
      tn("{count} voted", "{count} voted", challenge.voted.length),
    ],
  );
}
