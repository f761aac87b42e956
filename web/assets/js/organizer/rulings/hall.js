// The desk's Rulings tab: what the tables dispute, and the rulings that hold at all of them.

import { choice, link, nothingYet, panel } from "../../public/frame.js";
import { roomCard } from "../../public/table-card.js";
import { roundsSoFar } from "../../public/wording.js";
import { Problem, api } from "../../shell/api.js";
import { action, button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { badge, named } from "../../shell/parts.js";
import { redraw } from "../../shell/screen.js";
import { count } from "../../shell/words.js";
import { desk, floorOf, organizing, path } from "../desk/desk.js";
import { ruleFreely, ruleOn, takeBack } from "./dialogs.js";
import { unusualMatches } from "./matches.js";
import { holds, isPair, onCard, quoted, tableList, textsOf, verdictWords } from "./wording.js";

const POLL = 4000;
const SHOWN = 50;

let chosen = null; // a round's number. Null follows the latest
let shown = null;
let reads = 0;

export const hallRulings = {
  label: "Rulings",
  load: read,
  view() {
    if (!desk.tournament.round)
      return nothingYet("RULE", "Once a round is in play, you can rule for all its tables here.");
    if (!shown) return null;
    desk.ruling = shown.round;
    const rounds = roundsSoFar(desk.tournament);
    return h(
      ".stack",
      { onmount: (element) => keepFresh(element) },
      rounds.length > 1 && choice("Round", rounds, shown.round, (n) => action(() => show(n))),
      shown.room
        ? roomCard(shown, link("Remote and rulings", `/rooms/${shown.room}#remote`))
        : [disputes(), inForce()],
      unusualMatches(),
    );
  },
};

const roundPath = (round = shown.round) => `${path}/rounds/${round}`;
const mayRule = () => organizing() || shown.disputes.in_play;

async function read() {
  const round = Math.min(chosen ?? Infinity, desk.tournament.round);
  const turn = ++reads;
  if (!round) return;
  const floor = floorOf(round) ?? (await api.get(`${roundPath(round)}/tables`));
  const [disputes, rulings] = floor.room
    ? []
    : await Promise.all([
        api.get(`${roundPath(round)}/disputes`, { limit: SHOWN }),
        api.all(`${roundPath(round)}/rulings`),
      ]);
  if (turn === reads) shown = { ...floor, disputes, rulings };
}

function show(round) {
  chosen = round === desk.tournament.round ? null : round;
  return read();
}

/** Votes at the tables, and a colleague's ruling, do not change the tournament itself. */
function keepFresh(element, wait = POLL) {
  setTimeout(async () => {
    if (!element.isConnected) return;
    const asked = performance.now();
    try {
      if (!document.hidden) await read().then(redraw);
    } catch (error) {
      if (!(error instanceof Problem)) throw error; // the desk says when the connection is lost
    }
    // A large hall takes the server a while, which its players need more.
    keepFresh(element, POLL + 20 * (performance.now() - asked));
  }, wait);
}

function disputes() {
  const { hidden, results, next, cards } = shown.disputes;
  const rule = button([icon("plus"), "New ruling"], () => ruleFreely(roundPath(), cards), {
    class: "primary",
  });
  const none = hidden
    ? "You are playing in this round, so other tables’ answers stay hidden until it has ended."
    : "No table is voting, and no two tables have settled anything differently.";
  return panel(
    "Disputes",
    mayRule() && cards.length > 0 && rule,
    results.length ? h("ul.list.wrapping", results.map(dispute)) : h("p.muted", none),
    next && h("p.hint", `These are the ${SHOWN} with the most points at stake.`),
    !mayRule() && h("p.hint", "This round has ended, so only an organizer can rule on it."),
  );
}

function dispute(subject) {
  const { round, slot, holding, not_holding, voting, points } = subject;
  const [yes, no] = isPair(subject) ? ["Matched", "Apart"] : ["Stands", "Void"];
  const where = [
    [voting, "Being voted on"],
    [holding, yes],
    [not_holding, no],
  ].filter(([tables]) => tables.length);
  return h(
    "li",
    { key: JSON.stringify([round, slot, textsOf(subject)]) },
    h(
      ".grow",
      h(
        "p",
        quoted(subject),
        " ",
        badge(`${count(points, "point")} at stake`, points ? "warn" : "plain"),
      ),
      h("p.hint", onCard(subject)),
      h("p.hint", where.map(([tables, what]) => `${what} at ${tableList(tables)}.`).join(" ")),
    ),
    mayRule() && h(".row.wrap", offer(subject, true), offer(subject, false)),
  );
}

function offer(subject, way, label = verdictWords(subject, way)) {
  return button(label, () => ruleOn(roundPath(), subject, way), {
    class: "small",
    "aria-label": `${label}: ${textsOf(subject).join(" and ")}`,
  });
}

function inForce() {
  return (
    shown.rulings.length > 0 &&
    panel("Rulings for every table", null, h("ul.list.wrapping", shown.rulings.map(ruling)))
  );
}

function ruling(made) {
  const way = holds(made);
  const undo = button("Take back", () => takeBack(roundPath(), made), {
    class: "small quiet",
    "aria-label": `Take back: ${textsOf(made).join(" and ")}`,
  });
  return h(
    "li",
    { key: made.id },
    h(
      ".grow",
      h("p", quoted(made), " ", badge(verdictWords(made, way), way ? "good" : "bad")),
      h("p.hint", onCard(made)),
      h("p.hint", h("q", named(made.reason)), " · ", named(made.by.name)),
    ),
    mayRule() && h(".row.wrap", !made.erased && offer(made, !way, "Reverse"), undo),
  );
}
