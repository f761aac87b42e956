// Entering a table's scores from paper, or correcting them.

import { inPlay } from "../../public/table-card.js";
import { api } from "../../shell/api.js";
import { field } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { named } from "../../shell/parts.js";
import { ask } from "../asking.js";
import { correctionForm } from "./correction.js";
import { saved, tablePath } from "./desk.js";

export function enterResult(round, table) {
  const correcting = table.status === "finished";
  const send = ({ reason, ...scores }, options) =>
    api.put(`${tablePath(round, table)}/result`, { scores, reason }, options);
  const score = (player) =>
    field(named(player.name), {
      name: player.id,
      type: "number",
      inputmode: "numeric",
      min: 0,
      required: true,
      value: correcting ? player.score : null,
    });
  const fields = [
    h("fieldset.scores", h("legend.visually-hidden", "Scores"), table.players.map(score)),
    field("Reason", {
      name: "reason",
      required: true,
      value: correcting ? null : "Played on paper",
    }),
  ];

  if (correcting) {
    const view = correctionForm(send);
    openDialog(`Correct table ${table.number}`, (close) => view(fields, close));
  } else {
    ask(`Result of table ${table.number}`, "Save result", (values) => saved(send(values)), [
      inPlay(table) && h("p.muted", "Saving ends this table’s game."),
      fields,
    ]);
  }
}
