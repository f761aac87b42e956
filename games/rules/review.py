"""Dittos, challenges and votes, until everyone is ready."""

from collections.abc import Container, Mapping
from datetime import timedelta

from eventlog.errors import NotFound, Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from games.rules import events as e
from games.rules import guards
from games.rules.context import Context
from games.rules.groups import Groups, authors_of_copies, copies_of, tally
from games.rules.pieces import AnswerId, ChallengeId, DittoId, PlayerId, Verdict, VoteRule
from games.rules.round_state import Challenge, Phase, Round
from games.rules.state import Game
from matching import DoubtReason

UNSUGGESTED_DITTOS = 3
FAILED_CHALLENGES = 3
_TIME_TO_RESPOND = timedelta(seconds=10)


def declare_ditto(
    game: Game, context: Context, number: int, one: AnswerId, other: AnswerId
) -> list[Event]:
    round = _open_to_dispute(game, context.by, number)
    guards.require_comparable(game, round, one, other)
    groups = Groups(round)
    if groups.together(one, other):
        raise Refusal("already_matched", _("These answers already match."))
    if groups.parted(one, other) or not (round.stands(one) and round.stands(other)):
        raise Refusal("already_decided", _("That has already been decided."))
    if round.dittos_until and context.now >= round.dittos_until:
        raise Refusal("too_late", _("It is too late in this review for another ditto."))

    reason = next((s.reason for s in round.suggestions if groups.links(s, one, other)), None)
    unsuggested = sum(d.by == context.by and not d.reason for d in round.dittos.values())
    if reason is None and unsuggested >= UNSUGGESTED_DITTOS:
        raise Refusal(
            "limit_reached", _("Besides suggestions, you may declare three dittos a round.")
        )
    declared = e.DittoDeclared(round.number, round.ditto_id(), one, other, context.by, reason)
    return [declared, *time_to_respond(game, context)]


def challenge_ditto(game: Game, context: Context, number: int, id: DittoId) -> list[Event]:
    round = _open_to_dispute(game, context.by, number)
    ditto = guards.disputable_ditto(round, id)
    _require_undecided(round, [ditto.id])
    if context.by not in authors_of_copies(round, ditto.answer, ditto.matches):
        _require_a_challenge_left(round, context.by)
    return _challenge(game, context.by, ditto.id, None, context)


def challenge_answer(game: Game, context: Context, number: int, id: AnswerId) -> list[Event]:
    round = _open_to_dispute(game, context.by, number)
    if not game.rules.answers_can_be_challenged:
        raise Refusal(
            "only_dittos",
            _("In %(game)s, only dittos can be challenged.") % {"game": game.rules.title},
        )
    answer = guards.valid_answer(round, id)
    _require_undecided(round, copies_of(round, answer.id))
    _require_a_challenge_left(round, context.by)
    return _challenge(game, context.by, None, answer.id, context)


def vote(game: Game, context: Context, number: int, id: ChallengeId, accept: bool) -> list[Event]:
    round = guards.round_in(game, number, Phase.REVIEW)
    guards.require_voter(game, context.by)
    challenge = round.challenges.get(id)
    if challenge is None:
        raise NotFound(_("There is no such challenge."))
    if challenge.result:
        raise Refusal("already_decided", _("That vote has closed."))
    # A ballot sent again is an event too: leaving it out would tell the table that it was the same.
    return [e.ChallengeVoted(round.number, challenge.id, context.by, accept)]


def mark_ready(game: Game, context: Context, number: int) -> list[Event]:
    round = guards.round_in(game, number, Phase.REVIEW)
    guards.require_voter(game, context.by)
    return [] if context.by in round.ready else [e.PlayerReady(round.number, context.by)]


