"""The last resort when a search leaves together a pair who should be apart: try every way."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from eventlog.translation import gettext as _
from eventlog.translation import ngettext
from tournaments.rules.seating.field import Field
from tournaments.rules.seating.tables import Round, impossible

EFFORT = 300_000  # tables looked at


def keep_apart(field: Field, random: Random) -> Round:
    """A round that honours every wish, by backtracking over the players that wishes name."""
    avoids: dict[int, set[int]] = defaultdict(set)
    for a, b in field.apart:
        avoids[a].add(b)
        avoids[b].add(a)
    tables: Round = [[] for _ in field.sizes]
    for player, number in field.pinned.items():
        tables[number].append(player)
    order = _hardest_first(avoids, field)

    trail: list[Iterator[bool]] = []
    for _step in range(len(order) + EFFORT // (len(tables) + 8)):
        if len(trail) == len(order):
            return field.seat([tables], random)[0]
        player = order[len(trail)]
        trail.append(_seatings(player, avoids[player], tables, field.sizes))
        while trail and not next(trail[-1], False):
            trail.pop()
        if not trail:
            raise impossible(_why_not(field, proven=True))
    raise impossible(_why_not(field, proven=False))


def _seatings(player: int, avoids: set[int], tables: Round, sizes: Sequence[int]) -> Iterator[bool]:
    """Seat the player at each table that would do, in turn, those with most room first."""
    empty_sizes_tried = set()  # empty tables of one size are all alike
    by_room = sorted(zip(tables, sizes, strict=True), key=lambda each: len(each[0]) - each[1])
    for table, size in by_room:
        if not table:
            if size in empty_sizes_tried:
                continue
            empty_sizes_tried.add(size)
        if len(table) < size and avoids.isdisjoint(table):
            table.append(player)
            yield True
            table.pop()


def _why_not(field: Field, *, proven: bool) -> str:
    count = len(field.sizes)
    if proven and field.pinned:
        cause = ngettext(
            "No seating keeps every listed pair apart at %(count)s table with every pinned "
            "player in place.",
            "No seating keeps every listed pair apart at %(count)s tables with every pinned "
            "player in place.",
            count,
        ) % {"count": count}
    elif proven:
        cause = ngettext(
            "No seating keeps every listed pair apart at %(count)s table.",
            "No seating keeps every listed pair apart at %(count)s tables.",
            count,
        ) % {"count": count}
    else:
        cause = _(
            "No seating was found that keeps every listed pair apart, with any pinned players in "
            "place."
        )
    advice = _("Drop a pair or a pin, or seat the round by hand.")
    return f"{cause} {advice}"


def _hardest_first(avoids: dict[int, set[int]], field: Field) -> list[int]:
    """Next comes whoever avoids the most players already seated, so dead ends show early."""
    urgency = {
        player: [len(others & field.pinned.keys()), len(others)]
        for player, others in avoids.items()
        if player not in field.pinned
    }
    order = []
    while urgency:
        player = max(urgency, key=urgency.__getitem__)
        del urgency[player]
        order.append(player)
        for other in avoids[player] & urgency.keys():
            urgency[other][0] += 1
    return order
