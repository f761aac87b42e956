"""Divisions. They have standings of their own, and change nobody's table."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from uuid import UUID

from eventlog.errors import Invalid
from eventlog.events import Event
from eventlog.translation import gettext as _
from eventlog.translation import ngettext
from tournaments.rules import events as e
from tournaments.rules.evolve import after
from tournaments.rules.state import Tournament

MAX_DIVISIONS = 20
MAX_DIVISION_LENGTH = 40


def named(tournament: Tournament, typed: str) -> str:
    """The division as the organizer spelt it."""
    for division in tournament.divisions:
        if _key(division) == _key(typed):
            return division
    name, known = typed.strip(), ", ".join(tournament.divisions)
    if known:
        message = _("There is no division “%(name)s”. Choose from %(divisions)s.") % {
            "name": name,
            "divisions": known,
        }
    else:
        message = _(
            "There is no division “%(name)s”. Add it in the tournament's settings first."
        ) % {"name": name}
    raise Invalid("division", message)


def set_divisions(tournament: Tournament, typed: Sequence[str]) -> list[Event]:
    """A new name in the very place of one that is gone renames it."""
    old, new = tournament.divisions, tuple(" ".join(name.split()) for name in typed)
    by_key = {_key(name): name for name in new}
    if len(new) > MAX_DIVISIONS:
        raise Invalid(
            "divisions",
            ngettext(
                "A tournament has %(most)s division at most.",
                "A tournament has %(most)s divisions at most.",
                MAX_DIVISIONS,
            )
            % {"most": MAX_DIVISIONS},
        )
    if not all(0 < len(name) <= MAX_DIVISION_LENGTH and name.isprintable() for name in new):
        raise Invalid(
            "divisions",
            ngettext(
                "Name each division in 1 to %(most)s character.",
                "Name each division in 1 to %(most)s characters.",
                MAX_DIVISION_LENGTH,
            )
            % {"most": MAX_DIVISION_LENGTH},
        )
    if len(by_key) < len(new):
        raise Invalid("divisions", _("Name each division only once."))
    old_keys = set(map(_key, old))
    successors = {was: by_key[_key(was)] for was in old if _key(was) in by_key}
    if len(old) == len(new):
        replaced = {
            was: now for was, now in zip(old, new, strict=True) if _key(now) not in old_keys
        }
        successors = replaced | successors
    renamed = {was: now for was, now in successors.items() if was != now}
    return [] if new == old else [e.DivisionsChanged(new, renamed)]


def assign(
    tournament: Tournament, wanted: Mapping[UUID, str | None], *, create: bool = False
) -> list[Event]:
    """In any letter case. An unknown division is refused, or with `create` added."""
    events: list[Event] = []
    if create:
        names: dict[str, str] = {}
        for name in filter(None, (*tournament.divisions, *wanted.values())):
            names.setdefault(_key(name), name)
        events += set_divisions(tournament, [name for key, name in names.items() if key])
        tournament = after(tournament, events)
    changes = defaultdict(list)
    for player, typed in wanted.items():
        division = named(tournament, typed) if typed and typed.strip() else None
        if tournament.entrant(player).division != division:
            changes[division].append(player)
    return events + [e.DivisionAssigned(tuple(who), name) for name, who in changes.items()]


def _key(name: str) -> str:
    return " ".join(name.casefold().split())
