// @ts-check
// Repeating a night, and skipping its dates.

import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button, checkbox, field, rowButton } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { LOCALE, t, tc } from "../../shell/language.js";
import { ask } from "../asking.js";
import { desk, path, saved } from "./desk.js";

/** @type {Schema<"Repeat">} */
let repeat;

export const readRepeat = async () => (repeat = await api.get(`${path}/repeat`));

/** @returns {{ tournament: Schema<"Tournament">, league: Schema<"League"> }} */
const shown = () => /** @type {any} */ (desk);

/** @param {object} changes */
async function save(changes) {
  const { every_weeks, skip, until } = await readRepeat(); // with a colleague's skips
  await saved(api.put(`${path}/repeat`, { every_weeks, skip, until, ...changes }));
}

export function repeating() {
  const { tournament, league } = shown();
  if (!repeat || tournament.schedule) return null;
  if (!repeat.every_weeks) {
    return tournament.starts_at
      ? panel(
          tc("heading: a night that recurs", "Repeat"),
          null,
          h("p.hint", t("Have the next night made for you, as a copy of the last.")),
          button(t("Repeat this night"), edit),
        )
      : panel(
          tc("heading: a night that recurs", "Repeat"),
          null,
          h("p.hint", t("Give it a start time, and it can repeat every week.")),
        );
  }
  const zone = league.time_zone.replaceAll("_", " ");
  const often =
    repeat.every_weeks === 1
      ? t("Every week, by the league’s clocks ({zone}).", { zone })
      : t("Every fortnight, by the league’s clocks ({zone}).", { zone });
  const stop = () => saved(api.delete(`${path}/repeat`));
  return panel(
    tc("heading: a night that recurs", "Repeat"),
    button(t("Change"), edit, { class: "small quiet" }),
    h("p.hint", often),
    repeat.problem && h("p.notice", t("The next night could not be made."), " ", repeat.problem),
    h("ul.list", repeat.coming.map(line)),
    button(t("Stop repeating"), stop),
  );
}

/** @param {Schema<"ComingNight">} night */
function line({ day, starts_at, skipped, tournament }) {
  const when = new Date(starts_at).toLocaleString(LOCALE, {
    ...{ weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" },
    timeZone: shown().league.time_zone,
  });
  const toggle = async () => {
    const others = (await readRepeat()).skip.filter((/** @type {string} */ one) => one !== day);
    await save({ skip: skipped ? others : [...others, day] });
  };
  const verb = skipped ? t("Bring back") : tc("a date", "Skip");
  const href = `/organize/tournaments/${tournament}`;
  return h(
    "li",
    { key: day },
    h(".grow", skipped ? h("s", when) : tournament ? h("a", { href }, when) : when),
    rowButton(verb, when, toggle, "quiet"),
  );
}

function edit() {
  /** @param {{ every_weeks: string, until: string, realign?: boolean }} values */
  const submit = ({ every_weeks, until, realign }) =>
    save({ every_weeks: Number(every_weeks), until: until || null, realign });
  ask(t("Repeat this night"), t("Save"), submit, [
    field(t("How often"), {
      name: "every_weeks",
      options: [
        ["1", t("Every week")],
        ["2", t("Every fortnight")],
      ],
      value: String(repeat.every_weeks ?? 1),
    }),
    field(t("Until"), { name: "until", type: "date", value: repeat.until, hint: t("Optional.") }),
    repeat.every_weeks &&
      checkbox(t("Move later nights to this one’s weekday and hour"), { name: "realign" }),
  ]);
}
