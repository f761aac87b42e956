// Where an entrant stands, and what happens next.

import { signOutButton } from "../home/links.js";
import { h } from "../shell/dom.js";
import { figures, named } from "../shell/parts.js";
import { dayAndTime, listed, ordinal } from "../shell/words.js";
import { programmeWithJoker } from "./joker.js";

const STAGES = { knockout: "Knockout", final: "Final" };

export const standing = (night) => [position(night), programmeWithJoker(night)];

function position({ tournament, seat, path, who }) {
  return h(
    "section.card.stack.standing",
    seat.next_seat &&
      h(
        ".center",
        h("p.eyebrow", `Round ${seat.next_seat.round}`),
        h("h2", `Go to table ${seat.next_seat.table}`),
        h(
          "p.muted",
          "With ",
          named(
            listed(
              seat.next_seat.players.filter(({ id }) => id !== seat.player).map(({ name }) => name),
            ),
          ),
        ),
      ),
    seat.round &&
      figures([
        [ordinal(seat.rank), `of ${tournament.entrants}`],
        [Number(seat.points.toFixed(2)), "Points"],
        [STAGES[seat.stage] ?? `${seat.round}/${tournament.rounds}`, "Round"],
      ]),
    h("p.center", { role: "status" }, next(tournament, seat)),
    h("a.button", { href: path }, "Standings"),
    who.scope && signOutButton(who),
  );
}

function next(tournament, seat) {
  if (tournament.status === "cancelled") return "This tournament was cancelled.";
  if (seat.disqualified) return "You have been disqualified from this tournament.";
  if (tournament.status === "finished")
    return seat.rank === 1
      ? "You won the tournament. Congratulations!"
      : "That’s the tournament. Thanks for playing!";
  if (seat.withdrawn) return "You have withdrawn. The organizer can bring you back.";
  if (seat.waiting_place) return `You are ${ordinal(seat.waiting_place)} on the waiting list.`;
  if (tournament.check_in && !seat.checked_in) return "Check in to get a seat in the next draw.";
  if (!tournament.rounds_remain)
    return "That was the last round. The organizer will confirm the results.";
  if (STAGES[seat.stage] && !seat.game)
    return "You didn’t make the cut this time. Stay for the final!";
  const window = tournament.windows[seat.round ?? 0];
  if (window)
    return `The next round is open from ${dayAndTime(window.opens)} to ${dayAndTime(window.closes)}.`;
  return tournament.format === "room"
    ? "Keep this page open. It takes you to the game when the round starts."
    : "Keep this page open. It takes you to your table when the round starts.";
}
