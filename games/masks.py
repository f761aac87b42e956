"""The one way out for answers: which are masked, by the family filter or because staff hid them.

Names leave through `accounts.players.names_of`, which `names` asks on a game's behalf.
"""

from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta
from hashlib import sha256
from typing import Any
from uuid import UUID

from accounts import players, scopes
from eventlog import clock, notifications, prepared, sql
from games import directory
from games.models import HiddenAnswer, Listing
from games.rules.state import GameOrRoom
from matching import identity, is_rude

_STILL_ON_SCREENS = timedelta(days=30)
_HIDDEN_IN = "SELECT scope, digest FROM games_hiddenanswer WHERE scope IN"


def hide(scope: str, text: str, language: str, hidden: bool = True) -> bool:
    """Hide or show every copy of an answer at a league's tables. Says if that changed anything."""
    row: dict[str, Any] = {"scope": scope, "digest": _digest(scope, text, language)}
    if hidden:
        changed = HiddenAnswer.objects.get_or_create(**row)[1]
    else:
        changed = HiddenAnswer.objects.filter(**row).delete()[0] > 0
    if changed and scopes.find(scope):
        notifications.refresh(_on_screens(scope))
    return changed


class Mask:
    """Whether a text is masked in any of some scopes. It asks the database once, and only when
    it has to."""

    def __init__(self, places: Iterable[str], language: str, family_filter: bool = False) -> None:
        self._places = list(set(places) - {""})
        self._language, self._family_filter = language, family_filter
        self._in_force: tuple[bool, dict[str, set[str]]] | None = None
        self._known: dict[str, bool] = {}

    def __call__(self, text: str) -> bool:
        if text not in self._known:
            (filtered, hidden), language = self.in_force(), self._language
            by_staff = text and any(_digest(at, text, language) in hidden[at] for at in hidden)
            self._known[text] = bool(by_staff) or (filtered and is_rude(text, language))
        return self._known[text]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mask) and self.in_force() == other.in_force()

    def in_force(self) -> tuple[bool, dict[str, set[str]]]:
        """Whether the family filter is, and the digests of what each scope has hidden."""
        if self._in_force is None:
            where, hidden = self._places, defaultdict(set)
            rows = f"{_HIDDEN_IN} {sql.placeholders(where)}"
            for scope, digest in prepared.fetch(rows, *where) if where else ():
                hidden[scope].add(digest)
            filtered = self._family_filter or any(map(scopes.has_family_filter, where))
            self._in_force = filtered, hidden
        return self._in_force


def for_texts(game: GameOrRoom, own_scope: str = "") -> Mask:
    """A room's host hides answers in a scope of its own."""
    places = game.scope, game.deck_scope, own_scope
    return Mask(places, game.language, game.settings.family_filter)


def names(game: GameOrRoom, of: Iterable[UUID]) -> dict[UUID, str]:
    scope = game.scope or game.deck_scope
    return players.names_of(of, scope, game.language, game.settings.family_filter)


def require_polite(game: GameOrRoom, player: UUID) -> None:
    scope = game.scope or game.deck_scope
    if game.settings.family_filter or scope:
        new = players.names_new_to(scope, [player])
        players.require_polite(new, scope, game.language, game.settings.family_filter)


def _digest(scope: str, text: str, language: str) -> str:
    return sha256(f"{scope} {identity(text, language)}".encode()).hexdigest()


def _on_screens(scope: str) -> list[UUID]:
    """A league's recent tables, and the casual games that are being played with its decks."""
    recent = Listing.objects.filter(heat__isnull=False, created__gt=clock.now() - _STILL_ON_SCREENS)
    one_of_each = {listing.heat: listing for listing in recent}
    ours = [heat for heat, one in one_of_each.items() if directory.as_created(one).scope == scope]
    casual = directory.running().filter(heat=None)
    return [
        *recent.filter(heat__in=ours).values_list("id", flat=True),
        *(one.id for one in casual if directory.as_created(one).deck_scope == scope),
    ]
