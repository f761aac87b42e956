// Saying what has just happened at the table.

import { t } from "../shell/language.js";
import { announce, toast } from "../shell/toasts.js";
import { listed, turnTitle } from "../shell/words.js";
import { kindOf } from "./kinds.js";
import { nameIn, playerIn } from "./people.js";
import { quote } from "./reasons.js";

const STOPPED = {
  paused: t("The game is paused."),
  finished: t("The game is finished."),
  abandoned: t("The game is abandoned."),
};

export function toastChanges(before, game) {
  if (!before) return;
  const linked = game.seat_links.join() !== before.seat_links.join() && game.seat_links.at(-1);
  if (linked) toast(t("A link to {name}’s seat was issued.", { name: nameIn(game, linked) }));
  if (!before.round) return;
  const news = [
    ...game.players.map((player) => ofPlayer(playerIn(before, player.id), player, game)),
    !game.scope &&
      game.host !== before.host &&
      t("{name} is now the host.", { name: nameIn(game, game.host) }),
    ...(before.round.number === game.round.number ? ofReview(before.round, game) : []),
    game.last_ruling !== before.last_ruling &&
      t("The referee has ruled: {ruling}", { ruling: game.last_ruling }),
  ];
  news.filter(Boolean).forEach((text) => toast(text));
}

function ofPlayer(was, { id, label: name, active, removed, first_round }, game) {
  if (active === (was?.active ?? false)) return null;
  if (active)
    return (
      first_round > game.round.number &&
      (kindOf(game).lettered
        ? t("{name} joins after this letter.", { name })
        : t("{name} joins after this card.", { name }))
    );
  if (removed) return t("{name} was removed from the game.", { name });
  return id === game.me ? t("You left the game.") : t("{name} left the game.", { name });
}

function ofReview(before, game) {
  const { dittos, challenges } = game.round;
  const called = dittos.filter(
    ({ id, by }) => by && by !== game.me && !before.dittos.some((d) => d.id === id),
  );
  const decided = challenges.filter(
    ({ id, result, decided_by }) =>
      result && decided_by !== "ruling" && !before.challenges.some((c) => c.id === id && c.result),
  );
  return [
    ...called.map(({ by }) => t("{name} called “Ditto!”", { name: nameIn(game, by) })),
    ...decided.map(({ result }) =>
      result === "upheld" ? t("The table says it stands.") : t("The table voted it down."),
    ),
  ];
}

/** Of a room's card. A claim that is granted shows in the points. */
export function toastRefusals(before, round) {
  const refused = ({ claims }) =>
    claims
      .filter(({ status }) => status === "refused")
      .map(({ texts }) => listed(texts.map(quote)));
  if (!before || before.number !== round?.number) return;
  for (const claim of refused(round))
    if (!refused(before).includes(claim))
      toast(t("Your claim about {answers} was refused.", { answers: claim }));
}

/** What a sighted player sees at a glance. */
export function announceChange(before, game) {
  const said = situation(game);
  if (before && said !== situation(before)) announce(said);
}

function situation({ kind, status, round }) {
  if (status !== "playing") return STOPPED[status] ?? "";
  if (!round) return "";
  if (round.phase === "drawing") return `${turnTitle(kind, round.number)}.`;
  if (round.phase === "writing") {
    const {
      letter,
      prompts: [card],
    } = round;
    if (letter) return `${t("The letter is {letter}", { letter })}.`;
    return card ? t("The card: {card}.", { card }) : t("The card: hidden.");
  }
  const votes = (round.votes ?? round.challenges).filter(({ result }) => !result).length;
  return votes ? t("Votes open: {votes}.", { votes }) : t("Check the answers.");
}
