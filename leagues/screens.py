"""Telling open pages of changes that are no event of the stream that they follow."""

from collections.abc import Collection
from functools import partial
from uuid import UUID

from django.db.transaction import on_commit

from accounts.models import Persona
from eventlog import notifications
from games.models import Attendance
from leagues import competitions


def refresh_names(players: Collection[UUID]) -> None:
    """Wherever they are shown, which is also wherever a record merged into theirs is."""
    merged = Persona.objects.filter(same_as__in=players).values_list("player", flat=True)
    own = [*players, *merged]
    games = Attendance.objects.filter(player__in=own).values_list("game", flat=True)
    notifications.refresh({*games, *competitions.tournaments.streams_naming(own)})


def refresh_league(league: UUID) -> None:
    notifications.refresh(competitions.tournaments.streams_of(league))


def recheck_listeners(league: UUID) -> None:
    """A stream asks who may still listen whenever it is read, so have each one read."""
    for stream in competitions.tournaments.streams_of(league):
        on_commit(partial(notifications.stream_grew, stream))
