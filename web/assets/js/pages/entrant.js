import { followSeat } from "../entrant/seat.js";
import { standing } from "../entrant/standing.js";
import { howToPlay } from "../game/rules.js";
import { keepAwake } from "../shell/awake.js";
import { button } from "../shell/controls.js";
import { confirmed } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { avatar, badge, deadEnd, loading, named, page } from "../shell/parts.js";
import { mount, pathPart } from "../shell/screen.js";
import { KIND_TITLES } from "../shell/words.js";

const entry = followSeat(pathPart(1));

async function tell(what) {
  await entry.client.post(`${entry.path}/entrants/${entry.seat.player}/${what}`, {});
  entry.live.refresh();
}

async function withdraw() {
  const cost = "You keep your results, and get no seat in later rounds.";
  if (await confirmed("Withdraw from the tournament?", cost, "Withdraw")) await tell("withdraw");
}

function content() {
  const { tournament, seat, live } = entry;
  if (live.problem) {
    return deadEnd(
      "We can’t find your entry",
      "Open your private link on this phone, or ask the organizer for a new one.",
      h("a.button.primary", { href: entry.path }, "Standings"),
    );
  }
  if (!seat) return loading();
  const taking = !seat.withdrawn && ["open", "playing"].includes(tournament.status);
  return [
    h(
      ".center",
      h("p.eyebrow", named(tournament.league_name), ` · ${KIND_TITLES[tournament.kind]}`),
      h("h1", named(tournament.name)),
    ),
    h(
      ".entrant-pass",
      avatar({ id: seat.player, name: seat.name }),
      h("h2", named(seat.name)),
      taking &&
        (!tournament.check_in || seat.checked_in) &&
        badge([icon("check"), tournament.check_in ? "Checked in" : "Entered"], "good"),
    ),
    taking &&
      tournament.check_in &&
      !seat.checked_in &&
      button("Check in", () => tell("check-in"), { class: "primary big" }),
    standing(entry),
    !seat.round && howToPlay(tournament),
    seat.game &&
      h("a.button", { href: `/games/${seat.game}/replay` }, icon("play"), "Replay my last game"),
    taking && button("Withdraw", withdraw, { class: "quiet danger" }),
  ];
}

mount(() => page({ title: entry.tournament?.name, live: entry.live }, content()));
keepAwake();

// Fetched while waiting, or every phone in the hall would ask for it as the first round starts.
import("../game/play.js").catch(() => {});
