"""The type of a log's events as clients get them. It exists for the schema alone."""

from collections.abc import Iterable, Mapping
from functools import reduce
from operator import or_
from typing import Annotated, Any
from uuid import UUID

from msgspec import UNSET, Meta, UnsetType, defstruct

from eventlog.events import Event, Time

Field = tuple[str, Any] | tuple[str, Any, Any]


def withheld(name: str, kind: Any, when: str) -> Field:
    """A field that some viewers do not get."""
    return name, Annotated[kind | UnsetType, Meta(description=when)], UNSET


def event_page(name: str, data: Mapping[type[Event], Iterable[Field]], prefix: str = "") -> Any:
    """A page of the union called `name`. A `prefix` keeps two logs' shapes apart."""
    envelopes = [_envelope(event, fields, prefix) for event, fields in data.items()]
    union: Any = Annotated[reduce(or_, envelopes), Meta(title=name)]
    parts = [("results", list[union]), ("next", str | None), ("previous", str | None)]
    return defstruct(f"{name}Page", parts)


def _envelope(event: type[Event], fields: Iterable[Field], prefix: str) -> Any:
    name = prefix + event.__name__.removeprefix(prefix)
    data = defstruct(f"{name}Data", fields, kw_only=True)
    parts = [("version", int), ("at", Time), ("actor", UUID | None), ("data", data)]
    return defstruct(f"{name}Event", parts, tag=event.type_name())
