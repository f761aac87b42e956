"""Putting entrants in divisions."""

from collections.abc import Mapping
from uuid import UUID

from tournaments.aggregate import record
from tournaments.rules import divisions


def assign(
    tournament: UUID, by: UUID, wanted: Mapping[UUID, str | None], *, create: bool = False
) -> None:
    """In any letter case. An unknown division is refused, or with `create` added."""
    record(tournament, by, lambda state: divisions.assign(state, wanted, create=create))
