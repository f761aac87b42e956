// Where an organizer starts: their leagues, and founding one.

import { ask } from "../organizer/asking.js";
import { anotherAccount, isStaff, organizes, staffFrame } from "../organizer/gate.js";
import { heading, keepReading, nothingYet } from "../public/frame.js";
import { api } from "../shell/api.js";
import { button, field } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { account } from "../shell/identity.js";
import { t, tc } from "../shell/language.js";
import { avatar, named } from "../shell/parts.js";
import { mount } from "../shell/screen.js";

let me, leagues;

const holds = (wanted) => me.roles.some(({ role, scope }) => role === wanted && !scope);

async function read() {
  if (!account()) return;
  me = await api.get("/me");
  leagues = (await api.all(holds("admin") ? "/leagues" : "/me/leagues")).filter(isStaff);
}

const AUDIENCES = [
  ["private", t("Only its members and staff")],
  ["public", t("Anyone on the web")],
];

function foundLeague() {
  const found = async ({ name, audience }) => {
    const terms = { name, private: audience === "private" };
    const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const league = await api.post("/leagues", { ...terms, time_zone }).catch((problem) => {
      // A browser may name a zone that the server lacks, and this form has no field to change it in.
      if (!problem.errors?.some(({ field }) => field === "time_zone")) throw problem;
      return api.post("/leagues", terms);
    });
    location.assign(`/organize/leagues/${league.id}`);
  };
  ask(t("New league"), t("Create league"), found, [
    field(t("League name"), { maxlength: 40, name: "name", required: true }),
    field(t("Who may see it?"), {
      name: "audience",
      options: AUDIENCES,
      hint: t("Its players’ names, results and standings. You can change this later."),
    }),
  ]);
}

const entry = (league) =>
  h(
    "a.card.entry",
    { key: league.id, href: `/organize/leagues/${league.id}` },
    h(".row", avatar(league), h("h2", named(league.name))),
    h("span.muted.small", organizes(league) ? tc("a league", "You organize it") : t("You referee")),
  );

function view() {
  const found =
    (holds("organizer") || holds("admin")) &&
    button([icon("plus"), t("New league")], foundLeague, { class: "primary" });
  const welcome = () =>
    found
      ? nothingYet(
          tc("tiles, 6 letters at most", "START"),
          t("A league holds your players, seasons and tournaments."),
          found,
        )
      : nothingYet(
          tc("tiles, 6 letters at most", "ASK"),
          t(
            "To found a league, ask whoever runs this server to make you an organizer. To help with one, give your username to its organizer.",
          ),
          anotherAccount(),
        );
  return [
    heading({ above: named(me.name), title: t("My leagues") }, leagues.length > 0 && found),
    leagues.length ? h(".grid", leagues.map(entry)) : welcome(),
  ];
}

const live = keepReading(read);
mount(() => staffFrame({ title: t("My leagues"), live, ready: leagues }, view));
