"""Cards that a host types in. They are notes, so that they can be erased like anyone's text."""

from collections.abc import Sequence
from uuid import UUID, uuid4

from msgspec.structs import replace

from eventlog import notes
from eventlog.models import Note
from games.rules.pieces import Card, PlayerId


def unsaved(game: UUID, author: PlayerId, texts: Sequence[str]) -> list[Note]:
    """Their ids go into the game's first event, before which there is no stream to hold them."""
    return [Note(id=uuid4(), stream_id=game, author=author, text=text) for text in texts]


def filled_in(cards: Sequence[Card]) -> tuple[Card, ...]:
    texts = notes.texts(card.id for card in cards if not card.text)
    return tuple(replace(c, text=texts[c.id]) if c.id in texts else c for c in cards)
