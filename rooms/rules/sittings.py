"""The jury's sitting on a card: what it has found, and when it may rise."""

from datetime import timedelta

from eventlog.events import Event
from games.rules.round_state import Phase
from games.rules.state import Status
from rooms.rules import appeals
from rooms.rules import events as e
from rooms.rules.context import Context
from rooms.rules.hands import Needs
from rooms.rules.jury import Tally
from rooms.rules.state import Room

_TIME_TO_APPEAL = timedelta(seconds=10)


def in_session(room: Room) -> list[int]:
    """The cards that have a jury now."""
    return [r.number for r in room.rounds if r.jury and r.phase is Phase.REVIEW and not room.ended]


def ruled(room: Room, number: int) -> list[Event]:
    if room.round_numbered(number).jury is None:
        return []
    tally = Tally(room, number)
    questions = [*tally.answers, *tally.pairs]
    read = sum(tally.counted(question).readers > 0 for question in questions)
    found = e.JuryRuled(number, tally.findings(), read, len(questions))
    said = tally.jury.ruled
    return [found] if found != said and (said or questions) else []


def cut_short(room: Room, context: Context) -> list[Event]:
    """A live review that runs on a timer need not wait once enough has been read."""
    round, end = room.round, context.now + _TIME_TO_APPEAL
    live = room.status is Status.PLAYING and not room.own_pace
    if not (live and round.deadline and round.deadline > end and round.jury):
        return []
    served = any(not room.seats[juror].bot for juror in round.jury.verdicts)
    if not served or appeals.open_appeals(room, round) or round.phase is not Phase.REVIEW:
        return []
    enough = Needs(Tally(room, round.number)).enough_is_read()
    return [e.ClockSet(round.number, end)] if enough else []