def what_is_due(game: Game, context: Context) -> list[Event]:
    round, awaited = game.round, game.attentive
    for challenge in round.open_challenges:
        if context.now >= challenge.deadline or all(p in challenge.ballots for p in awaited):
            ballots = ballots_that_count(game, challenge)
            verdict, _ = count(round, challenge, ballots)
            resolved = e.ChallengeResolved(round.number, challenge.id, verdict, ballots)
            return [resolved, *time_to_respond(game, context)]
    over = context.now >= round.deadline or all(player in round.ready for player in awaited)
    if over and not (round.open_challenges or game.awaits_judge):
        return [e.RoundClosed(round.number, *tally(game, round))]
    return []


def time_to_respond(game: Game, context: Context) -> list[Event]:
    """So that nothing slips in at the last moment."""
    deadline = (game.paused_since or context.now) + _TIME_TO_RESPOND
    return [e.ReviewExtended(game.round.number, deadline)] if deadline > game.round.deadline else []


def ballots_that_count(game: Game, challenge: Challenge) -> dict[PlayerId, bool]:
    """In seat order. A ballot leaves the table with its player."""
    return {p: challenge.ballots[p] for p in game.voters if p in challenge.ballots}


def count(
    round: Round, challenge: Challenge, ballots: dict[PlayerId, bool]
) -> tuple[Verdict, VoteRule]:
    if round.doubts.get(challenge.answer or "") is DoubtReason.RULED_OUT and not ballots:
        return Verdict.OVERTURNED, VoteRule.DOUBTED  # silence does not overrule a curator
    return outcome(ballots, _challenged_players(round, challenge), challenge.answer in round.doubts)


def outcome(
    ballots: Mapping[PlayerId, bool], challenged: Container[PlayerId], doubted: bool
) -> tuple[Verdict, VoteRule]:
    """Of a vote on something that stands until then, at a table or in a room."""
    votes = list(ballots.values())
    tied = votes.count(True) == votes.count(False)
    if doubted and votes.count(False) >= max(votes.count(True), 1):
        plain_majority = not tied and votes.count(False) >= 2
        return Verdict.OVERTURNED, VoteRule.MAJORITY if plain_majority else VoteRule.DOUBTED
    if tied:
        votes = [accept for player, accept in ballots.items() if player not in challenged]
    in_favour, against = votes.count(True), votes.count(False)
    if against < 2 and against >= in_favour:
        return Verdict.UPHELD, VoteRule.TOO_FEW_AGAINST
    if against == in_favour:
        return Verdict.UPHELD, VoteRule.TIE
    rule = VoteRule.CHALLENGED_SET_ASIDE if tied else VoteRule.MAJORITY
    return Verdict.that(stands=in_favour > against), rule


def _challenged_players(round: Round, challenge: Challenge) -> set[PlayerId]:
    if challenge.answer:
        return authors_of_copies(round, challenge.answer)
    declarer = round.dittos[challenge.ditto or ""].by
    return {declarer} if declarer else set()


def _challenge(
    game: Game, by: PlayerId, ditto: DittoId | None, answer: AnswerId | None, context: Context
) -> list[Event]:
    round = game.round
    challenge = f"c{round.number}-{len(round.challenges) + 1}"
    deadline = context.after(game.settings.vote_seconds)
    raised = e.ChallengeRaised(round.number, challenge, by, ditto, answer, deadline)
    return [raised, *time_to_respond(game, context)]


def _open_to_dispute(game: Game, player: PlayerId, number: int) -> Round:
    round = guards.round_in(game, number, Phase.REVIEW)
    guards.require_writer(game, player)
    return round


def _require_undecided(round: Round, subjects: list[str]) -> None:
    if any(subject in round.verdicts for subject in subjects):
        raise Refusal("already_decided", _("That has already been decided."))
    if any((open.ditto or open.answer) in subjects for open in round.open_challenges):
        raise Refusal("already_challenged", _("That is being voted on now."))


def _require_a_challenge_left(round: Round, player: PlayerId) -> None:
    theirs = [challenge for challenge in round.challenges.values() if challenge.by == player]
    if sum(challenge.result is not Verdict.OVERTURNED for challenge in theirs) >= FAILED_CHALLENGES:
        raise Refusal("limit_reached", _("You have three challenges open or failed in this round."))
