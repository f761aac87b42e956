// A change to a result, which shows who would move before anything is stored.

import { decimal } from "../../public/wording.js";
import { form, submit } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { figure, t, tc, tn } from "../../shell/language.js";
import { badge, named } from "../../shell/parts.js";
import { redraw } from "../../shell/screen.js";
import { toast } from "../../shell/toasts.js";
import { ordinal } from "../../shell/words.js";
import { saved } from "./desk.js";

/**
 * Returns a view of (fields, done). `send(values, options)` makes the request. What is saved is
 * always what was previewed: any edit but the reason's calls for another look, and so does a
 * colleague's result, after `catchUp()`.
 * Given a `direct` label, there is nothing to replace yet, so no preview.
 */
export function correctionForm(
  send,
  {
    catchUp,
    effect = outcome,
    verb = t("Save the correction"),
    said = t("The correction is saved."),
  } = {},
) {
  let preview = null;
  let previewed = null;

  const terms = (values) => JSON.stringify({ ...values, reason: null });
  const oninput = ({ target }) => {
    if (target.name !== "reason") preview = null;
    redraw();
  };

  async function look(values) {
    preview = await send(values, { query: { dry_run: true } });
    previewed = terms(values);
  }

  return (fields, done, { direct } = {}) => {
    async function handle(values) {
      try {
        const ready = direct || (preview && previewed === terms(values));
        if (!ready) return await look(values);
        await saved(send(values));
      } catch (problem) {
        if (problem.code !== "result_changed") throw problem;
        preview = null;
        await catchUp?.();
        return look(values);
      }
      if (!direct) toast(said);
      return done();
    }
    return form(
      handle,
      h(".stack", { oninput }, fields),
      h(
        "div",
        { role: "status" },
        preview && h(".inset.stack.tight", { onmount }, effect(preview)),
      ),
      submit(direct || (preview ? verb : t("Preview"))),
    );
  };
}

const onmount = (box) => box.closest("form").scrollIntoView({ block: "end" });

export function change(...values) {
  const [before, after] = values.map((one) => (typeof one === "number" ? figure(one) : one));
  return before === after ? after : [h("span.muted", `${before} → `), h("b", after)];
}

const furthestFirst = (a, b) => Math.abs(b.rank - b.rank_before) - Math.abs(a.rank - a.rank_before);

function outcome({ placings_before, placings, moves, names }) {
  const scored = placings
    .map((now) => [placings_before.find(({ player }) => player === now.player), now])
    .filter(([before, now]) => before && before.score !== now.score);
  const score = ([before, now]) =>
    h(
      "p",
      t("{name} scores {points}", {
        name: named(names[now.player]),
        points: change(before.score, now.score),
      }),
    );
  return [
    h(
      "h3",
      moves.length
        ? tn("{count} player would move", "{count} players would move", moves.length)
        : t("Nobody would move"),
    ),
    scored.map(score),
    movesTable(moves, names),
  ];
}

export const movesTable = (moves, names) =>
  changesTable(
    [t("Rank"), t("Points")],
    [...moves]
      .sort(furthestFirst)
      .map(({ player, rank_before, rank, points_before, points }) => [
        [named(names[player]), " ", climb(rank_before - rank)],
        change(ordinal(rank_before), ordinal(rank)),
        change(decimal(points_before), decimal(points)),
      ]),
  );

/** Each line is a player, and then a cell for each title. */
export function changesTable(titles, lines) {
  const head = h("tr", h("th", t("Player")), ...titles.map((title) => h("th.number", title)));
  const line = ([who, ...cells]) =>
    h("tr", h("th", { scope: "row" }, who), ...cells.map((cell) => h("td.number", cell)));
  return (
    lines.length > 0 &&
    h(".boxed", { tabindex: 0 }, h("table.moves", h("thead", head), h("tbody", lines.map(line))))
  );
}

const climb = (places) =>
  places !== 0 &&
  (places > 0
    ? badge(tc("in the standings", "up {places}", { places }), "good")
    : badge(tc("in the standings", "down {places}", { places: -places }), "bad"));
