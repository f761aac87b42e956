"""What every aggregate's events and states are made of. Pure."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Any, ClassVar, Generic, TypeVar
from uuid import UUID

import msgspec

# Marking the zone makes the API's schema say `format: date-time`.
Time = Annotated[datetime, msgspec.Meta(tz=True)]


class Value(msgspec.Struct, frozen=True):
    """Immutable, so that one cached state can be shared between threads."""


class Event(Value, frozen=True):
    """A fact, stored under its tag: `class CardDrawn(Event, frozen=True, tag="card_drawn")`.

    A released shape never changes. Raise `schema` instead, and teach `upcast` the old one.
    """

    schema: ClassVar[int] = 1
    # Milestones also take a position in the feed, which projections and reactions follow.
    milestone: ClassVar[bool] = False

    @classmethod
    def type_name(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def upcast(cls, data: dict[str, Any], schema: int) -> dict[str, Any]:
        """Turn data stored with `schema` into the shape of `schema + 1`."""
        raise LookupError(f"{cls.type_name()} has no upcast from schema {schema}")


E = TypeVar("E", bound=Event, covariant=True)


class Recorded(Value, Generic[E], frozen=True):
    """An event in its place in the log."""

    stream: UUID
    version: int
    at: datetime
    actor: UUID | None
    event: E


class Widened(Event, frozen=True):
    """Its later schemas only add fields with defaults, or drop some that nothing read."""

    @classmethod
    def upcast(cls, data: dict[str, Any], schema: int) -> dict[str, Any]:
        return data


class Milestone(Event, frozen=True):
    milestone: ClassVar[bool] = True


def declared_in(module: Mapping[str, Any]) -> tuple[type[Event], ...]:
    """The events that can be stored, of those in a module's `globals()`."""
    kinds = (one for one in module.values() if isinstance(one, type) and issubclass(one, Event))
    return tuple(kind for kind in kinds if kind.__struct_config__.tag)
