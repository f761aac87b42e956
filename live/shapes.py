"""The type of a log's events as clients get them. It exists for the schema alone."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import Annotated, Any
from uuid import UUID

from msgspec import UNSET, Meta, UnsetType, defstruct
from msgspec.structs import fields

from eventlog.events import Event, Time
from eventlog.restores import Restored


def event_union(
    name: str,
    shown: Mapping[type[Event], Mapping[str, str]],
    filled_in: Mapping[str, Any] | None = None,
    prefix: str = "",
) -> Any:
    """`shown` has each event's fields, with a sentence for those that some viewers do not get.

    `filled_in` types each `field` that is not stored, and any `event_type.field` that differs.
    A `prefix` keeps two logs' shapes apart.
    """

    def envelope(event: type[Event]) -> Any:
        types = {**(filled_in or {}), **{field.name: field.type for field in fields(event)}}
        data = [
            _field(field, types.get(f"{event.type_name()}.{field}") or types[field], withheld)
            for field, withheld in shown[event].items()
        ]
        own = prefix + event.__name__.removeprefix(prefix)
        parts = [("version", int), ("at", Time), ("actor", UUID | None)]
        parts.append(("data", defstruct(f"{own}Data", data, kw_only=True)))
        return defstruct(f"{own}Event", parts, tag=event.type_name())

    return Annotated[reduce(or_, map(envelope, shown)), Meta(title=name)]


def event_page(name: str, union: Any) -> Any:
    parts = [("results", list[union]), ("next", str | None), ("previous", str | None)]
    return defstruct(f"{name}EventPage", [*parts, ("restored", list[Restored] | UnsetType, UNSET)])


def _field(name: str, kind: Any, withheld: str) -> Any:
    if withheld:
        return name, Annotated[kind | UnsetType, Meta(description=withheld)], UNSET
    return name, kind
