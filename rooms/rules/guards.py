"""What a room checks, beyond `games.rules.guards`."""

from eventlog.errors import Refusal
from rooms.rules.pool import Pool
from rooms.rules.state import Room


def revealed(room: Room, number: int) -> Pool:
    pool = room.rounds[number - 1].pool if 1 <= number <= len(room.rounds) else None
    if pool is None:
        raise Refusal("wrong_phase", f"The answers to card {number} have not been revealed.")
    return pool
