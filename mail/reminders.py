"""Whom a room at each player's own pace has something to tell, and when."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db.models import Q

from accounts import scopes
from eventlog import clock
from eventlog.feed import FeedEntry
from eventlog.transactions import batch
from games.rules.events import GameFinished
from games.rules.pieces import PlayerId
from games.rules.round_state import Phase
from leagues import merges
from leagues.rules.scopes import id_in
from mail import outbox
from mail.models import Address, Kind, Mail, Reminder
from rooms import commands, jurors, waiting
from rooms.rules import own_pace
from rooms.rules.events import RoomClosed, RoomOpened
from rooms.rules.state import Room
from teams.models import Teammate
from tournaments.aggregate import state_of
from tournaments.models import TableGame

_CALLED_FOR: dict[type, tuple[Kind, ...]] = {
    RoomOpened: (Kind.OPENED, Kind.LAST_CALL),
    RoomClosed: (Kind.JURY,),
    GameFinished: (Kind.RESULT,),
}
_OLD_NEWS = timedelta(days=14)  # after an upgrade, the feed is read from its beginning
_LOOK_AGAIN = timedelta(minutes=10)  # the feed does not tell of a closing time that has moved
_WHILE_JUDGING = timedelta(seconds=2)


def plan(entries: Sequence[FeedEntry]) -> None:
    now = clock.now()
    Reminder.objects.bulk_create(
        Reminder(room=entry.stream, kind=kind, since=entry.at, due=now)
        for entry in entries
        if settings.SENDS_MAIL and entry.kind == commands.ROOM.kind and now - entry.at < _OLD_NEWS
        for kind in _CALLED_FOR.get(type(entry.event), ())
    )


def queue_due() -> None:
    for reminder in Reminder.objects.filter(due__lte=clock.now()).order_by("id"):
        row = Reminder.objects.filter(id=reminder.id)
        # First, so that a room which cannot be read does not hold up the rest for ever.
        if not row.filter(due=reminder.due).update(due=clock.now() + _LOOK_AGAIN):
            continue
        room = commands.load(reminder.room).state
        if later := _not_before(reminder, room):
            row.update(due=later)
            continue
        mails = list(_mails(reminder, room))
        with batch():
            if row.delete()[0]:
                Mail.objects.bulk_create(mails)


def concerned(kind: str, id: UUID, room: Room, seats: Sequence[PlayerId]) -> list[PlayerId]:
    """Those of them to whom it is news now. Asked again as each mail goes."""
    if not room.own_pace or scopes.has_family_filter(room.scope or room.deck_scope):
        return []
    seats = _still_entered(id, seats)
    if kind in (Kind.OPENED, Kind.LAST_CALL):
        is_open = room.is_open and clock.now() < own_pace.closes_at(room)
        return waiting.unfinished(id, room, seats) if is_open else []
    played = [seat for seat in seats if seat in room.turns and room.is_playing(seat)]
    if kind == Kind.RESULT:
        return [seat for seat in played if room.result and seat in room.board.places]
    sitting = [r for r in room.rounds if r.jury and r.phase is Phase.REVIEW and not room.ended]
    return [
        seat
        for seat in played
        if any(set(r.sealed) - {seat} and not jurors.all_given(id, r, seat) for r in sitting)
    ]


def people_behind(seats: Sequence[PlayerId], scope: str) -> dict[PlayerId, list[UUID]]:
    """Everyone who plays as each of those seats."""
    merged = merges.survivors(id_in(scope)) if scope else {}
    behind = {seat: merges.records_among(merged, seat) for seat in seats}
    seat_of = {record: seat for seat, records in behind.items() for record in records}
    for team, person in Teammate.objects.filter(team__in=seat_of).values_list("team", "player"):
        behind[seat_of[team]].append(person)
    return behind


def _not_before(reminder: Reminder, room: Room) -> datetime | None:
    now = clock.now()
    if reminder.kind == Kind.LAST_CALL and room.is_open:
        closes = own_pace.closes_at(room)
        due = closes - waiting.last_call(closes - reminder.since)
        return min(due, now + _LOOK_AGAIN) if now < due else None
    being_revealed = not room.ended and (len(room.rounds) < room.rounds_total or room.judging)
    return now + _WHILE_JUDGING if reminder.kind == Kind.JURY and being_revealed else None


def _mails(reminder: Reminder, room: Room) -> Iterator[Mail]:
    seats = concerned(reminder.kind, reminder.room, room, room.board.people)
    behind = people_behind(seats, room.scope)
    seat_of = {person: seat for seat, people in behind.items() for person in people}
    wanting = Address.objects.filter(
        Q(link=None) | Q(link__scope=room.scope), player__in=seat_of, confirmed=True, reminders=True
    )
    for (seat, _), address in {(seat_of[a.player_id], a.folded): a for a in wanting}.items():
        yield outbox.new(reminder.kind, address=address, room=reminder.room, seat=seat)


def _still_entered(room: UUID, seats: Sequence[PlayerId]) -> Sequence[PlayerId]:
    """Nobody is, in a round that has been voided."""
    table = TableGame.objects.filter(game=room).first()
    if table is None:
        return seats
    state = state_of(table.tournament_id)
    entered = state.entrants if state.counts(room) else {}
    return [seat for seat in seats if seat in entered and not entered[seat].out]
