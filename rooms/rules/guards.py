"""The checks that many commands share. Each raises a refusal, or returns."""

from eventlog.errors import Forbidden, Refusal
from games.rules.pieces import PlayerId
from games.rules.state import Phase, Status
from rooms.rules.pool import Pool
from rooms.rules.state import Room, RoomRound

_ORDER = list(Phase)


def require_status(room: Room, *allowed: Status) -> None:
    if room.status not in allowed:
        where = "has not started" if room.status is Status.LOBBY else f"is {room.status}"
        raise Refusal("wrong_phase", f"The room {where}.")


def require_unended(room: Room) -> None:
    require_status(room, Status.LOBBY, Status.PLAYING, Status.PAUSED)


def require_live(room: Room) -> None:
    if room.own_pace:
        raise Refusal("own_pace", "In this room, each player has their own clock.")


def require_player(room: Room, player: PlayerId) -> None:
    if player not in room.seats:
        raise Forbidden("not_a_player", "You have not joined this room as a player.")
    if not room.is_playing(player):
        what = "were removed from" if player in room.board.removed else "have left"
        raise Refusal("not_playing", f"You {what} this room.")


def round_in(room: Room, number: int, phase: Phase, *, even_paused: bool = False) -> RoomRound:
    """The round that a command names, if it is in that phase now."""
    if not 1 <= number <= len(room.rounds):
        raise Refusal("wrong_phase", f"Card {number} has not been reached.")
    round = room.rounds[number - 1]
    if _ORDER.index(round.phase) > _ORDER.index(phase):
        raise Refusal("too_late", f"Card {number} is past its {phase} phase.")
    if round.phase is not phase:
        raise Refusal("wrong_phase", f"Card {number} is not in its {phase} phase.")
    require_status(room, Status.PLAYING, *([Status.PAUSED] if even_paused else []))
    return round


def has_reached(room: Room, number: int, phase: Phase) -> bool:
    """For a host's second tap, which must do nothing."""
    in_hand = room.rounds[number - 1 : number]
    return any(_ORDER.index(round.phase) >= _ORDER.index(phase) for round in in_hand)


def revealed(room: Room, number: int) -> Pool:
    pool = room.rounds[number - 1].pool if 1 <= number <= len(room.rounds) else None
    if pool is None:
        raise Refusal("wrong_phase", f"The answers to card {number} have not been revealed.")
    return pool
