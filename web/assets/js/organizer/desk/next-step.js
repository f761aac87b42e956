// Where the evening has got to, and the one thing to do next.

import { KINDS } from "../../game/kinds.js";
import { link } from "../../public/frame.js";
import { planOf, planTitle } from "../../public/programme.js";
import { roundTitle, theRound } from "../../public/wording.js";
import { api } from "../../shell/api.js";
import { button, checkbox, stepButton } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { count, dayAndTime } from "../../shell/words.js";
import { ask } from "../asking.js";
import {
  cutIsNext,
  cutStarted,
  desk,
  fewestSeats,
  kindIn,
  organizing,
  path,
  saved,
} from "./desk.js";
import { draw, isStale, saving, unsaved } from "./draft.js";
import { paperTables, showCards } from "./paper.js";
import { onPhones, showTable } from "./table.js";
import { reopen, voidRound } from "./takebacks.js";

const MAIN = { class: "sunny" };

const advance = (label, handler, props) => stepButton(label, handler, { ...MAIN, ...props });

export function nextStep() {
  const { title, text, actions } = step();
  return h(
    "section.next-step.no-print",
    { "aria-label": "Next step" },
    course(),
    h(
      ".row.wrap.spread",
      h(".saying", h("h2", { "aria-live": "polite" }, title), h("p", text)),
      calls(),
      organizing() && h(".row.wrap", { key: title }, actions),
    ),
  );
}

function step() {
  const { tournament, floor, draft } = desk;
  if (tournament.status === "cancelled")
    return { title: "Cancelled", text: "No round was played." };
  if (tournament.status === "finished") return afterwards();
  if (floor.unfinished) return floor.room ? inTheRoom() : playing();
  const roomIsNext = tournament.format === "room" && tournament.round < tournament.rounds;
  if (draft && !roomIsNext) return drafted();
  if (!tournament.rounds_remain) return finishing();
  const fewest = roomIsNext ? KINDS[kindIn(tournament.round + 1)].players.least : fewestSeats();
  if (!cutStarted() && tournament.present < fewest) return gathering(fewest, roomIsNext);
  return roomIsNext ? openingTheRoom() : drawing();
}

function openingTheRoom() {
  const { round, present, windows, stalled } = desk.tournament;
  const next = `round ${round + 1}`;
  const begin = () => saved(api.post(`${path}/rounds/${round + 1}/start`));
  const open = () =>
    ask(
      `Open ${next}?`,
      "Open now",
      begin,
      h("p", `${count(present, "player")} go into one room.`),
    );
  const byItself = !stalled && windows[round];
  return {
    title: stalled ? "The schedule is waiting for you" : `Ready for ${next}`,
    text: byItself
      ? `It opens by itself on ${dayAndTime(byItself.opens)}.`
      : `${planTitle(planOf(desk.tournament, round + 1))}. Everyone plays in one room.`,
    actions: advance([icon("play"), `Open ${next}`], open, byItself ? { class: "" } : {}),
  };
}

function inTheRoom() {
  const { round, room, room_status, paused, closes_at } = desk.floor;
  if (room_status === "abandoned")
    return {
      title: `Round ${round} has no result`,
      text: "Its room ended before a card was scored. If it was played on paper, type in the scores under Tables.",
      actions: advance("Void it, to play it again", voidRound),
    };
  return {
    title: `Round ${round} is ${paused ? "paused" : "in play"}`,
    text: [
      closes_at ? `It closes on ${dayAndTime(closes_at)}. ` : "You draw each card. ",
      h("a", { href: `/rooms/${room}#remote` }, "Open the host’s remote"),
      ".",
    ],
    actions: link("Big screen", `/rooms/${room}/screen`, { target: "_blank" }),
  };
}

function gathering(fewest, room) {
  const { entrants, present, check_in } = desk.tournament;
  const waiting = check_in && entrants >= fewest;
  return {
    title: waiting ? "Check players in" : "Add the entrants",
    text: `A ${room ? "room" : "table"} needs ${fewest} players, and you have ${present}${check_in ? " checked in" : ""}.`,
    actions:
      location.hash &&
      location.hash !== "#entrants" &&
      link("Go to the entrants", "#entrants", MAIN),
  };
}

function drawing() {
  const { round, present, entrants, cut } = desk.tournament;
  const afterCut = cutIsNext() || cutStarted();
  const what = cutIsNext() ? "the cut" : afterCut ? "the next round" : `round ${round + 1}`;
  const field = `${present < entrants ? `${present} of` : "All"} ${entrants} entrants will be seated.`;
  const goingOn = () =>
    cutIsNext() ? `The top ${cut.size} go on.` : `Each table’s top ${cut.advance} go on.`;
  return {
    title: round ? `${roundTitle(round, desk.floor.stage)} is complete` : "Ready for the draw",
    text: `${afterCut ? goingOn() : field} You can look the draw over before it starts.`,
    actions: advance(`Draw ${what}`, draw),
  };
}

