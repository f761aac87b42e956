// @ts-check
// The night's programme on an entrant's phone, where they choose the round for their joker.

import { programmeCard } from "../public/programme.js";
import { button } from "../shell/controls.js";
import { t } from "../shell/language.js";
import { badge } from "../shell/parts.js";

/**
 * @param {{
 *   tournament: Schema<"Tournament">, seat: Schema<"EntrantSeat">, path: string,
 *   client: ReturnType<typeof import("../shell/api.js").client>, live: {refresh(): unknown},
 * }} night
 */
export function programmeWithJoker({ tournament, seat, path, client, live }) {
  if (!["open", "playing"].includes(seat.status)) return null;
  if (!tournament.jokers || seat.withdrawn || seat.disqualified) return programmeCard(tournament);
  const started = seat.round ?? 0;
  const spent = seat.joker != null && seat.joker <= started;

  /** @param {number} round */
  function beside(round) {
    const chosen = seat.joker === round;
    if (spent || round <= started) return chosen && badge(t("Joker"), "good");
    const toggle = async () => {
      await client[chosen ? "delete" : "post"](`${path}/rounds/${round}/joker`);
      await live.refresh();
    };
    return button(chosen ? t("Joker is on") : t("Play joker"), toggle, {
      class: chosen ? "small primary" : "small",
      "aria-label": t("Joker on round {round}", { round }),
      "aria-pressed": chosen,
    });
  }
  const open = !spent && started < tournament.rounds;
  const note = open && t("Your joker doubles one round. Choose it before that round starts.");
  return programmeCard(tournament, { note, beside });
}
