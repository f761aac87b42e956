// The organizer's desk: running one tournament from its roster to its final.

import { adjustments } from "../organizer/adjustments.js";
import { desk, organizing, path, readDesk, saved } from "../organizer/desk/desk.js";
import { entrants } from "../organizer/desk/entrants.js";
import { fieldOptions } from "../organizer/desk/extras.js";
import { tables } from "../organizer/desk/floor.js";
import { links } from "../organizer/desk/links.js";
import { nextStep } from "../organizer/desk/next-step.js";
import { settings } from "../organizer/desk/settings.js";
import { embedButton } from "../organizer/embedding.js";
import { isStaff, notStaff, staffFrame } from "../organizer/gate.js";
import { history } from "../organizer/history.js";
import { projectorButton } from "../organizer/projector.js";
import { behindWarning, reachWarning } from "../organizer/reach.js";
import { hallRulings as rulings } from "../organizer/rulings/hall.js";
import { keepSections } from "../organizer/sections.js";
import { chosenTab, heading, link, tabbed } from "../public/frame.js";
import { standings as standingsTable } from "../public/standings.js";
import { summary } from "../public/wording.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/language.js";
import { named } from "../shell/parts.js";
import { mount } from "../shell/screen.js";

const ranks = standingsTable(() => desk.live.nudge());
const standings = {
  label: t("Standings"),
  load: () => ranks.load(desk.tournament),
  view: () => [
    organizing() &&
      h(
        ".row",
        button(t("Bonuses and penalties"), () => adjustments(path, fieldOptions(), saved), {
          class: "small",
        }),
      ),
    ranks.view(desk.tournament),
  ],
};

const CORRECTIONS = "result_corrected,ditto_ruled,answer_ruled,card_ruled,card_ruling_withdrawn";
const audit = history(path, () => desk.live.reload(), [
  ["", t("Everything")],
  [CORRECTIONS, t("Corrections and rulings")],
]);

function sections() {
  if (organizing())
    return { entrants, links, tables, rulings, standings, history: audit, settings };
  return isStaff(desk.league) ? { entrants, tables, rulings, standings, history: audit } : {};
}

// Settled once, so that a colleague's draw does not change the tab under someone's hands.
let opening;
function usual() {
  const { status, round } = desk.tournament;
  if (status === "finished") return (opening ??= "standings");
  return (opening ??= round || desk.draft || !organizing() ? "tables" : "entrants");
}

function view() {
  const { tournament, league } = desk;
  if (!isStaff(league)) return notStaff(path);
  return [
    heading(
      {
        above: h("a", { href: `/organize/leagues/${league.id}` }, named(league.name)),
        title: tournament.name,
        below: summary(tournament),
      },
      projectorButton(league, path),
      link(t("Public page"), path),
      !league.private && embedButton(path),
    ),
    behindWarning(),
    !desk.tournament.round && reachWarning(),
    nextStep(),
    tabbed(sections(), chosenTab(sections(), usual())),
  ];
}

// Polled, since play at the tables is not in the tournament's stream.
desk.live = keepSections({ read: readDesk, sections, usual, poll: 2000 });
mount(() =>
  staffFrame({ title: desk.tournament?.name, live: desk.live, ready: desk.tournament }, view),
);
