"""Storing and fetching jurors' questions and verdicts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from uuid import UUID

import msgspec

from eventlog import prepared, sql
from eventlog.events import Value
from eventlog.side_tables import History
from games.rules.pieces import PlayerId
from rooms.models import Juror
from rooms.rules import evolve, sittings
from rooms.rules.events import Question, Verdicts
from rooms.rules.state import Room, RoomRound

_OF_A_CARD = "FROM rooms_juror WHERE room_id = %s AND round = %s"


class Asked(Value, frozen=True, array_like=True, gc=False):
    id: str  # random, so that it tells its juror nothing
    question: Question
    accept: bool | None = None


class Papers(Value, frozen=True):
    """All that one juror has been asked on a card."""

    asked: tuple[Asked, ...]
    revision: int

    @property
    def in_hand(self) -> list[Asked]:
        return [each for each in self.asked if each.accept is None]

    @property
    def verdicts(self) -> Verdicts:
        return tuple((each.question, each.accept) for each in self.asked if each.accept is not None)


_decode = msgspec.json.Decoder(tuple[Asked, ...]).decode


def one(room: UUID, number: int, player: PlayerId, *, locking: bool = False) -> Papers | None:
    """None once the review is over."""
    lock = sql.for_update() if locking else ""
    return _read(f"AND player_id = %s {lock}", room, number, player).get(player)


def of_card(room: UUID, number: int, *, locking: bool = False) -> dict[PlayerId, Papers]:
    """Locked, even the idle ones are read: whoever was too late then finds their row gone."""
    return _read(sql.for_update() if locking else "AND revision > 0", room, number)


def save(
    room: UUID,
    number: int,
    player: PlayerId,
    before: Papers,
    asked: Sequence[Asked],
    due: datetime | None = None,
) -> bool:
    """False if the row has changed since it was read, or is gone."""
    return bool(
        prepared.execute(
            "UPDATE rooms_juror SET questions = %s, revision = revision + 1, "
            "due = COALESCE(due, %s) "
            "WHERE room_id = %s AND round = %s AND player_id = %s AND revision = %s",
            *(msgspec.json.encode(asked).decode(), due, room, number, player, before.revision),
        )
    )


def unlogged(id: UUID, room: Room, number: int, last: bool) -> dict[PlayerId, Verdicts]:
    jury = room.round_numbered(number).jury
    assert jury
    new = {}
    for juror, papers in of_card(id, number, locking=last).items():
        logged = set(jury.verdicts.get(juror, ()))
        if theirs := tuple(verdict for verdict in papers.verdicts if verdict not in logged):
            new[juror] = theirs
    return new


def all_given(room: UUID, round: RoomRound, player: PlayerId) -> Verdicts:
    """Whether or not they have reached the log."""
    if round.jury is None:
        return ()
    papers = one(room, round.number, player) or Papers((), 0)
    return tuple(dict.fromkeys((*round.jury.verdicts.get(player, ()), *papers.verdicts)))


def due_by(time: datetime) -> list[UUID]:
    rows = prepared.fetch("SELECT DISTINCT room_id FROM rooms_juror WHERE due <= %s", time)
    return [sql.as_uuid(room) for (room,) in rows]


def awaiting_count(room: UUID) -> dict[int, dict[int, list[int]]]:
    """The ids of those rows, by card and revision."""
    found: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    rows = Juror.objects.filter(room=room, due__isnull=False)
    for number, revision, id in rows.values_list("round", "revision", "id"):
        found[number][revision].append(id)
    return found


def mark_counted(rows: dict[int, list[int]]) -> None:
    """One that has been written to meanwhile stays due."""
    for revision, ids in rows.items():
        Juror.objects.filter(id__in=ids, revision=revision).update(due=None)


def follow(id: UUID, before: Room | None, room: Room) -> None:
    """Under the room's lock: give every person a row on each card whose jury sits, and no other."""
    sat, sitting = sittings.in_session(before) if before else [], sittings.in_session(room)
    if sat != sitting or not before:
        Juror.objects.filter(room=id).exclude(round__in=sitting).delete()
    for number in sitting:
        known = before.seats if before and number in sat else {}
        if len(known) < len(room.seats):
            _add(id, number, [p for p, s in room.seats.items() if p not in known and not s.bot])


def faults(id: UUID, history: History) -> Iterator[str]:
    room = _replayed(history)
    people = [player for player, seat in room.seats.items() if not seat.bot]
    wanted = {(number, player) for number in sittings.in_session(room) for player in people}
    if set(Juror.objects.filter(room=id).values_list("round", "player")) != wanted:
        yield "its jurors differ from the log; run rebuild."


def rebuild(id: UUID, history: History) -> None:
    follow(id, None, _replayed(history))


def _add(room: UUID, number: int, players: Sequence[PlayerId]) -> None:
    """The reveal waits for this, and the ORM would take a fifth of a second for 2,000."""
    if players:
        prepared.execute(
            "INSERT INTO rooms_juror (room_id, round, player_id) SELECT %s, %s, id "
            f"FROM accounts_player WHERE id IN {sql.placeholders(players)} ON CONFLICT DO NOTHING",
            *(room, number, *players),
        )


def _replayed(history: History) -> Room:
    return evolve.after(evolve.begin(history[0].event), (each.event for each in history[1:]))


def _read(condition: str, *params: object) -> dict[PlayerId, Papers]:
    rows = prepared.fetch(
        f"SELECT player_id, questions, revision {_OF_A_CARD} {condition}", *params
    )
    return {sql.as_uuid(juror): Papers(_decode(asked), n) for juror, asked, n in rows}
