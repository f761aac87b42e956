"""What any package may ask about a scope, such as a league's, without knowing what a league is.

The app that owns a kind of scope registers a `Directory` for it. Any other scope is public.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Protocol
from uuid import UUID

from accounts import roles
from accounts.models import Role
from common.http.callers import Caller
from common.http.memo import once_per_read
from eventlog import prepared, sql


@dataclass(frozen=True, slots=True)
class Scope:
    name: str
    private: bool = False
    family_filter: bool = False


class Directory(Protocol):
    def find(self, scope: str) -> Scope | None:
        """None if there is no such scope, or it has been deleted."""

    def names(self) -> dict[str, str]:
        """Of every scope of this kind."""

    def languages(self, scope: str) -> set[str]:
        """Those that are played there."""

    def insiders(self, callers: Collection[Caller], scope: str) -> set[Caller]:
        """Those of them who may read it while it is private."""


_directories: dict[str, Directory] = {}


def register(kind: str, directory: Directory) -> None:
    """Call from `AppConfig.ready`. `kind` is what comes before the colon."""
    _directories[kind] = directory


@once_per_read
def find(scope: str) -> Scope | None:
    directory = _directory_of(scope)
    return directory.find(scope) if directory else None


def names() -> dict[str, str]:
    return {scope: name for each in _directories.values() for scope, name in each.names().items()}


def has_family_filter(scope: str) -> bool:
    return bool((found := find(scope)) and found.family_filter)


def filtered_languages(scope: str) -> set[str]:
    """The languages in which a name may not be rude. None without the family filter."""
    directory = _directory_of(scope)
    return directory.languages(scope) if directory and has_family_filter(scope) else set()


def records_of(player: UUID, scope: str) -> list[UUID]:
    """Every id of this person there, if the scope has merged any into one."""
    rows = prepared.fetch(
        "SELECT player_id, same_as_id FROM accounts_persona WHERE scope = %s AND same_as_id IN "
        "(%s, (SELECT same_as_id FROM accounts_persona WHERE scope = %s AND player_id = %s))",
        *(scope, player, scope, player),
    )
    return [sql.as_uuid(one) for merged, kept in rows for one in (kept, merged)]


def is_staff(caller: Caller | None, scope: str) -> bool:
    """An organizer or a referee there, or an admin."""
    return bool(scope) and roles.has_role(caller, Role.REFEREE, Role.ORGANIZER, scope=scope)


def may_read(caller: Caller | None, scope: str) -> bool:
    return caller in readers_among([caller], scope)


def readers_among(callers: Iterable[Caller | None], scope: str) -> set[Caller | None]:
    """`may_read` for all of a stream's listeners at once."""
    everyone, directory = set(callers), _directory_of(scope)
    if directory is None:
        return everyone
    found = find(scope)
    if found and not found.private:
        return everyone
    return {*directory.insiders([one for one in everyone if one], scope)} if found else set()


def _directory_of(scope: str) -> Directory | None:
    return _directories.get(scope.partition(":")[0])
