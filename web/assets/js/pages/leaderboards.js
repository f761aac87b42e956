// The leaderboards. The address says which one, so that it can be shared.

import { choice, frame, heading, keepReading, nothingYet } from "../public/frame.js";
import { rankings } from "../public/rankings.js";
import { action, button, field } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { identitiesFor, passes } from "../shell/identity.js";
import { mount } from "../shell/screen.js";
import { seenByAnyKey, spectator } from "../shell/spectator.js";
import { KIND_TITLES } from "../shell/words.js";

const PAGE = 25;
const PERIODS = { "": "All time", year: "This year", month: "This month", week: "This week" };

const asked = { kind: "double_ditto", ...Object.fromEntries(new URLSearchParams(location.search)) };
let leagues, board;
let turnedTo = null; // the address of a later or earlier page
let absent = false; // whom we were to look around is not on this board

function mine() {
  const scopes = asked.league ? [`league:${asked.league}`] : passes().map(({ scope }) => scope);
  return identitiesFor(...scopes).map(({ id }) => id);
}

const me = () => mine()[0];

/** This phone may be several players, such as a guest who practised and an entrant. */
async function aroundMe() {
  for (const around of mine()) {
    await show({ around });
    if (!absent) break;
  }
}

async function read() {
  leagues ??= await seenByAnyKey((client) => client.all("/leagues"));
  const { kind, league, period, around } = asked;
  const get = (more) =>
    spectator.get(`/leaderboards/${encodeURIComponent(kind)}`, {
      league,
      period,
      limit: PAGE,
      ...more,
    });
  absent = false;
  try {
    board = await (turnedTo ? spectator.get(turnedTo) : get({ around }));
  } catch (problem) {
    if (problem.status !== 404 || !around) throw problem;
    absent = true;
    board = await get();
  }
}

function show(change) {
  Object.assign(asked, change);
  turnedTo = null;
  const query = new URLSearchParams(Object.entries(asked).filter(([, value]) => value));
  history.replaceState(null, "", `?${query}`);
  return live.nudge().then(showMyRow);
}

const showMyRow = () =>
  asked.around &&
  requestAnimationFrame(() =>
    document.querySelector("tr[aria-current]")?.scrollIntoView({ block: "center" }),
  );

function turn(label, address) {
  const go = () => {
    turnedTo = address;
    return live.reload();
  };
  return button(label, go, { class: "small", "aria-disabled": !address });
}

function filters() {
  const select = (label, name, options) =>
    field(label, {
      name,
      options,
      value: asked[name],
      onchange: (event) => show({ [name]: event.target.value }),
    });
  const periods =
    asked.period in PERIODS || !asked.period
      ? PERIODS
      : { ...PERIODS, [asked.period]: asked.period };
  return h(
    ".toolbar.filters",
    choice("Game", Object.entries(KIND_TITLES), asked.kind, (kind) => action(() => show({ kind }))),
    select("League", "league", [["", "Everyone"], ...leagues.map(({ id, name }) => [id, name])]),
    select("Period", "period", Object.entries(periods)),
    asked.around
      ? button("From the top", () => show({ around: null }))
      : me() && button("Around me", aroundMe),
  );
}

function table() {
  const rated = board.results[0].rating != null;
  const column = (title, name, main) => ({
    title,
    value: (row) => row[name],
    class: { total: main },
  });
  const columns = [
    rated && column("Rating", "rating", true),
    column("Points", "points", !rated),
    column("Wins", "wins"),
    column("Games", "games"),
  ];
  return [
    h(
      ".card.flush",
      rankings(
        "Leaderboard",
        board.results,
        columns.filter(Boolean),
        board.around ?? asked.around ?? me(),
      ),
    ),
    (board.previous || board.next) &&
      h(
        ".row.center",
        turn([icon("back"), "Higher"], board.previous),
        turn(["Lower", icon("next")], board.next),
      ),
  ];
}

const view = () => [
  heading({
    title: "Leaderboards",
    below: asked.period
      ? "By the points scored in the period."
      : "By rating, which starts at 1000 and rises most for beating strong players.",
  }),
  filters(),
  absent && h("p.notice", { role: "status" }, "Not on this board yet: that takes one ranked game."),
  board.results.length ? table() : nothingYet("PLAY", "No ranked game counts on this board yet."),
];

const live = keepReading(async () => {
  const first = !board;
  await read();
  if (first) showMyRow();
});
mount(() => frame({ title: "Leaderboards", live, ready: board }, view));
