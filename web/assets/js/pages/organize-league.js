// Looking after one league.

import { ask } from "../organizer/asking.js";
import { decks } from "../organizer/decks/list.js";
import { isStaff, notStaff, organizes, staffFrame } from "../organizer/gate.js";
import { history } from "../organizer/history.js";
import { integrations } from "../organizer/league/integrations.js";
import { office, path, saved } from "../organizer/league/office.js";
import { options } from "../organizer/league/options.js";
import { people } from "../organizer/league/people.js";
import { seasons } from "../organizer/league/seasons.js";
import { teams } from "../organizer/league/teams.js";
import { tournaments } from "../organizer/league/tournaments.js";
import { precedents } from "../organizer/rulings/precedents.js";
import { keepSections } from "../organizer/sections.js";
import { heading, link, tabbed } from "../public/frame.js";
import { api } from "../shell/api.js";
import { button, field } from "../shell/controls.js";
import { t } from "../shell/language.js";
import { mount } from "../shell/screen.js";

const audit = history(path, () => office.live.reload());

function sections() {
  const ours = { people, seasons, decks, precedents, integrations, settings: options };
  if (!isStaff(office.league)) return { tournaments };
  return { tournaments, teams, ...(organizes(office.league) && ours), history: audit };
}

async function read() {
  office.league = await api.get(path);
  return true;
}

function rename() {
  const name = field(t("League name"), {
    maxlength: 40,
    name: "name",
    required: true,
    value: office.league.name,
  });
  ask(t("Rename the league"), t("Save"), (values) => saved(api.patch(path, values)), name);
}

function view() {
  const { league } = office;
  if (!isStaff(league)) return notStaff(path);
  return [
    heading(
      { above: t("League"), title: league.name },
      organizes(league) && button(t("Rename"), rename, { class: "small" }),
      link(t("Public page"), path),
    ),
    tabbed(sections()),
  ];
}

office.live = keepSections({ read, sections });
mount(() =>
  staffFrame({ title: office.league?.name, live: office.live, ready: office.league }, view),
);
