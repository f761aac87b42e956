import { followSeat, rememberedTable } from "../entrant/seat.js";
import { standing } from "../entrant/standing.js";
import { drawing } from "../game/drawing.js";
import { ending } from "../game/ending.js";
import { lobby } from "../game/lobby.js";
import { openMenu } from "../game/menu.js";
import { notAtThisTable, notices } from "../game/notices.js";
import { scoreboard } from "../game/points.js";
import { review } from "../game/review.js";
import { Table } from "../game/table.js";
import { writing } from "../game/writing.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { loading, page } from "../shell/parts.js";
import { mount, pathPart } from "../shell/screen.js";
import { KIND_TITLES } from "../shell/words.js";

const PHASES = { drawing, writing, review };

const table = new Table(pathPart(1), onChange);
let moment = null;
let entry = null;

function onChange() {
  const { id, round } = table.game;
  const now = `${round?.number} ${round?.phase}`;
  if (now !== moment) scrollTo(0, 0);
  moment = now;

  // An entrant who is done here waits on this page for their next table.
  const { tournament } = rememberedTable(id) ?? {};
  if (tournament && (table.ended || !table.me?.active)) entry ??= followSeat(tournament, id);
}

function content() {
  const { game, live, me } = table;
  if (live.problem) return notAtThisTable();
  if (!game) return loading();
  if (table.ended) return ending(table, entry?.seat && standing(entry));
  return [
    notices(table),
    game.round ? PHASES[game.round.phase](table) : lobby(table),
    !me && h("section.card", h("h2", "Scores"), scoreboard(game)),
  ];
}

mount(() => {
  const { game, live } = table;
  const nav =
    game &&
    !live.problem &&
    !table.ended &&
    button([icon("menu"), "Table"], () => openMenu(table), { class: "small" });
  return page({ title: KIND_TITLES[game?.kind], nav, live }, content());
});