function drafted() {
  const { number, stage } = desk.draft;
  const round = theRound(number, stage);
  if (unsaved()) {
    return {
      title: "Finish the seating",
      text: "Your changes are saved once every table can play.",
    };
  }
  if (isStale()) {
    return {
      title: "The field has changed",
      text: `Draw ${round} again, or change the seating by hand.`,
      actions: advance("Draw again", draw),
    };
  }
  const shown = desk.tournament.seating_shown === number;
  const toggle = () => saved(api[shown ? "delete" : "post"](`${path}/rounds/${number}/show`));
  return {
    title: `${roundTitle(number, stage)} is drawn`,
    text: shown
      ? "Phones and the projector show the seating. Start when everyone has sat down."
      : "Show the seating, so that players can find their tables before the clocks run.",
    actions: [
      advance(shown ? "Hide the seating" : "Show the seating", toggle, { class: "" }),
      advance([icon("play"), `Start ${round}`], start, { "aria-disabled": saving() }),
    ],
  };
}

function start() {
  const { number, stage, tables } = desk.draft;
  const seats = `${count(tables.flatMap((table) => table.players).length, "player")} at ${count(tables.length, "table")}`;
  const begin = async ({ paper }) => {
    await saved(api.post(`${path}/rounds/${number}/start`, undefined, { query: { paper } }));
    location.hash = "tables";
  };
  ask(`Start ${theRound(number, stage)}?`, "Start now", begin, [
    h("p", `The cards are dealt to ${seats}, and the clocks run at once.`),
    checkbox("Play on paper, with no clocks", { name: "paper" }),
  ]);
}

function playing() {
  const { round, stage, tables, unfinished, paused } = desk.floor;
  const timed = tables.filter(onPhones);
  const running = timed.some((table) => table.status === "playing");
  const held = paused || timed.some((one) => one.status === "paused" && !one.referee_called_by);
  const due = tables.filter((table) => table.needs_result || table.revision).length;
  const state = () => {
    if (held && !running) return "is paused";
    if (timed.length) return "is in play";
    return paperTables().length ? "is on paper" : "needs results";
  };
  const tell = (verb) => () => saved(api.post(`${path}/rounds/${round}/${verb}`));
  return {
    title: `${roundTitle(round, stage)} ${state()}`,
    text: `Results are in from ${due - unfinished} of ${count(due, "table")}.`,
    actions: [
      paperTables().length > 0 &&
        advance([icon("printer"), "Cards to print"], showCards, timed.length ? { class: "" } : {}),
      running && advance([icon("pause"), "Pause all"], tell("pause"), { class: "" }),
      held && advance([icon("play"), "Resume all"], tell("resume")),
    ],
  };
}

function finishing() {
  const finish = async () => {
    await saved(api.post(`${path}/finish`));
    location.hash = "standings";
  };
  return {
    title: "Every result is in",
    text: "Finishing announces the winner. Results can still be corrected afterwards.",
    actions: advance([icon("crown"), "Finish the tournament"], finish),
  };
}

function afterwards() {
  const { season, league } = desk.tournament;
  return {
    title: "That’s a wrap",
    text: "Download the standings below. To correct a result, find its table.",
    actions: [
      advance("Reopen", reopen, { class: "" }),
      season && link("Season table", `/seasons/${season}`),
      link("Back to the league", `/organize/leagues/${league}`, MAIN),
    ],
  };
}

function course() {
  const { rounds, round, cut, status } = desk.tournament;
  const stops = [
    "Entrants",
    ...Array.from({ length: rounds }, (_, index) => `Round ${index + 1}`),
    ...(cut ? ["Final"] : []),
    "Finish",
  ];
  const between = !desk.floor.unfinished && (round > 0 || desk.draft);
  const reached = Math.min(between ? round + 1 : round, stops.length - 2);
  const last = !desk.tournament.rounds_remain && !desk.floor.unfinished;
  const now = status === "finished" ? stops.length : last ? stops.length - 1 : reached;
  const stop = (label, index) =>
    h(
      "li",
      { class: { done: index < now }, "aria-current": index === now ? "step" : null },
      h("span", label),
    );
  return (
    status !== "cancelled" && h("ol.course", { class: { long: stops.length > 9 } }, stops.map(stop))
  );
}

function calls() {
  const calling = desk.floor.tables.filter((table) => table.referee_called_by);
  const answer = (table) =>
    button(
      [icon("flag"), `Table ${table.number} calls a referee`],
      () => showTable(desk.floor.round, table.number),
      {
        key: table.game,
        class: "call",
      },
    );
  return h(".row.wrap.calls", { role: "alert" }, calling.map(answer));
}
