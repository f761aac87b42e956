"""The host's way back in words, alike at a table and in a room."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec.structs import asdict

from eventlog.events import Event
from games.rules import events as e
from tournaments.audit import Reader

SENTENCES: dict[type[Event], str] = {
    e.TimeAdded: gettext_noop("Added %(seconds)s s to the clock of card %(round)s"),
    e.CardSkipped: gettext_noop("Skipped card %(round)s"),
    e.SheetTyped: gettext_noop("Typed in the sheet of %(name)s for card %(round)s"),
    e.PlayerReadmitted: gettext_noop("Let %(name)s back in"),
    e.SeatLinkIssued: gettext_noop("Issued a seat link for %(name)s"),
}


def sentence(event: Event, reader: Reader) -> str:
    player = getattr(event, "player", None)
    return _(SENTENCES[type(event)]) % (asdict(event) | {"name": player and reader.name(player)})
