"""Which answers and names are not for every eye: the family filter's, and those staff hid."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from functools import cache, lru_cache
from hashlib import sha256
from typing import Any
from uuid import UUID

from accounts import players, scopes
from eventlog import clock, notifications, prepared
from games import directory
from games.models import HiddenAnswer, Listing
from games.rules.state import GameOrRoom
from matching import identity, is_rude, is_rude_name

_STILL_ON_SCREENS = timedelta(days=30)
_is_rude_name = lru_cache(maxsize=8192)(is_rude_name)  # a room asks about all its names at once


def hide(scope: str, text: str, language: str, hidden: bool = True) -> bool:
    """Hide or show every copy of an answer at a league's tables. Says if that changed anything."""
    row: dict[str, Any] = {"scope": scope, "digest": _digest(scope, text, language)}
    if hidden:
        changed = HiddenAnswer.objects.get_or_create(**row)[1]
    else:
        changed = HiddenAnswer.objects.filter(**row).delete()[0] > 0
    if changed:
        notifications.refresh(_recent_tables(scope))
    return changed


def for_texts(game: GameOrRoom, own_scope: str = "") -> Callable[[str], bool]:
    """Whether a text is masked in this game. It asks the database once, and only when called.

    A casual room's host hides answers in a scope of its own.
    """
    scope, language = game.scope or own_scope or game.deck_scope, game.language

    @cache
    def in_force() -> tuple[bool, set[str]]:
        hidden = "SELECT digest FROM games_hiddenanswer WHERE scope = %s"
        rows = prepared.fetch(hidden, scope) if scope else []
        return is_filtered(game), {digest for (digest,) in rows}

    @cache
    def is_masked(text: str) -> bool:
        filtered, hidden = in_force()
        if text and hidden and _digest(scope, text, language) in hidden:
            return True
        return filtered and is_rude(text, language)

    return is_masked


def is_filtered(game: GameOrRoom) -> bool:
    return game.settings.family_filter or scopes.has_family_filter(game.scope or game.deck_scope)


def names(game: GameOrRoom, of: Iterable[UUID]) -> dict[UUID, str]:
    """A name can turn rude after its player sat down, or the filter be switched on after."""
    known = players.names_of(of, game.scope or game.deck_scope)
    rude = [player for player, name in known.items() if _is_rude_name(name, game.language)]
    if rude and is_filtered(game):
        return known | {player: players.stand_in(player) for player in rude}
    return known


def require_polite(game: GameOrRoom, player: UUID) -> None:
    if is_filtered(game):
        name = players.names_of([player], game.deck_scope)[player]
        players.require_polite(name, game.language)


def _digest(scope: str, text: str, language: str) -> str:
    return sha256(f"{scope} {identity(text, language)}".encode()).hexdigest()


def _recent_tables(scope: str) -> list[UUID]:
    recent = Listing.objects.filter(heat__isnull=False, created__gt=clock.now() - _STILL_ON_SCREENS)
    one_of_each = {listing.heat: listing for listing in recent}
    ours = [heat for heat, one in one_of_each.items() if directory.as_created(one).scope == scope]
    return list(recent.filter(heat__in=ours).values_list("id", flat=True))
