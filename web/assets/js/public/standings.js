// A tournament's standings, with every term that decides them.

import { action } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t, tc, tn } from "../shell/language.js";
import { badge, named } from "../shell/parts.js";
import { spectator } from "../shell/spectator.js";
import { ordinal } from "../shell/words.js";
import { explainRank } from "./explanation.js";
import { finder } from "./finder.js";
import { choice, nothingYet } from "./frame.js";
import { plusOrMinus } from "./programme.js";
import {
  decimal,
  downloads,
  rankMark,
  replayOf,
  roundsSoFar,
  TERMS,
  termValue,
} from "./wording.js";

const STAGES = [
  ["overall", t("Overall")],
  ["qualifying", t("Before the cut")],
];

/** `load(tournament)` reads only as many rows as are shown or searched. `reload` must call it. */
export function standings(reload) {
  const find = finder(t("Find a player"), { onChange: () => wantsMore() && reload() });
  let stage = "overall";
  let division = "";
  let table = null;
  let asked = 0;

  const wanted = () => (find.query ? Infinity : find.limit);
  const wantsMore = () => wanted() > asked && (asked = wanted());

  async function load(tournament) {
    const rows = (asked = wanted());
    const query = { stage, division, limit: Math.min(rows, 200) };
    const read = await spectator.get(`/tournaments/${tournament.id}/standings`, query);
    while (read.next && read.results.length < rows) {
      const { results, next } = await spectator.get(read.next);
      Object.assign(read, { next, results: [...read.results, ...results] });
    }
    table = read;
  }

  const chooseStage = (value) =>
    action(() => {
      stage = value;
      return reload();
    });

  const chooseDivision = (value) =>
    action(() => {
      division = value;
      return reload();
    });

  function view(tournament) {
    if (!table) return null;
    if (!table.results.length && !division)
      return nothingYet(tc("tiles, 6 letters at most", "SOON"), t("Nobody has entered yet."));
    const found = table.results.filter((row) => find.fits(row.player.name));
    const terms = ["points", ...table.tie_breaks];
    const divisions = [["", t("Everyone")], ...table.divisions.map((name) => [name, name])];
    const query = new URLSearchParams({ stage, ...(division && { division }) });
    return [
      h(
        ".toolbar",
        find.box(),
        tournament.round > tournament.rounds &&
          choice(tc("of a tournament", "Stage"), STAGES, stage, chooseStage),
        divisions.length > 1 && choice(t("Division"), divisions, division, chooseDivision),
        h(".row.end", downloads(`/tournaments/${tournament.id}/standings`, `?${query}`)),
      ),
      table.results_awaited > 0 &&
        h(
          "p.notice",
          tn(
            "Still to report: {count} table.",
            "Still to report: {count} tables.",
            table.results_awaited,
          ),
        ),
      h(
        ".card.flush",
        rankings(tournament, terms, find.first(found), { stage, division }),
        find.footer(found, found.length > find.limit || Boolean(table.next)),
      ),
      legend(terms, tournament),
    ];
  }

  return { load, view };
}

function rankings(tournament, terms, rows, which) {
  const rounds = roundsSoFar(tournament).filter(
    ([number]) => which.stage === "overall" || number <= tournament.rounds,
  );
  const termHeading = (term) =>
    h(
      "th.number",
      { scope: "col" },
      h("span.on-wide", TERMS[term].title),
      h("abbr.on-narrow", { title: TERMS[term].title }, TERMS[term].short),
    );
  const line = (row) =>
    h(
      "tr",
      { key: row.player.id },
      h("td", row.games.length && !row.disqualified ? rankMark(row.rank) : h("span.rank", "–")),
      h(
        "th.who",
        { scope: "row" },
        h(
          "button.person",
          { type: "button", onclick: action(() => explainRank(tournament, row.player, which)) },
          named(row.player.name),
        ),
        " ",
        row.disqualified
          ? badge(t("Disqualified"), "bad")
          : row.withdrawn && badge(t("Withdrew"), "plain"),
        row.adjustments.map(({ points, reason }) =>
          h(
            "span",
            { title: reason },
            " ",
            badge(plusOrMinus(points), points < 0 ? "bad" : "good"),
          ),
        ),
      ),
      rounds.map(([number]) =>
        gameCell(
          row.games.find((game) => game.round === number),
          tournament,
        ),
      ),
      terms.map((term) =>
        h(
          "td.number",
          { class: { total: term === "points" } },
          h(term === row.decided_by && term !== "points" ? "mark" : "span", termValue(row, term)),
        ),
      ),
    );
  return h(
    ".scroll",
    h(
      "table.rankings",
      { "aria-label": t("Standings") },
      h(
        "thead",
        h(
          "tr",
          h("th", { scope: "col" }, t("Rank")),
          h("th", { scope: "col" }, t("Player")),
          rounds.map(([, title]) => h("th.on-wide.center", { scope: "col" }, title)),
          terms.map(termHeading),
        ),
      ),
      h("tbody", rows.map(line)),
    ),
  );
}

function gameCell(game, { ranking }) {
  const scored = ranking === "score" && game?.points != null;
  return h(
    "td.on-wide.center",
    game &&
      h(
        "a.place",
        {
          href: replayOf(game),
          class: { won: game.place === 1 && !game.no_show },
          title: game.room
            ? t("In the room: scored {score}", { score: game.exact_score })
            : t("Table {number}: scored {score}", { number: game.table, score: game.exact_score }),
        },
        game.no_show ? t("Absent") : scored ? decimal(game.points) : ordinal(game.place),
        game.joker && h("abbr", { title: t("Joker") }, " ", tc("short for Joker", "J")),
      ),
  );
}

function legend(terms, { ranking, jokers, programme }) {
  const points = [
    ranking === "score" ? t("Each round gives its score.") : TERMS.points.meaning,
    programme.some((plan) => plan.multiplier !== 1) && t("The round’s multiplier applies."),
    jokers && t("A joker, marked J, doubles it."),
    t("Any bonuses and penalties are added."),
  ];
  const meaning = (term) =>
    term === "points" ? points.filter(Boolean).join(" ") : TERMS[term].meaning;
  return h(
    "details.legend",
    h("summary", t("How players are ranked")),
    h(
      ".stack.tight",
      h(
        "p",
        t("Whoever gets further after a cut ranks higher. Then these decide, in order."),
        " ",
        h("mark", t("A marked figure is the tie-break that puts a player behind the one above.")),
        " ",
        t("Choose a name to see the working."),
      ),
      h(
        "ol",
        terms.map((term) => h("li", h("b", `${TERMS[term].title}. `), meaning(term))),
      ),
    ),
  );
}
