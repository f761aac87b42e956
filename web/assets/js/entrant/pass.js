// An entrant between games: their entry, checking in, and where they stand.

import { houseRules } from "../game/house-rules.js";
import { howToPlay } from "../game/rules.js";
import { gamesOf, planOf } from "../public/programme.js";
import { emailCard } from "../home/email.js";
import { button } from "../shell/controls.js";
import { confirmed } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { isHeld } from "../shell/identity.js";
import { t, tc } from "../shell/language.js";
import { avatar, badge, deadEnd, loading, named, page } from "../shell/parts.js";
import { dayAndTime } from "../shell/words.js";
import { standing } from "./standing.js";

export const passPage = (entry) =>
  page({ title: entry.tournament?.name, live: entry.live }, content(entry));

async function tell(entry, what) {
  await entry.client.post(`${entry.path}/entrants/${entry.seat.player}/${what}`, {});
  entry.live.refresh();
}

async function withdraw(entry) {
  const cost = t("You keep your results, and get no seat in later rounds.");
  if (await confirmed(t("Withdraw from the tournament?"), cost, t("Withdraw")))
    await tell(entry, "withdraw");
}

/** Unless they are those of the round just played. */
function nextRules(tournament, played) {
  const inRoom = tournament.format === "room";
  const rules = (round) => {
    const plan = planOf(tournament, round);
    return [plan.kind, inRoom && plan.settings.jury, ...houseRules(plan)].join();
  };
  const differ = !played || (played < tournament.rounds && rules(played) !== rules(played + 1));
  const { kind, settings } = planOf(tournament, played + 1);
  const stop = settings.ten_second_rule && !tournament.windows[played]; // none at own pace
  return (
    differ && howToPlay({ kind, settings: { ...settings, ten_second_rule: stop } }, { inRoom })
  );
}

function content(entry) {
  const { tournament, seat, live, who } = entry;
  if (live.problem) {
    const lapsed = who && !isHeld(who.token);
    return deadEnd(
      lapsed ? t("You have been signed out") : t("We can’t find your entry"),
      lapsed
        ? t("If your link was replaced, ask the organizer for the new one.")
        : t("Open your private link on this phone, or ask the organizer for a new one."),
      h("a.button.primary", { href: entry.path }, t("Standings")),
      h("a.button", { href: "/sign-in" }, t("Get back in")),
    );
  }
  if (!seat) return loading();
  const taking =
    !(seat.withdrawn || seat.disqualified) && ["open", "playing"].includes(tournament.status);
  return [
    h(
      ".center",
      h("p.eyebrow", named(tournament.league_name), ` · ${gamesOf(tournament)}`),
      h("h1", named(tournament.name)),
      tournament.starts_at &&
        h(
          "p.muted",
          dayAndTime(tournament.starts_at),
          tournament.venue && [" · ", named(tournament.venue)],
        ),
    ),
    h(
      ".entrant-pass",
      avatar({ id: seat.player, name: seat.name }),
      h("h2", named(seat.name)),
      taking &&
        !seat.waiting &&
        (!tournament.check_in || seat.checked_in) &&
        badge(
          [icon("check"), tournament.check_in ? t("Checked in") : tc("in a tournament", "Entered")],
          "good",
        ),
    ),
    taking &&
      tournament.check_in &&
      !seat.checked_in &&
      button(t("Check in"), () => tell(entry, "check-in"), { class: "primary big" }),
    standing(entry),
    taking && nextRules(tournament, seat.round ?? 0),
    seat.game &&
      h(
        "a.button",
        { href: seat.room ? `/rooms/${seat.room}` : `/games/${seat.game}/replay` },
        icon("play"),
        seat.room ? t("My last round") : t("Replay my last game"),
      ),
    who && emailCard(who, tournament.league),
    who?.person && h("a.button", { href: `/teams/${who.id}` }, t("My team")),
    taking && button(t("Withdraw"), () => withdraw(entry), { class: "quiet danger" }),
  ];
}
