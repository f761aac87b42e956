"""What a host may choose: a game's settings, and a few more."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict

from eventlog.errors import Invalid
from eventlog.events import Time
from eventlog.translation import gettext as _
from games.rules.kinds import Kind
from games.rules.settings import ChosenSettings, Settings

MAX_PLAYERS = 2000
USUAL_TABLE = 6
LONGEST_WINDOW = timedelta(days=14)
_A_DAY = 24 * 60 * 60
_LONGEST_LIVE_REVIEW = 600


class Pace(StrEnum):
    LIVE = "live"
    OWN = "own"


class RoomSettings(Settings, frozen=True, kw_only=True):
    """A room's settings, with every default filled in."""

    draw_seconds: Annotated[int | None, Meta(description="Null: the host draws.")] = None  # type: ignore[assignment]
    review_seconds: Annotated[int | None, Meta(description="Null: the host closes it.")] = None
    table_size: Annotated[int | None, Meta(description="Null until the players are counted.")] = (
        None
    )
    pace: Pace = Pace.LIVE
    closes_at: Time | None = None


class ChosenRoomSettings(ChosenSettings, frozen=True, kw_only=True):
    """What is left out, or null, takes its default. The host then draws and closes each card."""

    review_seconds: (
        Annotated[int, Meta(ge=1, le=14 * _A_DAY, description="At own pace, a day by default.")]
        | None
    ) = None
    table_size: (
        Annotated[int, Meta(ge=2, le=MAX_PLAYERS, description="Of the tables that are averaged.")]
        | None
    ) = None
    pace: Pace | None = None
    closes_at: Annotated[Time, Meta(description="At own pace. Up to 14 days ahead.")] | None = None


def settings_for(
    kind: Kind, chosen: ChosenRoomSettings, language: str, own_cards: int, now: datetime
) -> RoomSettings:
    of_a_game = {name: getattr(chosen, name) for name in ChosenSettings.__struct_fields__}
    settings = kind.settings(ChosenSettings(**of_a_game), language)
    kind.check_own_cards(own_cards, settings)
    (_check_own_pace if chosen.pace is Pace.OWN else _check_live)(chosen, now)
    usual = min(kind.tournament_rounds, own_cards or kind.tournament_rounds)
    own: dict[str, Any] = {
        "rounds": settings.rounds or usual,
        "draw_seconds": chosen.draw_seconds,
        "review_seconds": chosen.review_seconds or (_A_DAY if chosen.pace is Pace.OWN else None),
        "table_size": chosen.table_size,
        "pace": chosen.pace or Pace.LIVE,
        "closes_at": chosen.closes_at,
    }
    return RoomSettings(**asdict(settings) | own)


def table_size_for(kind: Kind, players: int) -> int:
    """A room that would fit at one table is one."""
    return kind.max_players if players <= kind.max_players else USUAL_TABLE


def _check_live(chosen: ChosenRoomSettings, now: datetime) -> None:
    if chosen.closes_at:
        raise Invalid(
            "settings.closes_at", _("Only a room at each player's own pace closes at a time.")
        )
    if (chosen.review_seconds or 0) > _LONGEST_LIVE_REVIEW:
        raise Invalid("settings.review_seconds", _("A live review lasts ten minutes at most."))


def _check_own_pace(chosen: ChosenRoomSettings, now: datetime) -> None:
    if not (chosen.closes_at and now < chosen.closes_at <= now + LONGEST_WINDOW):
        raise Invalid("settings.closes_at", _("Choose a closing time within the next 14 days."))
    if chosen.ten_second_rule:
        raise Invalid("settings.ten_second_rule", _("That rule needs everyone on one clock."))
