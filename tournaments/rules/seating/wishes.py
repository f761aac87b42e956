"""What an organizer asks of every draw."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from eventlog.translation import gettext as _
from eventlog.translation import ngettext
from tournaments.rules.seating.tables import P, Tables, impossible


@dataclass(frozen=True)
class Wishes(Generic[P]):
    """Pairs who must not share a table, and players held to one table, numbered from 1.

    A wish about someone who is not in the round has no effect on it.
    """

    keep_apart: Collection[tuple[P, P]] = ()
    pinned: Mapping[P, int] = field(default_factory=dict)

    def among(self, players: Collection[P]) -> "Wishes[P]":
        return Wishes(
            [(a, b) for a, b in self.keep_apart if a != b and a in players and b in players],
            {player: table for player, table in self.pinned.items() if player in players},
        )


def check_wishes(tables: Tables[P], wishes: Wishes[P]) -> None:
    """Refuse a seating that goes against a wish."""
    seated = {player: number for number, table in enumerate(tables, 1) for player in table}
    wishes = wishes.among(seated)
    for player, number in wishes.pinned.items():
        if seated[player] != number:
            raise impossible(
                _("A player pinned to table %(table)s is at table %(actual)s.")
                % {"table": number, "actual": seated[player]}
            )
    for a, b in wishes.keep_apart:
        if seated[a] == seated[b]:
            raise impossible(
                _("Two players to be kept apart are both at table %(table)s.")
                % {"table": seated[a]}
            )


def check_pins(wishes: Wishes[P], sizes: Sequence[int]) -> None:
    """Refuse pins that no seating at tables of these sizes could honour."""
    for number, count in sorted(Counter(wishes.pinned.values()).items()):
        if not 1 <= number <= len(sizes):
            raise impossible(
                _("A player is pinned to table %(table)s, but the last table is %(count)s.")
                % {"table": number, "count": len(sizes)}
            )
        if count > sizes[number - 1]:
            raise impossible(
                ngettext(
                    "%(count)s player is pinned to table %(table)s, which seats %(seats)s.",
                    "%(count)s players are pinned to table %(table)s, which seats %(seats)s.",
                    count,
                )
                % {"count": count, "table": number, "seats": sizes[number - 1]}
            )
    for a, b in wishes.keep_apart:
        if a in wishes.pinned and wishes.pinned[a] == wishes.pinned.get(b):
            raise impossible(
                _("Two players to be kept apart are both pinned to table %(table)s.")
                % {"table": wishes.pinned[a]}
            )
