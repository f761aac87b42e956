"""The checks that many commands share. Each raises a refusal, or returns."""

from eventlog.errors import Refusal
from games.rules.guards import require_playing, require_status, round_in
from rooms.rules.pool import Pool
from rooms.rules.state import Room

__all__ = ["require_player", "require_status", "revealed", "round_in"]
require_player = require_playing


def revealed(room: Room, number: int) -> Pool:
    pool = room.rounds[number - 1].pool if 1 <= number <= len(room.rounds) else None
    if pool is None:
        raise Refusal("wrong_phase", f"The answers to card {number} have not been revealed.")
    return pool
