"""What a room checks, beyond `games.rules.guards`."""

from eventlog.errors import Refusal
from eventlog.translation import gettext as _
from rooms.rules.pool import Pool
from rooms.rules.state import Room


def revealed(room: Room, number: int) -> Pool:
    pool = room.rounds[number - 1].pool if 1 <= number <= len(room.rounds) else None
    if pool is None:
        raise Refusal(
            "wrong_phase",
            _("The answers to card %(card)s have not been revealed.") % {"card": number},
        )
    return pool
