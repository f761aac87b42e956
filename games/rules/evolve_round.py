"""How each event changes one round of a game."""

from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from msgspec.structs import replace

from eventlog.events import Event
from games.rules import events as e
from games.rules.groups import copies_of
from games.rules.pieces import Verdict
from games.rules.round_state import Challenge, Decision, Ditto, Followed, Parting, Phase, Round
from matching import Author


def round_after(round: Round, event: Event) -> Round:
    match event:
        case e.TimeAdded(_, seconds, deadline):
            until = round.dittos_until and round.dittos_until + timedelta(seconds=seconds)
            return replace(round, deadline=deadline, dittos_until=until)
        case e.CardSkipped(number, at, deadline):
            who = round.leader, round.writers, round.tie_break
            return Round(number, *who, deadline or at, acted=round.acted)
    return _played_on(round, event)


def _played_on(round: Round, event: Event) -> Round:
    match event:
        case e.LeaderChanged(leader=leader, deadline=deadline):
            return replace(round, leader=leader, deadline=deadline)
        case e.CardDrawn():
            return replace(
                round,
                phase=Phase.WRITING,
                cards=event.cards,
                letter=event.letter if isinstance(event, e.LetterRolled) else None,
                timer_starts=event.timer_starts,
                deadline=event.deadline,
            )
        case e.AnswerSubmitted(player=player):
            return replace(round, submitted=(*round.submitted, player))
        case e.SheetsSealed():
            return _sealed(round, event)
        case e.AnswersRevealed():
            return replace(
                round,
                retry_at=None,
                phase=Phase.REVIEW,
                answers={answer.id: answer for answer in event.answers},
                suggestions=event.suggestions,
                deadline=event.deadline,
                dittos_until=event.dittos_until,
            )
        case e.ReviewExtended(deadline=deadline) | e.ClockCut(deadline=deadline):
            return replace(round, deadline=deadline)
        case e.PlayerReady(player=player):
            return replace(round, ready=(*round.ready, player))
        case e.ChallengeVoted(_, challenge, player, accept):
            ballots = round.challenges[challenge].ballots | {player: accept}
            return _with_challenge(round, replace(round.challenges[challenge], ballots=ballots))
        case e.RoundClosed(_, points, outcomes) | e.RoundRescored(_, points, outcomes):
            return replace(round, phase=Phase.CLOSED, points=points, outcomes=outcomes)
    # What remains could change the points, so everyone has to look again.
    disputed = (
        judged(round, event)
        if isinstance(event, e.JudgingFinished)
        else _dispute_after(round, event)
    )
    is_news = round.phase is Phase.REVIEW and disputed != round
    return replace(disputed, ready=()) if is_news else disputed


def judged(round: Round, event: e.JudgingFinished) -> Round:
    ids = map(round.ditto_id, range(1, len(event.dittos) + 1))
    new = {
        id: Ditto(id, pair.answer, pair.matches, None, pair.reason)
        for id, pair in zip(ids, event.dittos, strict=True)
    }
    return replace(
        round,
        dittos=round.dittos | new,
        dittos_declared=round.dittos_declared + len(new),
        suggestions=event.suggestions,
        doubts=event.doubts,
    )


def _sealed(round: Round, event: e.SheetsSealed) -> Round:
    """Afresh, since a review starts again when someone's answers have left with them."""
    return Round(
        round.number,
        round.leader,
        round.writers,
        round.tie_break,
        round.deadline,
        Phase.WRITING,
        round.cards,
        round.letter,
        round.timer_starts,
        submitted=round.submitted,
        sealed=tuple(event.digests),
        retry_at=event.retry_at,
        dittos_declared=round.dittos_declared,
        acted=round.acted,
    )


def _dispute_after(round: Round, event: Event) -> Round:
    match event:
        case e.AnswersDoubted(doubts=doubts):
            return replace(round, doubts=doubts)
        case e.DittoDeclared(_, ditto, answer, matches, by, reason):
            dittos = round.dittos | {ditto: Ditto(ditto, answer, matches, by, reason)}
            return replace(round, dittos=dittos, dittos_declared=round.dittos_declared + 1)
        case e.ChallengeRaised(_, challenge, by, ditto, answer, deadline):
            return _with_challenge(round, Challenge(challenge, by, ditto, answer, deadline))
        case e.ChallengeResolved():
            return _resolved(round, event)
        case e.DittoRuled(_, ditto, result):
            return decided(round, [ditto], result, Author.REFEREE)
        case e.AnswerRuled(_, answers, result):
            return decided(round, answers, result, Author.REFEREE)
        case e.PairRuled(_, answer, matches, result, dittos):
            return decided(round, dittos, result, Author.REFEREE, [(answer,), (matches,)])
        case e.HallRulingApplied(_, ruling, sides, result, subjects, declared_for_it):
            followed = round.followed | {ruling: Followed(sides, declared_for_it)}
            return decided(replace(round, followed=followed), subjects, result, ruling, sides)
        case e.HallRulingLifted(_, ruling):
            return round.without(ruling)
    raise TypeError(f"{event.type_name()} is not part of a round")


def _resolved(round: Round, event: e.ChallengeResolved) -> Round:
    vote = round.challenges[event.challenge]
    ruled = (vote.ditto or vote.answer) in round.verdicts
    closed = replace(vote, result=event.result, ballots=event.ballots, cut_short=ruled)
    settled = [] if ruled else [vote.ditto] if vote.ditto else copies_of(round, vote.answer or "")
    return decided(_with_challenge(round, closed), settled, event.result, Author.PLAYERS)


def decided(
    round: Round,
    subjects: Sequence[str],
    verdict: Verdict,
    by: Author | UUID,
    sides: Sequence[tuple[str, ...]] = (),
) -> Round:
    if len(sides) == 2 and verdict is Verdict.OVERTURNED:
        round = replace(round, partings=(*round.partings, Parting(sides[0], sides[1], by)))
    return replace(
        round,
        decisions=(*round.decisions, *(Decision(subject, verdict, by) for subject in subjects)),
        verdicts=round.verdicts | dict.fromkeys(subjects, verdict),
    )


def postponed(round: Round, delay: timedelta) -> Round:
    for challenge in round.open_challenges:
        round = _with_challenge(round, replace(challenge, deadline=challenge.deadline + delay))
    return replace(
        round,
        deadline=round.deadline + delay,
        timer_starts=round.timer_starts and round.timer_starts + delay,
        dittos_until=round.dittos_until and round.dittos_until + delay,
    )


def _with_challenge(round: Round, challenge: Challenge) -> Round:
    return replace(round, challenges=round.challenges | {challenge.id: challenge})
