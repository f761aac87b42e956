// A league's options, its viewing links, and deleting it.

import { filterCoverage } from "../../game/filter.js";
import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { action, button, checkbox, field, rowButton } from "../../shell/controls.js";
import { confirmed } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { t, tc } from "../../shell/language.js";
import { named } from "../../shell/parts.js";
import { toast } from "../../shell/toasts.js";
import { allowedNames } from "../allowed-names.js";
import { ask } from "../asking.js";
import { showSecret } from "../secrets.js";
import { office, path, saved } from "./office.js";

const SWITCHES = {
  private: [
    tc("league", "Private"),
    t("Only staff, members and viewing links can see anything of it."),
  ],
  family_filter: [t("Family filter"), t("Refuses rude names, and masks rude answers.")],
  approve_sign_ups: [t("Approve sign-ups"), t("Whoever uses a sign-up code waits for the staff.")],
  listed: [tc("league", "Listed"), t("If not, only its address leads to it.")],
};

let viewers, allowed;

export const options = {
  label: t("Settings"),
  async load() {
    const lists = [`${path}/viewing-links`, `${path}/allowed-names`];
    [viewers, allowed] = await Promise.all(lists.map((list) => api.all(list)));
  },
  view: () =>
    viewers &&
    h(
      ".grid.top",
      switches(),
      viewingLinks(),
      office.league.family_filter && allowedNames(office.league.id, allowed, saved),
      deleting(),
    ),
};

// Each is saved by itself, so that none undoes what a colleague has just changed.
const saving = (name, read) =>
  action(async ({ target }) => {
    await saved(api.patch(path, { [name]: read(target) }));
    toast(t("Saved."));
  });

function switches() {
  const { league } = office;
  const box = ([name, [label, effect]]) => [
    checkbox(label, { checked: league[name], onchange: saving(name, (it) => it.checked) }),
    h("p.hint", effect),
    name === "family_filter" && filterCoverage(),
  ];
  const zones = new Set([league.time_zone, "UTC", ...Intl.supportedValuesOf("timeZone")]);
  return panel(
    t("Options"),
    null,
    h("div", Object.entries(SWITCHES).map(box)),
    field(t("Time zone"), {
      name: "time_zone",
      options: [...zones].map((zone) => [zone, zone.replaceAll("_", " ")]),
      value: league.time_zone,
      hint: t("Schedules, and the leaderboards’ weeks and months, follow it."),
      onchange: saving("time_zone", (it) => it.value),
    }),
  );
}

function viewingLinks() {
  const issue = async (values) => {
    const { link, name } = await saved(api.post(`${path}/viewing-links`, values));
    showSecret(name, t("It reads the league and can do nothing else. It is shown only now."), link);
  };
  const whom = [
    field(t("Who is it for?"), { name: "name", required: true, maxlength: 40 }),
    checkbox(t("Show sign-up codes, as a projector does"), { name: "shows_code" }),
  ];
  const revoke = (id) => saved(api.delete(`${path}/viewing-links/${id}`));
  const line = ({ id, name }) =>
    h(
      "li",
      { key: id },
      h("b.grow", named(name)),
      rowButton(t("Revoke"), name, () => revoke(id), "quiet danger"),
    );
  return (
    (office.league.private || viewers.length > 0) &&
    panel(
      t("Viewing links"),
      button(t("New link"), () => ask(t("New viewing link"), t("Create link"), issue, whom), {
        class: "small",
      }),
      h("p.hint", t("For a projector or a parent.")),
      h("ul.list", viewers.map(line)),
    )
  );
}

function deleting() {
  const remove = async () => {
    const effect = t("Its tournaments go with it. This cannot be taken back.");
    if (!(await confirmed(t("Delete the league?"), effect, t("Delete")))) return;
    await api.delete(path);
    office.live.stop();
    location.assign("/organize");
  };
  return panel(
    tc("heading", "Remove"),
    null,
    h("p.hint", t("A league with no results can be deleted. One with results can be unlisted.")),
    button(t("Delete the league"), remove, { class: "danger" }),
  );
}
