"""Names in a room, numbered where an earlier seat has the same, as at a table."""

import threading
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from cachetools import TTLCache

from games import masks
from games.rules.pieces import PlayerId
from matching import caseless
from rooms.rules.state import Room


@dataclass
class _Register:
    """Kept between views, so that one view need not read or count 2,000 names."""

    seats: Collection[PlayerId] = ()
    hashes: dict[PlayerId, int] = field(default_factory=dict)
    numbers: dict[PlayerId, int] = field(default_factory=dict)

    def update(self, seats: Collection[PlayerId], names: dict[PlayerId, str]) -> None:
        hashes = {player: hash(caseless(name)) for player, name in names.items()}
        if seats is self.seats and hashes.items() <= self.hashes.items():
            return
        self.hashes |= hashes
        so_far: Counter[int] = Counter()
        for player in seats:
            so_far[name := self.hashes[player]] += 1
            self.numbers[player] = so_far[name]
        self.seats = seats


_registers: TTLCache[str, _Register] = TTLCache(maxsize=1000, ttl=30)  # by join code
_lock = threading.Lock()


def told_apart(room: Room, players: Iterable[PlayerId]) -> dict[PlayerId, str]:
    if not (wanted := set(players)):
        return {}
    with _lock:
        register = _registers.setdefault(room.code, _Register())
        unread = set() if room.seats is register.seats else room.seats.keys() - register.hashes
    names = masks.names(room, wanted | unread)
    with _lock:
        register.update(room.seats, names)
        numbers = {player: register.numbers.get(player, 1) for player in wanted}
    return {p: f"{names[p]} ({n})" if n > 1 else names[p] for p, n in numbers.items()}
