// Making two records of one person into one, and taking that back.

import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button, field } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { named } from "../../shell/parts.js";
import { toast } from "../../shell/toasts.js";
import { listed } from "../../shell/words.js";
import { ask, askWhy } from "../asking.js";
import { path, saved } from "./office.js";

const mergeOf = (player) => `${path}/members/${player.id}/merge`;

export function mergeIntoAnother(player, members) {
  const options = members.filter(({ id }) => id !== player.id).map(({ id, name }) => [id, name]);
  ask(
    `Who is ${player.name}?`,
    "Preview",
    ({ into }) => preview(player, into),
    field("The same person as", { name: "into", options, hint: "This name is the one kept." }),
  );
}

async function preview(player, into) {
  const trial = { query: { dry_run: true } };
  const outcome = await api.post(mergeOf(player), { into, reason: "A preview" }, trial);
  const { tournaments, entered_twice } = outcome;
  const question = {
    title: `Merge ${player.name} into ${outcome.into.name}?`,
    verb: "Merge",
    effect: [
      tournaments.length > 0 && `${outcome.into.name} gets the results of ${listed(tournaments)}. `,
      entered_twice.length > 0 && `A second entry in ${listed(entered_twice)} is dropped. `,
      "Both links go on working here, and you can take it back.",
    ],
    example: "One team, spelt two ways",
  };
  askWhy(question, async ({ reason }) => {
    await saved(api.post(mergeOf(player), { into, reason }));
    toast("They are one member now.");
  });
}

export const undoMerge = (former, done) =>
  button(h("span", "Split off ", named(former.name), " again"), () =>
    done(api.delete(mergeOf(former))),
  );

export function lookalikes(pairs) {
  const keep = (kept, other) =>
    button(h("span", "Keep ", named(kept.name)), () => preview(other, kept.id), { class: "small" });
  const line = ({ player, like }) =>
    h(
      "li",
      { key: player.id + like.id },
      h(".row.wrap", keep(player, like), "or", keep(like, player)),
    );
  return (
    pairs.length > 0 &&
    panel(
      "The same person?",
      null,
      h("p.hint", "These have like names, and never played in one tournament."),
      h("ul.list", pairs.map(line)),
    )
  );
}
