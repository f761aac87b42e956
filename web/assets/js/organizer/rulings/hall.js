// The desk's Rulings tab: what the tables dispute, and the rulings that hold at all of them.

import { choice, link, nothingYet, panel } from "../../public/frame.js";
import { roomCard } from "../../public/table-card.js";
import { roundsSoFar } from "../../public/wording.js";
import { Problem, api } from "../../shell/api.js";
import { action, button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { t, tc, tn } from "../../shell/language.js";
import { badge, named } from "../../shell/parts.js";
import { redraw } from "../../shell/screen.js";
import { listed, sentences } from "../../shell/words.js";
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
  label: t("Rulings"),
  load: read,
  view() {
    if (!desk.tournament.round)
      return nothingYet(
        tc("tiles, 6 letters at most", "RULE"),
        t("Once a round is in play, you can rule for all its tables here."),
      );
    if (!shown) return null;
    desk.ruling = shown.round;
    const rounds = roundsSoFar(desk.tournament);
    return h(
      ".stack",
      { onmount: (element) => keepFresh(element) },
      rounds.length > 1 && choice(t("Round"), rounds, shown.round, (n) => action(() => show(n))),
      shown.room
        ? roomCard(shown, link(t("Remote and rulings"), `/rooms/${shown.room}#remote`))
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
  const rule = button([icon("plus"), t("New ruling")], () => ruleFreely(roundPath(), cards), {
    class: "primary",
  });
  const none = hidden
    ? t("You are playing in this round, so other tables’ answers stay hidden until it has ended.")
    : t("No table is voting, and no two tables have settled anything differently.");
  return panel(
    t("Disputes"),
    mayRule() && cards.length > 0 && rule,
    results.length ? h("ul.list.wrapping", results.map(dispute)) : h("p.muted", none),
    next &&
      h("p.hint", t("These are the {number} with the most points at stake.", { number: SHOWN })),
    !mayRule() && h("p.hint", t("This round has ended, so only an organizer can rule on it.")),
  );
}

function dispute(subject) {
  const { round, slot, holding, not_holding, voting, points } = subject;
  const at = (numbers) => ({ tables: tableList(numbers) });
  const pair = isPair(subject);
  const where = sentences(
    // Translators: {tables} is “table 3”, “tables 3 and 5” or “12 tables”. A colon may stand for “at”.
    voting.length > 0 && t("Being voted on at {tables}.", at(voting)),
    holding.length > 0 &&
      (pair ? t("Matched at {tables}.", at(holding)) : t("Stands at {tables}.", at(holding))),
    not_holding.length > 0 &&
      (pair ? t("Apart at {tables}.", at(not_holding)) : t("Void at {tables}.", at(not_holding))),
  );
  return h(
    "li",
    { key: JSON.stringify([round, slot, textsOf(subject)]) },
    h(
      ".grow",
      h(
        "p",
        quoted(subject),
        " ",
        badge(
          tn("{count} point at stake", "{count} points at stake", points),
          points ? "warn" : "plain",
        ),
      ),
      h("p.hint", onCard(subject)),
      h("p.hint", where),
    ),
    mayRule() && h(".row.wrap", offer(subject, true), offer(subject, false)),
  );
}

function offer(subject, way, label = verdictWords(subject, way)) {
  return button(label, () => ruleOn(roundPath(), subject, way), {
    class: "small",
    "aria-label": `${label}: ${listed(textsOf(subject))}`,
  });
}

function inForce() {
  return (
    shown.rulings.length > 0 &&
    panel(t("Rulings for every table"), null, h("ul.list.wrapping", shown.rulings.map(ruling)))
  );
}

function ruling(made) {
  const way = holds(made);
  const undo = button(t("Take back"), () => takeBack(roundPath(), made), {
    class: "small quiet",
    "aria-label": t("Take back: {answers}", { answers: listed(textsOf(made)) }),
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
    mayRule() &&
      h(".row.wrap", !made.erased && offer(made, !way, tc("verb, of a ruling", "Reverse")), undo),
  );
}
