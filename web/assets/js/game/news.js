// Saying what has just happened at the table.

import { announce, toast } from "../shell/toasts.js";
import { turnName } from "../shell/words.js";
import { nameIn, playerIn } from "./people.js";
import { quote } from "./reasons.js";

export function toastChanges(before, game) {
  if (!before) return;
  const linked = game.seat_links.join() !== before.seat_links.join() && game.seat_links.at(-1);
  if (linked) toast(`A link to ${nameIn(game, linked)}’s seat was issued.`);
  if (!before.round) return;
  const news = [
    ...game.players.map((player) => ofPlayer(playerIn(before, player.id), player, game)),
    !game.scope && game.host !== before.host && `${nameIn(game, game.host)} is now the host.`,
    ...(before.round.number === game.round.number ? ofReview(before.round, game) : []),
    game.last_ruling !== before.last_ruling && `The referee has ruled: ${game.last_ruling}`,
  ];
  news.filter(Boolean).forEach((text) => toast(text));
}

function ofPlayer(was, { id, label, active, removed, first_round }, game) {
  if (active === (was?.active ?? false)) return null;
  if (active)
    return (
      first_round > game.round.number &&
      `${label} joins after this ${turnName(game.kind).toLowerCase()}.`
    );
  return removed
    ? `${label} was removed from the game.`
    : `${id === game.me ? "You" : label} left the game.`;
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
    ...called.map(({ by }) => `${nameIn(game, by)} called “Ditto!”`),
    ...decided.map(({ result }) =>
      result === "upheld" ? "The table says it stands." : "The table voted it down.",
    ),
  ];
}

/** Of a room's card. A claim that is granted shows in the points. */
export function toastRefusals(before, round) {
  const refused = ({ claims }) =>
    claims
      .filter(({ status }) => status === "refused")
      .map(({ texts }) => texts.map(quote).join(" and "));
  if (!before || before.number !== round?.number) return;
  for (const claim of refused(round))
    if (!refused(before).includes(claim)) toast(`Your claim about ${claim} was refused.`);
}

/** What a sighted player sees at a glance. */
export function announceChange(before, game) {
  const said = situation(game);
  if (before && said !== situation(before)) announce(said);
}

function situation({ kind, status, round }) {
  if (status !== "playing") return status === "lobby" ? "" : `The game is ${status}.`;
  if (!round) return "";
  if (round.phase === "drawing") return `${turnName(kind)} ${round.number}.`;
  if (round.phase === "writing")
    return round.letter
      ? `The letter is ${round.letter}.`
      : `The card: ${round.prompts[0] ?? "hidden"}.`;
  const votes = (round.votes ?? round.challenges).filter(({ result }) => !result).length;
  return votes ? `Votes open: ${votes}.` : "Check the answers.";
}
