"""How each event changes a game. Nothing is judged or scored here."""

from collections import Counter
from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from msgspec.structs import replace

from eventlog.events import Event
from games.rules import events as e
from games.rules.groups import copies_of
from games.rules.pieces import PlayerId
from games.rules.state import Challenge, Ditto, Game, Phase, Round, Seat, Status


def begin(created: e.GameCreated) -> Game:
    return Game(
        kind=created.kind,
        code=created.code,
        settings=created.settings,
        decks=created.decks,
        scope=created.scope,
        heat=created.heat,
        tie_breaks=created.tie_breaks,
        for_ranking=created.ranked,
        expires=created.expires,
    )


def evolve(game: Game, event: Event) -> Game:
    if isinstance(event, e.RoundStarted):
        started = Round(event.round, event.leader, event.writers, event.tie_break, event.deadline)
        return replace(game, rounds=(*game.rounds, started))
    if number := getattr(event, "round", None):
        game = _with_round(game, _round_after(game.rounds[number - 1], event))
        game = _having_acted(game, _who_acted(event))
    return _lifetime_after(_seats_after(game, event), event)


def _lifetime_after(game: Game, event: Event) -> Game:
    match event:
        case e.GameStarted(rounds, deal):
            return replace(game, status=Status.PLAYING, length=rounds, deal=deal)
        case e.GamePaused(since):
            return replace(game, status=Status.PAUSED, paused_since=since)
        case e.RefereeCalled(player):
            calls = game.referee_calls | {player}
            return replace(game, referee_calls=calls, waiting_for_referee=player)
        case e.GameResumed(paused_ms):
            game = _with_round(game, _postponed(game.round, timedelta(milliseconds=paused_ms)))
            return _unpaused(game, status=Status.PLAYING)
        case e.RoundClosed() | e.RoundRescored():
            return replace(game, totals=_totals(game.rounds))
        case e.GameFinished(result) | e.ResultCorrected(result):
            return _unpaused(game, status=Status.FINISHED, result=result, abandonment=None)
        case e.GameAbandoned(cause):
            return _unpaused(game, status=Status.ABANDONED, abandonment=cause)
        case e.RematchOffered(rematch, code):
            return replace(game, rematch=(rematch, code))
    return game


def _seats_after(game: Game, event: Event) -> Game:
    match event:
        case e.PlayerJoined(player, first_round, bot):
            seats = game.seats | {player: Seat(player, first_round, bot)}
            return replace(game, seats=seats, host=game.host or player)
        case e.PlayerLeft(player):
            return _without(game, player)
        case e.PlayerRemoved(player):
            # A host could otherwise remove whoever is winning.
            fair = game.in_tournament or game.status is Status.LOBBY
            game = replace(game, removed=game.removed | {player})
            return replace(_without(game, player), for_ranking=game.for_ranking and fair)
        case e.HostChanged(host):
            return replace(game, host=host)
        case e.RoundClosed():
            idle = [player for player in game.attentive if player not in game.round.acted]
            return _with_seats(game, idle, silent=True)
    return game


def _round_after(round: Round, event: Event) -> Round:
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
        case e.AnswersRevealed():
            return replace(
                round,
                phase=Phase.REVIEW,
                answers={answer.id: answer for answer in event.answers},
                suggestions=event.suggestions,
                deadline=event.deadline,
                dittos_until=event.dittos_until,
            )
        case e.ReviewExtended(deadline=deadline):
            return replace(round, deadline=deadline)
        case e.PlayerReady(player=player):
            return replace(round, ready=(*round.ready, player))
        case e.ChallengeVoted(_, challenge, player, accept):
            ballots = round.challenges[challenge].ballots | {player: accept}
            return _with_challenge(round, replace(round.challenges[challenge], ballots=ballots))
        case e.RoundClosed(_, points, outcomes) | e.RoundRescored(_, points, outcomes):
            return replace(round, phase=Phase.CLOSED, points=points, outcomes=outcomes)
    # What remains could change the points, so everyone has to look again.
    disputed = _dispute_after(round, event)
    return replace(disputed, ready=()) if round.phase is Phase.REVIEW else disputed


def _dispute_after(round: Round, event: Event) -> Round:
    match event:
        case e.DittoDeclared(_, ditto, answer, matches, by, reason):
            declared = Ditto(ditto, answer, matches, by, reason)
            return replace(round, dittos=round.dittos | {ditto: declared})
        case e.ChallengeRaised(_, challenge, by, ditto, answer, deadline):
            return _with_challenge(round, Challenge(challenge, by, ditto, answer, deadline))
        case e.ChallengeResolved(_, challenge, result, ballots):
            closed = replace(round.challenges[challenge], result=result, ballots=ballots)
            settled = [closed.ditto] if closed.ditto else copies_of(round, closed.answer or "")
            round = _with_challenge(round, closed)
        case e.DittoRuled(_, ditto, result):
            settled = [ditto]
        case e.AnswerRuled(_, answers, result):
            settled = list(answers)
        case _:
            raise TypeError(f"{event.type_name()} is not part of a round")
    return replace(round, verdicts=round.verdicts | dict.fromkeys(settled, result))


def _who_acted(event: Event) -> list[PlayerId]:
    match event:
        case e.CardDrawn(by=by) | e.DittoDeclared(by=by) | e.ChallengeRaised(by=by):
            return [by] if by else []
        case e.ChallengeVoted(player=player) | e.PlayerReady(player=player):
            return [player]
        case e.AnswerSubmitted(player=player, final=True):
            return [player]
        case e.AnswersRevealed(answers=answers):
            # Not every draft: an unattended phone saves a blank one at the deadline.
            return [answer.player for answer in answers]
    return []


def _having_acted(game: Game, players: list[PlayerId]) -> Game:
    if game.round.acted.issuperset(players):
        return game
    game = _with_round(game, replace(game.round, acted=game.round.acted.union(players)))
    return _with_seats(game, [p for p in players if game.seats[p].silent], silent=False)


def _without(game: Game, player: PlayerId) -> Game:
    if game.status is Status.LOBBY:
        return replace(game, seats={p: seat for p, seat in game.seats.items() if p != player})
    return _with_seats(game, [player], active=False)


def _totals(rounds: Iterable[Round]) -> dict[PlayerId, int]:
    totals: Counter[PlayerId] = Counter()
    for round in rounds:
        if not round.tie_break:
            totals.update(round.points)
    return dict(totals)


def _postponed(round: Round, delay: timedelta) -> Round:
    for challenge in round.open_challenges:
        round = _with_challenge(round, replace(challenge, deadline=challenge.deadline + delay))
    return replace(
        round,
        deadline=round.deadline + delay,
        timer_starts=round.timer_starts and round.timer_starts + delay,
        dittos_until=round.dittos_until and round.dittos_until + delay,
    )


def _unpaused(game: Game, **changes: Any) -> Game:
    return replace(game, paused_since=None, waiting_for_referee=None, **changes)


def _with_round(game: Game, round: Round) -> Game:
    before, after = game.rounds[: round.number - 1], game.rounds[round.number :]
    return replace(game, rounds=(*before, round, *after))


def _with_challenge(round: Round, challenge: Challenge) -> Round:
    return replace(round, challenges=round.challenges | {challenge.id: challenge})


def _with_seats(game: Game, players: list[PlayerId], **changes: bool) -> Game:
    changed = {player: replace(game.seats[player], **changes) for player in players}
    return replace(game, seats=game.seats | changed) if changed else game
