// The game page: choosing the screen for the moment.

import { followSeat, rememberedTable } from "../entrant/seat.js";
import { standing } from "../entrant/standing.js";
import { keepAwake } from "../shell/awake.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { loading, page } from "../shell/parts.js";
import { mount } from "../shell/screen.js";
import { KIND_TITLES } from "../shell/words.js";
import { drawing } from "./drawing.js";
import { ending } from "./ending.js";
import { lobby } from "./lobby.js";
import { openMenu } from "./menu.js";
import { notAtThisTable, notices } from "./notices.js";
import { scoreboard } from "./points.js";
import { review } from "./review.js";
import { Table } from "./table.js";
import { writing } from "./writing.js";

const PHASES = { drawing, writing, review };

export function play(id) {
  const table = new Table(id, onChange);
  let moment = null;
  let entry = null;

  function onChange() {
    const { round } = table.game;
    const now = `${round?.number} ${round?.phase}`;
    if (now !== moment) scrollTo(0, 0);
    moment = now;

    // An entrant who is done here waits on this page for their next table.
    const { tournament } = rememberedTable(id) ?? {};
    if (tournament && (table.ended || !table.me?.active)) entry ??= followSeat(tournament, id);
  }

  mount(() => {
    const { game, live } = table;
    const nav =
      game &&
      !live.problem &&
      !table.ended &&
      button([icon("menu"), "Table"], () => openMenu(table), { class: "small" });
    return page({ title: KIND_TITLES[game?.kind], nav, live }, content(table, entry));
  });
  keepAwake();
}

function content(table, entry) {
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
