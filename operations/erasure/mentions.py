"""Names and answers in what other people wrote: officials' reasons, and the admin's history."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.db.models import Q, QuerySet

from accounts.models import Player
from eventlog.models import Note
from games.models import Attendance
from tournaments.models import League, Listing, TableGame

MARK = "[erased]"


def of_player(player: Player, names: Collection[str]) -> None:
    """Names are not unique, so reasons are searched only in the player's own leagues and games."""
    scopes = set(player.grants.values_list("scope", flat=True))
    leagues = [league.id for league in League.objects.all() if league.scope in scopes]
    leagues += Listing.objects.filter(entries__player=player).values_list("league", flat=True)
    tournaments = Listing.objects.filter(league__in=leagues).values("id")
    nearby = (
        Q(stream__in=tournaments)
        | Q(stream__in=TableGame.objects.filter(tournament__in=tournaments).values("game"))
        | Q(stream__in=Attendance.objects.filter(player=player).values("game"))
    )
    _strike(Note.objects.filter(nearby), names)
    # By id, since these may hold a name that the player has since given up.
    LogEntry.objects.filter(object_id=str(player.id)).update(object_repr=MARK)


def of_answers(game: UUID, answers: Collection[str]) -> None:
    tournament = TableGame.objects.filter(game=game).values("tournament")
    _strike(Note.objects.filter(Q(stream=game) | Q(stream__in=tournament)), answers)


def written_by(player: UUID) -> None:
    Note.objects.filter(author=player).update(text=MARK)


def struck(text: str, phrases: Iterable[str]) -> str:
    """The text without these phrases, in any letter case, and only as whole words."""
    longest_first = sorted(filter(str.strip, set(phrases)), key=len, reverse=True)
    pattern = "|".join([re.escape(MARK), *map(_as_words, longest_first)])
    composed = unicodedata.normalize("NFC", text)
    without = re.sub(pattern, MARK, composed, flags=re.IGNORECASE)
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
