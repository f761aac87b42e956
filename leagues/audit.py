"""The lines of a History, which leagues and their tournaments share."""

from typing import Annotated, Any
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from accounts.players import Named
from eventlog.events import Event, Time


class AuditTable(Struct):
    round: int
    number: int
    game: UUID
    voided: Annotated[bool, Meta(description="Its round was taken back.")] = False


class AuditEntry(Struct):
    at: Time
    type: Annotated[str, Meta(description="An event type: the tournament's, a game's, and so on.")]
    actor: Annotated[Named | None, Meta(description="Null: the clock, or the rules themselves.")]
    table: Annotated[AuditTable | None, Meta(description="If it happened in a game.")]
    reason: str | None
    data: dict[str, Any]
    summary: Annotated[str, Meta(description="What happened and to whom, for people to read.")]


class Told(Struct):
    """One event, as this reader may know it."""

    summary: str  # leaves out the actor, and has no full stop
    data: dict[str, Any] = {}
    note: UUID | None = None  # the reason
    table: AuditTable | None = None


def of_type(*kinds: type[Event]) -> Q:
    return Q(type__in=[kind.type_name() for kind in kinds])


def finding(texts: list[str], holds: bool) -> str:
    """A statement that stands alone, after a colon."""
    if len(texts) == 2:
        said = (
            _("“%(answer)s” and “%(other)s” match")
            if holds
            else _("“%(answer)s” and “%(other)s” differ")
        )
        return said % {"answer": texts[0], "other": texts[1]}
    # Translators: an answer that stands is allowed, and one that is void scores nothing.
    said = _("“%(answer)s” stands") if holds else _("“%(answer)s” is void")
    return said % {"answer": texts[0]}
