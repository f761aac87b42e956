// Saying what has just happened at the table.

import { millisecondsUntil } from "../shell/clock.js";
import { announce, toast } from "../shell/toasts.js";
import { nameIn } from "./people.js";

const FRESH = 15_000; // a phone that wakes up is sent all that it missed

export function toastEvent({ type, at, data }, { game, me }) {
  if (game.status === "lobby" || millisecondsUntil(at) < -FRESH) return;
  const name = (id) => (id === me?.id ? "You" : nameIn(game, id));
  const text = {
    player_left: () => `${name(data.player)} left the game.`,
    player_removed: () => `${nameIn(game, data.player)} was removed from the game.`,
    host_changed: () => `${nameIn(game, data.host)} is now the host.`,
    player_joined: () => `${data.name} joins from the next round.`,
    seat_link_issued: () =>
      data.player && `A link to ${nameIn(game, data.player)}’s seat was issued.`,
    ditto_declared: () => data.by && data.by !== me?.id && `${name(data.by)} called “Ditto!”`,
    challenge_resolved: () =>
      data.result &&
      (data.result === "upheld" ? "The table says it stands." : "The table voted it down."),
    ditto_ruled: () => ruling(data),
    answer_ruled: () => ruling(data),
  }[type]?.();
  if (text) toast(text);
}

const ruling = ({ reason }) => reason && `The referee has ruled: ${reason}`;

/** What a sighted player sees at a glance. */
export function announceChange(before, game) {
  const said = situation(game);
  if (before && said !== situation(before)) announce(said);
}

function situation({ status, round }) {
  if (status !== "playing") return status === "lobby" ? "" : `The game is ${status}.`;
  if (round.phase === "drawing") return `Round ${round.number}.`;
  if (round.phase === "writing")
    return round.letter
      ? `The letter is ${round.letter}.`
      : `The card: ${round.prompts[0] ?? "hidden"}.`;
  const votes = round.challenges.filter(({ result }) => !result).length;
  return votes ? `Votes open: ${votes}.` : "Check the answers.";
}
