"""Names and answers in what other people wrote: officials' reasons, and the admin's history."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.db.models import Q, QuerySet

from accounts.models import Player
from eventlog.models import Note
from eventlog.notes import ERASED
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


def struck(text: str, phrases: Iterable[str]) -> str:
    """The text without these phrases, in any letter case, and only as whole words."""
    longest_first = sorted(filter(str.strip, set(phrases)), key=len, reverse=True)
    pattern = "|".join([re.escape(ERASED), *map(_as_words, longest_first)])
    composed = unicodedata.normalize("NFC", text)
    without = re.sub(pattern, ERASED, composed, flags=re.IGNORECASE)
    return text if without == composed else without


def _as_words(phrase: str) -> str:
    phrase = unicodedata.normalize("NFC", phrase.strip())
    before = r"(?<![^\W_])" if _is_spaced(phrase[0]) else ""
    after = r"(?![^\W_])" if _is_spaced(phrase[-1]) else ""
    return before + r"\s+".join(map(re.escape, phrase.split())) + after


def _is_spaced(character: str) -> bool:
    """Chinese, Japanese and Korean run a name into the words around it."""
    return character.isalnum() and unicodedata.east_asian_width(character) != "W"


def _strike(notes: QuerySet[Note], phrases: Collection[str]) -> None:
    """In Python, since SQLite ignores the case of ASCII letters only."""
    for note in notes if phrases else ():
        if (without := struck(note.text, phrases)) != note.text:
            Note.objects.filter(id=note.id).update(text=without)
