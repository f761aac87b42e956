// Where the evening has got to, and the one thing to do next.

import { KINDS } from "../../game/kinds.js";
import { link } from "../../public/frame.js";
import { planOf, planTitle } from "../../public/programme.js";
import { api } from "../../shell/api.js";
import { button, checkbox, stepButton } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { t, tc, tn } from "../../shell/language.js";
import { dayAndTime, sentences } from "../../shell/words.js";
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
import { aboutRound } from "./round-wording.js";
import { onPhones, showTable } from "./table.js";
import { reopen, voidRound } from "./takebacks.js";

const MAIN = { class: "sunny" };

const advance = (label, handler, props) => stepButton(label, handler, { ...MAIN, ...props });

export function nextStep() {
  const { title, text, actions } = step();
  return h(
    "section.next-step.no-print",
    { "aria-label": t("Next step") },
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
    return { title: t("Cancelled"), text: t("No round was played.") };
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
  const next = { number: round + 1 };
  const begin = () => saved(api.post(`${path}/rounds/${round + 1}/start`));
  const open = () =>
    ask(
      t("Open round {number}?", next),
      t("Open now"),
      begin,
      h(
        "p",
        tn("{count} player goes into one room.", "{count} players go into one room.", present),
      ),
    );
  const byItself = !stalled && windows[round];
  return {
    title: stalled ? t("The schedule is waiting for you") : t("Ready for round {number}", next),
    text: byItself
      ? t("It opens by itself on {time}.", { time: dayAndTime(byItself.opens) })
      : sentences(
          `${planTitle(planOf(desk.tournament, round + 1))}.`,
          t("Everyone plays in one room."),
        ),
    actions: advance(
      [icon("play"), t("Open round {number}", next)],
      open,
      byItself ? { class: "" } : {},
    ),
  };
}

function inTheRoom() {
  const { round, room, room_status, paused, closes_at } = desk.floor;
  if (room_status === "abandoned")
    return {
      title: t("Round {number} has no result", { number: round }),
      text: t(
        "Its room ended before a card was scored. If it was played on paper, type in the scores under Tables.",
      ),
      actions: advance(t("Void it, to play it again"), voidRound),
    };
  return {
    title: aboutRound(round, "qualifying")[paused ? "paused" : "inPlay"],
    text: [
      closes_at
        ? t("It closes on {time}.", { time: dayAndTime(closes_at) })
        : t("You draw each card."),
      " ",
      h("a", { href: `/rooms/${room}#remote` }, t("Open the host’s remote")),
      ".",
    ],
    actions: link(t("Big screen"), `/rooms/${room}/screen`, { target: "_blank" }),
  };
}

function gathering(fewest, room) {
  const { entrants, present, check_in } = desk.tournament;
  const waiting = check_in && entrants >= fewest;
  return {
    title: waiting ? t("Check players in") : t("Add the entrants"),
    text: sentences(
      room
        ? tn("A room needs {count} player.", "A room needs {count} players.", fewest)
        : tn("A table needs {count} player.", "A table needs {count} players.", fewest),
      check_in
        ? tn("You have {count} checked in.", "You have {count} checked in.", present)
        : tn("You have {count}.", "You have {count}.", present),
    ),
    actions:
      location.hash &&
      location.hash !== "#entrants" &&
      link(t("Go to the entrants"), "#entrants", MAIN),
  };
}

function drawing() {
  const { round, present, entrants, cut } = desk.tournament;
  const afterCut = cutIsNext() || cutStarted();
  const label = cutIsNext()
    ? t("Draw the cut")
    : afterCut
      ? t("Draw the next round")
      : t("Draw round {number}", { number: round + 1 });
  const field =
    present < entrants
      ? tn(
          "{count} of {total} entrants will be seated.",
          "{count} of {total} entrants will be seated.",
          present,
          { total: entrants },
        )
      : t("All {total} entrants will be seated.", { total: entrants });
  const goingOn = () =>
    cutIsNext()
      ? t("The top {number} go on.", { number: cut.size })
      : tn("Each table’s winner goes on.", "Each table’s top {count} go on.", cut.advance);
  return {
    title: round ? aboutRound(round, desk.floor.stage).complete : t("Ready for the draw"),
    text: sentences(
      afterCut ? goingOn() : field,
      t("You can look the draw over before it starts."),
    ),
    actions: advance(label, draw),
  };
}

function drafted() {
  const { number, stage } = desk.draft;
  const says = aboutRound(number, stage);
  if (unsaved()) {
    return {
      title: t("Finish the seating"),
      text: t("Your changes are saved once every table can play."),
    };
  }
  if (isStale()) {
    return {
      title: t("The field has changed"),
      text: says.drawAgain,
      actions: advance(t("Draw again"), draw),
    };
  }
  const shown = desk.tournament.seating_shown === number;
  const toggle = () => saved(api[shown ? "delete" : "post"](`${path}/rounds/${number}/show`));
  return {
    title: says.drawn,
    text: shown
      ? t("Phones and the projector show the seating. Start when everyone has sat down.")
      : t("Show the seating, so that players can find their tables before the clocks run."),
    actions: [
      advance(shown ? t("Hide the seating") : t("Show the seating"), toggle, { class: "" }),
      advance([icon("play"), says.start], start, { "aria-disabled": saving() }),
    ],
  };
}

function start() {
  const { number, stage, tables } = desk.draft;
  const players = tables.flatMap((table) => table.players).length;
  const begin = async ({ paper }) => {
    await saved(api.post(`${path}/rounds/${number}/start`, undefined, { query: { paper } }));
    location.hash = "tables";
  };
  ask(aboutRound(number, stage).askStart, t("Start now"), begin, [
    h(
      "p",
      tn(
        "The cards are dealt to {players} players at {count} table, and the clocks run at once.",
        "The cards are dealt to {players} players at {count} tables, and the clocks run at once.",
        tables.length,
        { players },
      ),
    ),
    checkbox(t("Play on paper, with no clocks"), { name: "paper" }),
  ]);
}

function playing() {
  const { round, stage, tables, unfinished, paused } = desk.floor;
  const timed = tables.filter(onPhones);
  const running = timed.some((table) => table.status === "playing");
  const held = paused || timed.some((one) => one.status === "paused" && !one.referee_called_by);
  const due = tables.filter((table) => table.needs_result || table.revision).length;
  const state = () => {
    if (held && !running) return "paused";
    if (timed.length) return "inPlay";
    return paperTables().length ? "onPaper" : "needsResults";
  };
  const tell = (verb) => () => saved(api.post(`${path}/rounds/${round}/${verb}`));
  return {
    title: aboutRound(round, stage)[state()],
    text: tn(
      "Results are in from {done} of {count} table.",
      "Results are in from {done} of {count} tables.",
      due,
      { done: due - unfinished },
    ),
    actions: [
      paperTables().length > 0 &&
        advance(
          [icon("printer"), t("Cards to print")],
          showCards,
          timed.length ? { class: "" } : {},
        ),
      running && advance([icon("pause"), t("Pause all")], tell("pause"), { class: "" }),
      held && advance([icon("play"), t("Resume all")], tell("resume")),
    ],
  };
}

function finishing() {
  const finish = async () => {
    await saved(api.post(`${path}/finish`));
    location.hash = "standings";
  };
  return {
    title: t("Every result is in"),
    text: t("Finishing announces the winner. Results can still be corrected afterwards."),
    actions: advance([icon("crown"), t("Finish the tournament")], finish),
  };
}

function afterwards() {
  const { season, league } = desk.tournament;
  return {
    title: t("That’s a wrap"),
    text: t("Download the standings below. To correct a result, find its table."),
    actions: [
      advance(t("Reopen"), reopen, { class: "" }),
      season && link(t("Season table"), `/seasons/${season}`),
      link(t("Back to the league"), `/organize/leagues/${league}`, MAIN),
    ],
  };
}

function course() {
  const { rounds, round, cut, status } = desk.tournament;
  const stops = [
    t("Entrants"),
    ...Array.from({ length: rounds }, (_, index) => t("Round {number}", { number: index + 1 })),
    ...(cut ? [tc("last round of a tournament", "Final")] : []),
    tc("the last step of a tournament", "Finish"),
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
      [icon("flag"), t("Table {number} calls a referee", { number: table.number })],
      () => showTable(desk.floor.round, table.number),
      {
        key: table.game,
        class: "call",
      },
    );
  return h(".row.wrap.calls", { role: "alert" }, calling.map(answer));
}
