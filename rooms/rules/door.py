"""Who is in the room, and who hosts it. Asking for what is already so changes nothing."""

from collections.abc import Sequence

from common.wording import numeral
from eventlog.errors import Forbidden, Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from eventlog.translation import ngettext
from games.rules import controls, guards
from games.rules import events as game
from games.rules.pieces import PlayerId
from games.rules.state import Status
from rooms.rules import events as e
from rooms.rules.context import Context
from rooms.rules.settings import MAX_PLAYERS
from rooms.rules.state import Room

# Longer than a game's, since a host who is talking to the room may not look at their phone.
_TAKEOVER_SECONDS = 120


def join(room: Room, player: PlayerId) -> list[Event]:
    """Someone who left can come back through a locked door."""
    if room.is_playing(player):
        return []
    if player in room.board.removed:
        raise Forbidden("removed", _("You were removed from this room."))
    if room.ended or room.closed_at:
        raise Refusal(
            "too_late", _("This room has ended.") if room.ended else _("This room has closed.")
        )
    if player not in room.seats:
        if room.heat:
            raise Forbidden("not_an_entrant", _("This room is a tournament's. Enter that first."))
        if room.locked or not (room.settings.late_join or room.status is Status.LOBBY):
            raise Refusal("locked", _("The host has locked this room."))
        require_space(room, 1)
    return [game.PlayerJoined(player, first_round=max(len(room.rounds), 1), bot=False)]


def add(room: Room, players: Sequence[PlayerId], *, bots: bool) -> list[Event]:
    guards.require_unended(room)
    new = tuple(player for player in players if player not in room.seats)
    require_space(room, len(new))
    return [e.PlayersAdded(new, bots)] if new else []


def hand_over(room: Room, context: Context, player: PlayerId) -> list[Event]:
    """Whoever made the room needs no seat to have it back."""
    guards.require_a_host(room)
    if player != room.founder:
        return controls.hand_over(room, context, player)
    return [] if player == room.host else [game.HostChanged(player)]


def claim_takeover(room: Room, context: Context) -> list[Event]:
    """Whoever made the room gets it back at once."""
    if context.by == room.founder:
        return hand_over(room, context, context.by)
    claimed = controls.claim_takeover(room, context, _TAKEOVER_SECONDS)
    if claimed and room.own_pace and room.status is Status.PLAYING:
        raise Refusal("own_pace", _("This room finishes by itself, so it needs no host."))
    return claimed


def require_space(room: Room, newcomers: int) -> None:
    # Those who left keep their seats, so people coming and going must not add them for ever.
    playing, ever = len(room.board.active) + newcomers, len(room.seats) + newcomers
    if playing > MAX_PLAYERS or ever > 2 * MAX_PLAYERS:
        raise Refusal(
            "room_full",
            ngettext("A room holds %(most)s player.", "A room holds %(most)s players.", MAX_PLAYERS)
            % {"most": numeral(MAX_PLAYERS)},
        )
