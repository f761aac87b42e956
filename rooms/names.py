"""Names in a room, numbered where an earlier seat has the same, as at a table."""

import threading
from collections import Counter
from collections.abc import Iterable

from cachetools import TTLCache

from games import masks
from games.rules.pieces import PlayerId
from matching import caseless
from rooms.rules.state import Room

# By join code: a hash of each seat's name, so that one view need not read 2,000 names.
_known: TTLCache[str, dict[PlayerId, int]] = TTLCache(maxsize=1000, ttl=30)
_lock = threading.Lock()


def told_apart(room: Room, players: Iterable[PlayerId]) -> dict[PlayerId, str]:
    if not (wanted := set(players)):
        return {}
    with _lock:
        known = _known.setdefault(room.code, {})
        unread = set(room.seats).difference(known)
    names = masks.names(room, wanted | unread)
    with _lock:
        known.update((player, hash(caseless(name))) for player, name in names.items())
        bearers = Counter(known.values())
        shared = {known[player] for player in wanted if bearers[known[player]] > 1}
        namesakes = [(p, known[p]) for p in room.seats if known[p] in shared] if shared else []
    so_far: Counter[int] = Counter()
    for player, name in namesakes:
        so_far[name] += 1
        if so_far[name] > 1 and player in wanted:
            names[player] += f" ({so_far[name]})"
    return {player: names[player] for player in wanted}
