"""The host's way back in words, alike at a table and in a room."""

from eventlog.events import Event
from games.rules import events as e
from tournaments.audit import Reader

SENTENCES: dict[type[Event], str] = {
    e.TimeAdded: "Added {it.seconds} s to the clock of card {it.round}",
    e.CardSkipped: "Skipped card {it.round}",
    e.SheetTyped: "Typed in the sheet of {name} for card {it.round}",
    e.PlayerReadmitted: "Let {name} back in",
    e.SeatLinkIssued: "Issued a seat link for {name}",
}


def sentence(event: Event, reader: Reader) -> str:
    player = getattr(event, "player", None)
    return SENTENCES[type(event)].format(it=event, name=player and reader.name(player))
