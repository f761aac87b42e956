"""How each event changes a game. Nothing is judged or scored here."""

from collections import Counter
from collections.abc import Iterable
from datetime import timedelta
from functools import reduce
from typing import Any

from msgspec.structs import asdict, replace

from eventlog.events import Event
from games.rules import controls
from games.rules import events as e
from games.rules.evolve_round import postponed, round_after
from games.rules.pieces import PlayerId
from games.rules.round_state import Round
from games.rules.state import Game, Seat, Status

_OF_NO_ROUND = e.JudgingDelayed, e.SheetTyped  # they name one, but leave it as it is


def begin(created: e.GameCreated) -> Game:
    fields = asdict(created)
    return Game(for_ranking=fields.pop("ranked"), **fields)


def after(game: Game, events: Iterable[Event]) -> Game:
    return reduce(evolve, events, game)


def evolve(game: Game, event: Event) -> Game:
    game = controls.evolve(game, event)
    if isinstance(event, e.RoundStarted):
        started = Round(event.round, event.leader, event.writers, event.tie_break, event.deadline)
        return replace(game, rounds=(*game.rounds, started))
    if (number := getattr(event, "round", None)) and not isinstance(event, _OF_NO_ROUND):
        game = _with_round(game, round_after(game.rounds[number - 1], event))
        game = _having_acted(game, _who_acted(event))
        game = replace(game, last_ruling=note) if (note := getattr(event, "note", None)) else game
        closing = isinstance(event, e.RoundClosed | e.RoundRescored)
        return _scored(game, event) if closing else game
    return _lifetime_after(_clocks_after(_seats_after(game, event), event), event)


def _scored(game: Game, event: Event) -> Game:
    if isinstance(event, e.RoundClosed):
        idle = [player for player in game.attentive if player not in game.round.acted]
        game = _with_seats(game, idle, silent=True)
    return replace(game, totals=_totals(game.rounds))


def _lifetime_after(game: Game, event: Event) -> Game:
    match event:
        case e.SettingsChanged(settings):
            return replace(game, settings=settings)
        case e.GameUnranked():
            return replace(game, for_ranking=False)
        case e.GameStarted(rounds, deal):
            return replace(
                game, status=Status.PLAYING, length=rounds, deal=deal, language=deal.language
            )
        case e.GameFinished(result) | e.ResultCorrected(result):
            game = replace(game, last_scores=game.last_scores | result.scores, takeover=None)
            return _unpaused(game, status=Status.FINISHED, result=result, abandonment=None)
        case e.GameAbandoned(cause):
            game = replace(game, result=None, takeover=None)
            return _unpaused(game, status=Status.ABANDONED, abandonment=cause)
        case e.GameReopened():
            return replace(game, status=Status.PLAYING, abandonment=None)
        case e.TablePutOnPaper():
            status = Status.PLAYING if game.rounds else game.status
            return _unpaused(game, status=status, abandonment=None, on_paper=True, printed=True)
        case e.TableTakenOffPaper():
            return replace(game, on_paper=False)
        case e.RematchOffered(rematch, code):
            return replace(game, rematch=(rematch, code))
    return game


def _clocks_after(game: Game, event: Event) -> Game:
    match event:
        case e.GameResumed(paused_ms):
            game = _with_round(game, postponed(game.round, timedelta(milliseconds=paused_ms)))
            return _unpaused(game, status=Status.PLAYING, held=False)
        case e.RefereeCalled(player, note):
            calls = game.referee_calls | {player}
            return replace(
                game, referee_calls=calls, waiting_for_referee=player, referee_reason=note
            )
        case e.RefereeAnswered():
            return replace(game, waiting_for_referee=None, referee_reason=None)
        case e.TableHeld() | e.TableReleased():
            return replace(game, held=isinstance(event, e.TableHeld))
        case e.ClockMoved(moved_ms):
            return _moved(game, timedelta(milliseconds=moved_ms))
    return game


def _seats_after(game: Game, event: Event) -> Game:
    match event:
        case e.PlayerJoined(player, first_round, bot):
            return _seating(game, Seat(player, first_round, bot))
        case e.PlayerMarkedPresent(player, first_round):
            return _seating(_unmarked(game, player), Seat(player, first_round, bot=False))
        case e.PlayerReadmitted(player):
            return _unmarked(game, player)
        case e.PlayerLeft(player):
            return _without(game, player)
        case e.PlayerRemoved(player):
            # A host could otherwise remove whoever is winning.
            fair = game.in_tournament or game.status is Status.LOBBY
            game = replace(game, removed=game.removed | {player})
            return replace(_without(game, player), for_ranking=game.for_ranking and fair)
        case e.PlayerMarkedAbsent(player):
            return replace(_without(game, player), absent=game.absent | {player})
        case e.PlayerUnseated(player):
            return _unseating(_unmarked(game, player), player)
    return game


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


def _seating(game: Game, seat: Seat) -> Game:
    player = seat.player
    game = replace(game, seats=game.seats | {player: seat}, host=game.host or player)
    if seat.first_round > len(game.rounds) or player in game.round.writers:
        return game
    leader = game.round.leader if game.round.leader in game.seats else player
    writers = (*game.round.writers, player)
    return _with_round(game, replace(game.round, writers=writers, leader=leader))


def _unseating(game: Game, player: PlayerId) -> Game:
    seats = {p: seat for p, seat in game.seats.items() if p != player}
    heir, round = next(iter(seats), None), game.round
    round = replace(
        round,
        leader=round.leader if round.leader in seats else heir or player,
        writers=tuple(p for p in round.writers if p != player),
        ready=tuple(p for p in round.ready if p != player),
    )
    host = game.host if game.host in seats else heir
    return _with_round(replace(game, seats=seats, host=host), round)


def _unmarked(game: Game, player: PlayerId) -> Game:
    return replace(game, removed=game.removed - {player}, absent=game.absent - {player})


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


def _moved(game: Game, delay: timedelta) -> Game:
    if game.rounds:
        round = postponed(game.round, delay)
        retry_at = round.retry_at and round.retry_at + min(delay, timedelta())
        game = _with_round(game, replace(round, retry_at=retry_at))
    claim = game.takeover
    return replace(
        game,
        expires=game.expires + delay,
        paused_since=game.paused_since and game.paused_since + delay,
        takeover=claim and replace(claim, deadline=claim.deadline + delay),
    )


def _unpaused(game: Game, **changes: Any) -> Game:
    return replace(
        game, paused_since=None, waiting_for_referee=None, referee_reason=None, **changes
    )


def _with_round(game: Game, round: Round) -> Game:
    before, after = game.rounds[: round.number - 1], game.rounds[round.number :]
    return replace(game, rounds=(*before, round, *after))


def _with_seats(game: Game, players: list[PlayerId], **changes: bool) -> Game:
    changed = {player: replace(game.seats[player], **changes) for player in players}
    return replace(game, seats=game.seats | changed) if changed else game
