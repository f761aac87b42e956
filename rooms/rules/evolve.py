"""How each event changes a room. Nothing is judged or scored here."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import reduce
from typing import Any

from msgspec.structs import replace

from eventlog.events import Event
from games.rules import controls
from games.rules import events as game
from games.rules.evolve_round import decided, judged
from games.rules.pieces import PlayerId, Verdict
from games.rules.round_state import Decision, Ditto, Parting, Phase, Round
from games.rules.state import Seat, Status
from matching import Author, Reason
from rooms.rules import events as e
from rooms.rules.pool import Pool
from rooms.rules.state import Claim, Jury, Room, RoomRound, Turn, Vote

# Only the sender's own view changes, and 2,000 of them may come at once.
_QUIET = e.ClaimMade, e.BallotCast, e.VerdictsGiven, e.AppealMade
_NO_CLOCK = datetime.min.replace(tzinfo=UTC)


def begin(created: e.RoomCreated) -> Room:
    fields = {name: getattr(created, name) for name in created.__struct_fields__}
    return Room(founder=created.host, **fields)


def after(room: Room, events: Iterable[Event]) -> Room:
    return reduce(evolve, events, room)


def evolve(room: Room, event: Event) -> Room:
    for part in (controls.evolve, _seats, _course, _clocks, _rounds):
        room = part(room, event)
    return room if isinstance(event, _QUIET) else replace(room, edition=room.edition + 1)


def pool_of(event: e.AnswersRevealed, players: tuple[PlayerId, ...], anyone: PlayerId) -> Pool:
    ids = (f"d{event.round}-{number}" for number in range(1, len(event.dittos) + 1))
    dittos = {
        id: Ditto(id, d.answer, d.matches, None, d.reason)
        for id, d in zip(ids, event.dittos, strict=True)
    }
    round = Round(
        *(event.round, anyone, (), False, _NO_CLOCK, Phase.REVIEW),
        answers={answer.id: answer for answer in event.answers},
        doubts=event.doubts,
        suggestions=event.suggestions,
        dittos=dittos,
        dittos_declared=len(dittos),
    )
    return Pool(round, players, event.sheets)


def _seats(room: Room, event: Event) -> Room:
    match event:
        case game.PlayerJoined(player, first_round, bot):
            return _seating(room, Seat(player, first_round, bot))
        case e.PlayersAdded(players, bots):
            room = replace(room, has_bots=room.has_bots or bots)
            return _seating(room, *(Seat(player, 1, bots) for player in players))
        case game.PlayerLeft(player):
            return _seating(room, replace(room.seats[player], active=False))
        case game.PlayerRemoved(player):
            room = _seating(room, replace(room.seats[player], active=False))
            return _barring(room, room.board.removed | {player})
        case game.PlayerReadmitted(player):
            return _barring(room, room.board.removed - {player})
    return room


def _barring(room: Room, removed: frozenset[PlayerId]) -> Room:
    rounds = (
        replace(r, jury=replace(r.jury, removed=removed))
        if r.jury and r.phase is Phase.REVIEW
        else r
        for r in room.rounds
    )
    return replace(room, board=replace(room.board, removed=removed), rounds=tuple(rounds))


def _course(room: Room, event: Event) -> Room:
    over: dict[str, Any] = {"paused_since": None, "takeover": None}
    match event:
        case e.RoomChanged(settings, locked):
            return replace(room, settings=settings, locked=locked)
        case e.RoomStarted(deal, expires):
            return replace(
                room, status=Status.PLAYING, deal=deal, language=deal.language, expires=expires
            )
        case e.CardTaken(number, player, timer_starts, deadline):
            turns = room.turns | {player: Turn(number, timer_starts, deadline)}
            return replace(room, turns=turns, furthest_turn=max(room.furthest_turn, number))
        case e.RoomClosed(closed_at, review_until):
            return replace(room, closed_at=closed_at, review_until=review_until)
        case game.GameFinished(result) | game.ResultCorrected(result):
            return replace(room, status=Status.FINISHED, abandonment=None, result=result, **over)
        case game.GameAbandoned(cause):
            return replace(room, status=Status.ABANDONED, abandonment=cause, result=None, **over)
    return room


def _clocks(room: Room, event: Event) -> Room:
    match event:
        case game.GameResumed(paused_ms):
            return _moved(replace(room, status=Status.PLAYING, paused_since=None), paused_ms)
        case game.ClockMoved(moved_ms) if room.review_until:
            return _review_ending(room, room.review_until + timedelta(milliseconds=moved_ms))
        case game.ClockMoved(moved_ms):
            return _moved(room, moved_ms)
        case game.TimeAdded(deadline=until) if room.own_pace:
            return _review_ending(room, until)
        case game.CardSkipped(number, _, deadline):
            return replace(room, rounds=(*room.rounds[:-1], RoomRound(number, deadline)))
        case e.TurnsPostponed(players, moved_ms):
            delay = timedelta(milliseconds=moved_ms)
            moved = {p: _later(room.turns[p], delay, "timer_starts", "deadline") for p in players}
            return replace(room, turns=room.turns | moved)
    return room


def _rounds(room: Room, event: Event) -> Room:
    if isinstance(event, e.RoundStarted):
        return replace(room, rounds=(*room.rounds, RoomRound(event.round, event.deadline)))
    number = getattr(event, "round", None)
    if number is None or isinstance(event, e.CardTaken | game.CardSkipped | game.SheetTyped):
        return room
    before = room.rounds[number - 1]
    round = _phases(before, event, room)
    round = _with_jury(round, round.jury, event) if round.jury else _disputes(round, event)
    room = replace(room, rounds=(*room.rounds[: number - 1], round, *room.rounds[number:]))
    if round.points is before.points:
        return room
    cards = tuple(each.points for each in room.rounds if each.pool)
    return replace(room, board=replace(room.board, cards=cards))


def _phases(round: RoomRound, event: Event, room: Room) -> RoomRound:
    match event:
        case game.CardDrawn(cards=cards, timer_starts=timer_starts, deadline=deadline):
            letter = event.letter if isinstance(event, game.LetterRolled) else None
            round = replace(round, cards=cards, letter=letter, timer_starts=timer_starts)
            return replace(round, phase=Phase.WRITING, deadline=deadline)
        case e.ClockSet(_, deadline) | game.TimeAdded(_, _, deadline):
            return replace(round, deadline=deadline)
        case game.SheetsSealed(_, digests, retry_at):
            return replace(round, sealed=tuple(digests), retry_at=retry_at)
        case e.AnswersRevealed(points=points, deadline=deadline):
            round = replace(round, phase=Phase.REVIEW, deadline=deadline, retry_at=None)
            scored = dict(zip(round.sealed, points, strict=True))
            pool = pool_of(event, round.sealed, room.host)
            jury = Jury(pool, removed=room.board.removed) if room.settings.jury else None
            return replace(round, pool=pool, points=scored, jury=jury)
        case e.RoundRescored(_, points):
            return replace(round, points=dict(zip(round.sealed, points, strict=True)))
        case e.RoundClosed():
            return replace(round, phase=Phase.CLOSED, deadline=None)
    return round


def _disputes(round: RoomRound, event: Event) -> RoomRound:
    if (pool := round.pool) is None:
        return round
    match event:
        case e.ClaimMade(_, player, answers, holds):
            theirs = round.claims.get(player, frozenset()) | {Claim(answers, holds)}
            return replace(round, claims=round.claims | {player: theirs})
        case e.VoteOpened(_, id, sides, deadline):
            votes = round.votes | {id: Vote(sides, deadline)}
            return replace(round, votes=votes, votes_opened=round.votes_opened + 1)
        case e.BallotCast(_, id, player, accept):
            vote = replace(round.votes[id], ballots=round.votes[id].ballots | {player: accept})
            return replace(round, votes=round.votes | {id: vote})
        case e.VoteClosed(_, id):
            return replace(
                round, votes={other: v for other, v in round.votes.items() if other != id}
            )
        case game.DittoDeclared(_, id, answer, matches, by, reason):
            dittos = pool.round.dittos | {id: Ditto(id, answer, matches, by, reason)}
            joined = replace(pool.round, dittos=dittos, dittos_declared=len(dittos))
            return replace(round, pool=replace(pool, round=joined))
        case game.JudgingFinished():
            return replace(round, pool=replace(pool, round=judged(pool.round, event)))
        case e.AnswersRuled(_, sides, result, subjects, by_vote):
            decider = Author.PLAYERS if by_vote else Author.REFEREE
            pool = replace(pool, round=decided(pool.round, subjects, result, decider, sides))
            return replace(round, pool=pool, rulings=(*round.rulings, event))
    return round


def _with_jury(round: RoomRound, jury: Jury, event: Event) -> RoomRound:
    match event:
        case e.VerdictsGiven(_, verdicts):
            theirs = {juror: jury.verdicts.get(juror, ()) + new for juror, new in verdicts.items()}
            return replace(round, jury=replace(jury, verdicts=jury.verdicts | theirs))
        case e.AppealMade(_, player, answer):
            return replace(round, jury=replace(jury, appeals=jury.appeals | {player: answer}))
        case e.JuryRuled():
            jury = replace(jury, ruled=event)
        case _:
            above = _disputes(replace(round, pool=jury.pool), event)
            if above.pool is jury.pool:
                return replace(above, pool=round.pool)
            round, jury = above, replace(jury, pool=above.pool)
    return replace(round, jury=jury, pool=_with_findings(jury))


def _with_findings(jury: Jury) -> Pool:
    """They yield to every other ruling."""
    round = jury.pool.round
    dittos, partings, verdicts = dict(round.dittos), list(round.partings), dict[str, Verdict]()
    for finding in jury.findings:
        verdicts |= dict.fromkeys(finding.overturns, Verdict.OVERTURNED)
        if len(pair := finding.question) == 2 and not finding.holds:
            partings.append(Parting(pair[:1], pair[1:], Author.JURY))
        elif len(pair) == 2:
            id = "=".join(pair)
            dittos[id], verdicts[id] = (
                Ditto(id, pair[0], pair[1], None, Reason.RULING),
                Verdict.UPHELD,
            )
    own = (Decision(id, v, Author.JURY) for id, v in verdicts.items() if id not in round.verdicts)
    round = replace(round, dittos=dittos, partings=tuple(partings))
    round = replace(round, decisions=(*own, *round.decisions), verdicts=verdicts | round.verdicts)
    return replace(jury.pool, round=round)


def _seating(room: Room, *seats: Seat) -> Room:
    changed = {seat.player: seat for seat in seats}
    return replace(room, board=replace(room.board, seats=room.seats | changed))


def _review_ending(room: Room, until: datetime) -> Room:
    rounds = tuple(replace(r, deadline=r.deadline and until) for r in room.rounds)
    return replace(room, review_until=until, rounds=rounds)


def _moved(room: Room, milliseconds: int) -> Room:
    delay = timedelta(milliseconds=milliseconds)
    room = _later(room, delay, "expires", "paused_since")
    if room.takeover:
        room = replace(room, takeover=_later(room.takeover, delay, "deadline"))
    if not room.rounds:
        return room
    round = _later(room.round, delay, "deadline", "timer_starts")
    round = _later(round, min(delay, timedelta()), "retry_at")
    votes = {id: _later(vote, delay, "deadline") for id, vote in round.votes.items()}
    return replace(room, rounds=(*room.rounds[:-1], replace(round, votes=votes)))


def _later(value: Any, delay: timedelta, *times: str) -> Any:
    moved = {name: time + delay for name in times if (time := getattr(value, name))}
    return replace(value, **moved)
