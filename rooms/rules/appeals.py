"""What the jury leaves to the host: appeals, and the leaders' answers that too few have read."""

from collections.abc import Iterator

from eventlog.errors import Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from games.rules.guards import require_playing, require_unended
from games.rules.pieces import AnswerId, PlayerId
from rooms.rules import events as e
from rooms.rules import guards
from rooms.rules.context import Context
from rooms.rules.jury import MANY, Tally
from rooms.rules.state import Room, RoomRound

Line = tuple[int, PlayerId, int]  # a card's number, a writer and a slot


def appeal(room: Room, context: Context, number: int, slot: int) -> list[Event]:
    """Until the room ends, since an answer may fall just as its review closes."""
    require_playing(room, player := context.by)
    require_unended(room)
    pool, jury = guards.revealed(room, number), room.round_numbered(number).jury
    lines = pool.on(pool.sheet_of.get(player, ()))
    answer = next((answer.id for line, answer, _ in lines if line == slot), None)
    if jury and answer and jury.appeals.get(player) == answer:
        return []
    if not (jury and answer and answer in jury.fallen):
        raise Refusal("not_struck_out", _("The jury has not struck out that answer of yours."))
    if player in jury.appeals:
        raise Refusal("limit_reached", _("You may appeal once on a card."))
    return [e.AppealMade(number, player, answer)]


def open_appeals(room: Room, round: RoomRound) -> list[AnswerId]:
    """Any ruling by the host answers one, whichever way it goes."""
    if (jury := round.jury) is None or room.abandonment:
        return []
    made = (answer for player, answer in jury.appeals.items() if not room.is_barred(player))
    return [answer for answer in made if answer in jury.fallen]


def too_little_read(room: Room) -> Iterator[Line]:
    """The leaders' answers that count, that few wrote, and that fewer than two have read."""
    tallies = [Tally(room, round.number) for round in room.rounds if round.jury]
    undecided = [set(tally.answers) for tally in tallies]
    for player in tallies[0].leaders if tallies and not room.abandonment else ():
        for tally, questions in zip(tallies, undecided, strict=True):
            pool = guards.revealed(room, tally.round.number)
            shared_scores = (
                room.settings_of(tally.round.number).points.shared or not tally.one_table
            )
            for slot, answer, fault in pool.on(pool.sheet_of.get(player, ())):
                question, size = tally.question([answer.id]), pool.group_of[answer.id].size
                scores = size < (MANY if shared_scores else 2) and not fault
                yes, no = tally.counted(question)
                # Where only one could read it, their no strikes nothing out: the host must hear.
                is_read = yes + no >= 2 or (yes and tally.could_read(question) <= 1)
                if scores and question in questions and not is_read:
                    yield tally.round.number, player, slot
