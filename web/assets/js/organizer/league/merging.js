// Making two records of one person into one, and taking that back.

import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button, field } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { t, tc } from "../../shell/language.js";
import { named } from "../../shell/parts.js";
import { toast } from "../../shell/toasts.js";
import { listed, sentences } from "../../shell/words.js";
import { ask, askWhy } from "../asking.js";
import { path, saved } from "./office.js";

const mergeOf = (player) => `${path}/members/${player.id}/merge`;

export function mergeIntoAnother(player, members) {
  const options = members.filter(({ id }) => id !== player.id).map(({ id, name }) => [id, name]);
  ask(
    t("Who is {name}?", { name: player.name }),
    t("Preview"),
    ({ into }) => preview(player, into),
    field(t("The same person as"), {
      name: "into",
      options,
      hint: t("This name is the one kept."),
    }),
  );
}

async function preview(player, into) {
  const trial = { query: { dry_run: true } };
  const outcome = await api.post(mergeOf(player), { into, reason: "A preview" }, trial);
  const { tournaments, entered_twice } = outcome;
  const kept = outcome.into.name;
  const question = {
    title: t("Merge {name} into {kept}?", { name: player.name, kept }),
    verb: t("Merge"),
    effect: sentences(
      tournaments.length > 0 &&
        t("{name} gets the results of {tournaments}.", {
          name: kept,
          tournaments: listed(tournaments),
        }),
      entered_twice.length > 0 &&
        t("A second entry in {tournaments} is dropped.", { tournaments: listed(entered_twice) }),
      t("Both links go on working here, and you can take it back."),
    ),
    example: t("One team, spelt two ways"),
  };
  askWhy(question, async ({ reason }) => {
    await saved(api.post(mergeOf(player), { into, reason }));
    toast(t("They are one member now."));
  });
}

export const undoMerge = (former, done) =>
  button(h("span", t("Split off {name} again", { name: named(former.name) })), () =>
    done(api.delete(mergeOf(former))),
  );

export function lookalikes(pairs) {
  const keep = (kept, other) =>
    button(h("span", t("Keep {name}", { name: named(kept.name) })), () => preview(other, kept.id), {
      class: "small",
    });
  const line = ({ player, like }) =>
    h(
      "li",
      { key: player.id + like.id },
      h(".row.wrap", keep(player, like), tc("between two buttons", "or"), keep(like, player)),
    );
  return (
    pairs.length > 0 &&
    panel(
      t("The same person?"),
      null,
      h("p.hint", t("These have like names, and never played in one tournament.")),
      h("ul.list", pairs.map(line)),
    )
  );
}
