"""Reasons and other free text. Events hold only a note's id, since people name names in them."""

from collections.abc import Iterable
from uuid import UUID

from eventlog.models import Note

ERASED = "[erased]"  # stands for whatever has been taken out of a note


def write(stream: UUID, author: UUID, text: str) -> UUID:
    return Note.objects.create(stream_id=stream, author=author, text=text).id


def texts(ids: Iterable[UUID]) -> dict[UUID, str]:
    wanted = set(ids)
    return dict(Note.objects.filter(id__in=wanted).values_list("id", "text")) if wanted else {}
