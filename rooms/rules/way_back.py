"""What a room adds to the way back that it shares with a table."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any, cast

from eventlog.errors import Invalid, NotFound, Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from games.rules import events as game
from games.rules import guards, way_back
from games.rules.pieces import PlayerId
from games.rules.state import Status
from rooms.rules import course, door, own_pace
from rooms.rules.context import Context
from rooms.rules.settings import LONGEST_WINDOW, RoomSettings
from rooms.rules.state import Room


def extend(room: Room, context: Context, number: int, seconds: int) -> list[Event]:
    """At own pace the window, which all cards share; and once that has closed, the review."""
    if not room.own_pace:
        return way_back.extend(room, context, number, seconds)
    guards.require_status(room, Status.PLAYING)
    if not 1 <= number <= room.rounds_total:
        raise NotFound(_("There is no such round."))
    end = (room.review_until or own_pace.closes_at(room)) + timedelta(seconds=seconds)
    if end > context.now + LONGEST_WINDOW:
        raise Invalid("seconds", _("It must end within the next 14 days."))
    if room.is_open:
        return own_pace.move_closing(room, context, end, room.settings.review_seconds or 0)
    if len(room.rounds) < room.rounds_total or room.judging:
        raise Refusal("still_judging", _("Judging is not finished. Try again in a moment."))
    return [game.TimeAdded(number, seconds, end)]


def amend(room: Room, context: Context, changes: Mapping[str, Any]) -> list[Event]:
    if changes.keys() & {"draw_seconds", "review_seconds"} or changes.get("ten_second_rule"):
        room.require_clocks()
    settings = {name: value for name, value in changes.items() if name != "locked"}
    if settings.keys() - {"family_filter"} and (room.turns or room.closed_at):
        raise Refusal(
            "own_pace", _("Some have played already, and all must play on the same terms.")
        )
    changed = cast(RoomSettings, way_back.settings_with(room, settings))
    return course.change(room, changed, changes.get("locked", room.locked), context)


def readmit(room: Room, context: Context, player: PlayerId) -> list[Event]:
    if not (lifted := way_back.readmit(room, player)):
        return []
    door.require_space(room, 1)
    seat = room.seats[player]
    return [*lifted, game.PlayerJoined(player, seat.first_round, seat.bot)]
