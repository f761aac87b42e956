// A tournament as anyone may follow it.

import { finder } from "../public/finder.js";
import {
  chosenTab,
  frame,
  heading,
  keepReading,
  link,
  nothingYet,
  tabbed,
} from "../public/frame.js";
import { planOf, programmeCard } from "../public/programme.js";
import { standings } from "../public/standings.js";
import { inPlay, roomCard, roundSelect, tableCard } from "../public/table-card.js";
import { roundsSoFar, summary, tournamentBadge, whenAndWhere } from "../public/wording.js";
import { h } from "../shell/dom.js";
import { t, tc } from "../shell/language.js";
import { named } from "../shell/parts.js";
import { mount, pathPart } from "../shell/screen.js";
import { spectator } from "../shell/spectator.js";

const TABLES_EVERY = 5000; // play at a table is not in the tournament's stream
const UNSEEN_HERE = /^(entrant_checked|links|wishes|round_drawn|draft|cards)/;

const path = `/tournaments/${pathPart(1)}`;
const ranks = standings(() => live.nudge());
const find = finder(t("Find a player or table"), { stretch: 24 });
let tournament, floor;
let earlierRound = null;

const SECTIONS = {
  standings: { label: t("Standings"), view: () => ranks.view(tournament) },
  tables: { label: t("Tables"), view: tables },
};

async function read() {
  const latest = await spectator.get(path);
  if (chosenTab(SECTIONS) === "standings") await ranks.load(latest);
  else
    floor = await spectator.get(
      earlierRound ? `${path}/rounds/${earlierRound}/tables` : `${path}/live`,
    );
  tournament = latest;
  return latest.version;
}

function chooseRound(number) {
  earlierRound = number < tournament.round ? number : null;
  live.nudge();
}

function tables() {
  if (!floor) return null;
  if (!floor.round)
    return nothingYet(
      tc("tiles, 6 letters at most", "SOON"),
      t("The tables appear when the first round starts."),
    );
  const rounds = roundSelect(roundsSoFar(tournament), floor.round, chooseRound);
  if (floor.room)
    return [h(".toolbar", rounds), roomCard(floor, link(t("Watch"), `/rooms/${floor.room}`))];
  const found = floor.tables.filter(({ number, players }) =>
    find.fitsTable(
      number,
      players.map((player) => player.name),
    ),
  );
  const card = (table) =>
    tableCard(
      table,
      planOf(tournament, floor.round).kind,
      inPlay(table)
        ? link(t("Watch"), `/games/${table.game}`)
        : link(tc("noun", "Replay"), `/games/${table.game}/replay`),
    );
  return [
    h(".toolbar", rounds, find.box()),
    h(".grid.tables", find.first(found).map(card)),
    find.footer(found),
  ];
}

const view = () => [
  heading(
    {
      above: h("a", { href: `/leagues/${tournament.league}` }, named(tournament.league_name)),
      title: tournament.name,
      below: [tournamentBadge(tournament), " ", summary(tournament)],
    },
    tournament.season && link(t("Season table"), `/seasons/${tournament.season}`),
    link(t("Projector"), `${path}/projector`),
  ),
  h("p.muted", whenAndWhere(tournament)),
  tournament.description && h("p.description", named(tournament.description)),
  tabbed(SECTIONS),
  tournament.status !== "finished" && programmeCard(tournament),
];

const onEvent = ({ type }) => !UNSEEN_HERE.test(type);
const live = keepReading(read, { path, client: spectator, onEvent, gap: 3000, poll: TABLES_EVERY });
window.addEventListener("hashchange", live.nudge);
setInterval(() => {
  if (floor?.unfinished && chosenTab(SECTIONS) === "tables" && !document.hidden) live.refresh();
}, TABLES_EVERY);
mount(() => frame({ title: tournament?.name, live, ready: tournament }, view));
