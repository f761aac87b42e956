// The leaderboards. The address says which one, so that it can be shared.

import { choice, frame, heading, keepReading, nothingYet } from "../public/frame.js";
import { rankings } from "../public/rankings.js";
import { action, button, field } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { identitiesFor, passes } from "../shell/identity.js";
import { figure, t, tc } from "../shell/language.js";
import { mount } from "../shell/screen.js";
import { seenByAnyKey, spectator } from "../shell/spectator.js";
import { KIND_TITLES } from "../shell/words.js";

const PAGE = 25;
const PERIODS = {
  "": t("All time"),
  year: t("This year"),
  month: t("This month"),
  week: t("This week"),
};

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
    choice(t("Game"), Object.entries(KIND_TITLES), asked.kind, (kind) =>
      action(() => show({ kind })),
    ),
    select(t("League"), "league", [
      ["", t("Everyone")],
      ...leagues.map(({ id, name }) => [id, name]),
    ]),
    select(t("Period"), "period", Object.entries(periods)),
    asked.around
      ? button(t("From the top"), () => show({ around: null }))
      : me() && button(t("Around me"), aroundMe),
  );
}

function table() {
  const rated = board.results[0].rating != null;
  const column = (title, name, main) => ({
    title,
    value: (row) => (name === "points" ? figure(row.points) : row[name]),
    class: { total: main },
  });
  const columns = [
    rated && column(t("Rating"), "rating", true),
    column(t("Points"), "points", !rated),
    column(t("Wins"), "wins"),
    column(t("Games"), "games"),
  ];
  return [
    h(
      ".card.flush",
      rankings(
        t("Leaderboard"),
        board.results,
        columns.filter(Boolean),
        board.around ?? asked.around ?? me(),
      ),
    ),
    (board.previous || board.next) &&
      h(
        ".row.center",
        turn([icon("back"), tc("ranks", "Higher")], board.previous),
        turn([tc("ranks", "Lower"), icon("next")], board.next),
      ),
  ];
}

const view = () => [
  heading({
    title: t("Leaderboards"),
    below: asked.period
      ? t("By the points scored in the period.")
      : t("By rating, which starts at 1000 and rises most for beating strong players."),
  }),
  filters(),
  absent &&
    h("p.notice", { role: "status" }, t("Not on this board yet: that takes one ranked game.")),
  board.results.length
    ? table()
    : nothingYet(
        tc("tiles, 6 letters at most", "PLAY"),
        t("No ranked game counts on this board yet."),
      ),
];

const live = keepReading(async () => {
  const first = !board;
  await read();
  if (first) showMyRow();
});
mount(() => frame({ title: t("Leaderboards"), live, ready: board }, view));
