// Where an entrant stands, and what happens next.

import { h } from "../shell/dom.js";
import { ordinal } from "../shell/words.js";

const STAGES = { knockout: "Knockout", final: "Final" };

export function standing({ tournament, seat, path }) {
  const figure = (value, label) => h("div", h("dt.eyebrow", label), h("dd", value));
  return h(
    "section.card.stack.standing",
    seat.round &&
      h(
        "dl.figures",
        figure(ordinal(seat.rank), `of ${tournament.entrants}`),
        figure(Number(seat.points.toFixed(2)), "Points"),
        figure(STAGES[seat.stage] ?? `${seat.round}/${tournament.rounds}`, "Round"),
      ),
    h("p.center", { role: "status" }, next(tournament, seat)),
    h("a.button", { href: path }, "Standings"),
  );
}

function next(tournament, seat) {
  if (tournament.status === "cancelled") return "This tournament was cancelled.";
  if (tournament.status === "finished")
    return seat.rank === 1
      ? "You won the tournament. Congratulations!"
      : "That’s the tournament. Thanks for playing!";
  if (seat.withdrawn) return "You have withdrawn. The organizer can bring you back.";
  if (tournament.check_in && !seat.checked_in) return "Check in to get a seat in the next draw.";
  if (!tournament.rounds_remain)
    return "That was the last round. The organizer will confirm the results.";
  if (STAGES[seat.stage] && !seat.game)
    return "You didn’t make the cut this time. Stay for the final!";
  return "Keep this page open. It takes you to your table when the round starts.";
}
