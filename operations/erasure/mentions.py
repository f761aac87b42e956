"""Names and answers in what other people wrote: officials' reasons, and the admin's history."""

from collections.abc import Collection
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.db.models import Q, QuerySet

from accounts.models import Player
from eventlog.models import Note
from eventlog.notes import ERASED, struck
from games import directory
from games.models import Attendance
from games.models import Listing as GameListing
from leagues import privacy
from tournaments.models import Listing, TableGame


def of_player(player: Player, names: Collection[str]) -> None:
    """Names are not unique, so reasons are searched only in the player's own leagues and games."""
    leagues = privacy.leagues_knowing(player.id)
    tournaments = Listing.objects.filter(league__in=leagues).values("id")
    nearby = (
        Q(stream__in=leagues)
        | Q(stream__in=tournaments)
        | Q(stream__in=TableGame.objects.filter(tournament__in=tournaments).values("game"))
        | Q(stream__in=Attendance.objects.filter(player=player).values("game"))
    )
    _strike(Note.objects.filter(nearby), names)
    for listing in Listing.objects.filter(league__in=leagues):
        venue, description = struck(listing.venue, names), struck(listing.description, names)
        if (venue, description) != (listing.venue, listing.description):
            Listing.objects.filter(id=listing.id).update(venue=venue[:200], description=description)
    # By id, since these may hold a name that the player has since given up.
    LogEntry.objects.filter(object_id=str(player.id)).update(object_repr=ERASED)


def of_answers(game: UUID, answers: Collection[str]) -> None:
    tournament = TableGame.objects.filter(game=game).values("tournament")
    league = Listing.objects.filter(id__in=tournament).values("league")
    nearby = Q(stream=game) | Q(stream__in=tournament) | Q(stream__in=league)
    # A host's own cards are notes too, and an answer may well repeat a word of one.
    cards = directory.as_created(GameListing.objects.get(id=game)).own_cards if answers else ()
    _strike(Note.objects.filter(nearby).exclude(id__in=cards), answers)


def written_by(player: UUID) -> None:
    Note.objects.filter(author=player).update(text=ERASED)


def _strike(notes: QuerySet[Note], phrases: Collection[str]) -> None:
    """In Python, since SQLite ignores the case of ASCII letters only."""
    for note in notes if phrases else ():
        if (without := struck(note.text, phrases)) != note.text:
            Note.objects.filter(id=note.id).update(text=without)
