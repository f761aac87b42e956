// Where an entrant stands, and what happens next.

import { signOutButton } from "../home/links.js";
import { h } from "../shell/dom.js";
import { figure, t, tc } from "../shell/language.js";
import { figures, named } from "../shell/parts.js";
import { dayAndTime, listed, ordinal } from "../shell/words.js";
import { programmeWithJoker } from "./joker.js";

const STAGES = { knockout: t("Knockout"), final: t("Final") };

export const standing = (night) => [position(night), programmeWithJoker(night)];

function position({ tournament, seat, path, who }) {
  return h(
    "section.card.stack.standing",
    seat.next_seat &&
      h(
        ".center",
        h("p.eyebrow", t("Round {number}", { number: seat.next_seat.round })),
        h("h2", t("Go to table {number}", { number: seat.next_seat.table })),
        h(
          "p.muted",
          t("With {names}", {
            names: listed(
              seat.next_seat.players
                .filter(({ id }) => id !== seat.player)
                .map(({ name }) => named(name)),
            ),
          }),
        ),
      ),
    seat.round &&
      figures([
        [ordinal(seat.rank), tc("under a rank", "of {total}", { total: tournament.entrants })],
        [figure(seat.points), t("Points")],
        [STAGES[seat.stage] ?? `${seat.round}/${tournament.rounds}`, t("Round")],
      ]),
    h("p.center", { role: "status" }, next(tournament, seat)),
    h("a.button", { href: path }, t("Standings")),
    who.scope && signOutButton(who),
  );
}

function next(tournament, seat) {
  if (tournament.status === "cancelled") return t("This tournament was cancelled.");
  if (seat.disqualified) return t("You have been disqualified from this tournament.");
  if (tournament.status === "finished")
    return seat.rank === 1
      ? t("You won the tournament. Congratulations!")
      : t("That’s the tournament. Thanks for playing!");
  if (seat.withdrawn) return t("You have withdrawn. The organizer can bring you back.");
  if (seat.waiting_place)
    return t("You are {nth} on the waiting list.", { nth: ordinal(seat.waiting_place) });
  if (tournament.check_in && !seat.checked_in) return t("Check in to get a seat in the next draw.");
  if (!tournament.rounds_remain)
    return t("That was the last round. The organizer will confirm the results.");
  if (STAGES[seat.stage] && !seat.game)
    return t("You didn’t make the cut this time. Stay for the final!");
  const window = tournament.windows[seat.round ?? 0];
  if (window)
    return t("The next round is open from {opens} to {closes}.", {
      opens: dayAndTime(window.opens),
      closes: dayAndTime(window.closes),
    });
  return tournament.format === "room"
    ? t("Keep this page open. It takes you to the game when the round starts.")
    : t("Keep this page open. It takes you to your table when the round starts.");
}
