// Entering a table's scores from paper, or correcting them.

import { api } from "../../shell/api.js";
import { field } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { t, tc } from "../../shell/language.js";
import { named } from "../../shell/parts.js";
import { correctionForm } from "./correction.js";
import { floorOf, saved, tablePath } from "./desk.js";
import { onPhones } from "./table.js";

export function enterResult(round, table) {
  const correcting = table.revision > 0;
  const latest = () => floorOf(round)?.tables.find(({ game }) => game === table.game) ?? table;
  // The result that the organizer has been shown. The server refuses to replace any other.
  let seen = table;

  const send = ({ reason, ...scores }, options) =>
    api.put(
      `${tablePath(round, table)}/result`,
      { scores, reason, expected_revision: seen.revision },
      options,
    );

  const correction = correctionForm(send, { catchUp: () => saved().then(() => (seen = latest())) });

  const score = (player) =>
    field(named(player.name), {
      name: player.id,
      type: "number",
      inputmode: "numeric",
      min: 0,
      required: true,
      value: correcting ? table.players.find(({ id }) => id === player.id)?.score : null,
    });

  const fields = () => [
    seen.revision !== table.revision && overtaken(seen),
    !seen.revision && onPhones(seen) && h("p.muted", t("Saving ends this table’s game.")),
    h("fieldset.scores", h("legend.visually-hidden", t("Scores")), present(latest()).map(score)),
    field(t("Reason"), {
      name: "reason",
      required: true,
      value: correcting ? null : t("Played on paper"),
    }),
  ];

  const { number } = table;
  const title = correcting
    ? tc("verb", "Correct table {number}", { number })
    : t("Result of table {number}", { number });
  openDialog(title, (close) =>
    correction(fields(), close, { direct: !seen.revision && t("Save result") }),
  );
}

const present = (table) => table.players.filter((player) => !player.no_show);

function overtaken(table) {
  const score = ({ name, score }, index) => [index > 0 && ", ", named(name), ` ${score}`];
  return h(
    "p.notice.warn",
    { role: "alert" },
    h(
      "b",
      t("Another result arrived while you were typing: {scores}.", {
        scores: present(table).map(score),
      }),
    ),
    " ",
    t("Yours is not saved. Close this to keep theirs, or save yours as a correction."),
  );
}
