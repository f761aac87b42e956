"""Putting things right in mid-play, at a table or in a room: more time, another card, new terms.

Whoever calls one of these has checked that the host, or the league's staff, asks for it.
"""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from msgspec.structs import replace

from eventlog.errors import Invalid, Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from eventlog.translation import ngettext
from games.rules import events as e
from games.rules import guards, writing
from games.rules.context import Moment, SaveSheet, Sheet
from games.rules.pieces import Card, PlayerId
from games.rules.round_state import Phase
from games.rules.settings import ChosenSettings, Settings
from games.rules.state import GameOrRoom

_MOST_SECONDS = 600
_LONGEST_CLOCK = timedelta(hours=1)
_DOUBLE_TAP = timedelta(seconds=2)


def extend(play: GameOrRoom, context: Moment, number: int, seconds: int) -> list[Event]:
    """The clock of whichever phase that round is in."""
    play.require_clocks()
    in_hand = number == len(play.rounds) > 0 and play.round.phase is not Phase.CLOSED
    phase = play.round.phase if in_hand else Phase.DRAWING
    round = guards.round_in(play, number, phase, even_paused=True)
    if play.judging:
        raise writing.too_late(play, number)
    if round.deadline is None:
        raise Refusal("no_clock", _("No clock is running. It waits for the host."))
    if seconds > _MOST_SECONDS:
        raise Invalid(
            "seconds",
            ngettext("Add %(most)s second at most.", "Add %(most)s seconds at most.", _MOST_SECONDS)
            % {"most": _MOST_SECONDS},
        )
    deadline = round.deadline + timedelta(seconds=seconds)
    if deadline > _now(play, context) + _LONGEST_CLOCK:
        raise Refusal("limit_reached", _("A clock runs for an hour at most. Pause instead."))
    return [e.TimeAdded(number, seconds, deadline)]


def skip(play: GameOrRoom, context: Moment, number: int, spare: tuple[Card, ...]) -> list[Event]:
    """Until the sheets are sealed. The round goes back to its draw, and they are thrown away."""
    play.require_clocks()
    if _just_skipped(play, number, context):
        return []
    _require_writing(play, number)
    return [redealt(play, number, spare), withdrawn(play, context)]


def redealt(play: GameOrRoom, number: int, spare: tuple[Card, ...]) -> Event:
    needed = max(number, play.rounds_total)
    deal = play.rules.redeal(play.deal, number, needed, spare)
    if deal is None:
        raise Refusal(
            "nothing_to_draw",
            _("There is no other letter to draw.")
            if play.deal.letters
            else _("There is no other card to draw."),
        )
    return e.DealChanged(deal)


def withdrawn(play: GameOrRoom, context: Moment) -> Event:
    seconds: int | None = play.settings.draw_seconds
    deadline = None if seconds is None else _now(play, context) + timedelta(seconds=seconds)
    return e.CardSkipped(play.round.number, context.now, deadline)


def settings_with(play: GameOrRoom, changes: Mapping[str, Any]) -> Settings:
    guards.require_unended(play)
    settings = replace(play.settings, **changes)
    return play.rules.checked(settings, ChosenSettings(rounds=settings.rounds))


def readmit(play: GameOrRoom, player: PlayerId) -> list[Event]:
    """It only lifts the bar. The caller seats them."""
    guards.require_unended(play)
    if player in play.removed:
        return [e.PlayerReadmitted(player)]
    if player not in play.seats:
        raise guards.no_such_player(play)
    return []


def typed_sheet(play: GameOrRoom, command: SaveSheet, stored: Sheet | None) -> Sheet:
    """Also in a pause. It replaces a draft, or one typed before, but no player's final sheet."""
    play.require_clocks()
    if not play.is_playing(command.by):
        raise guards.no_such_player(play)
    again = (command.round, command.by) in play.typed
    if again and stored and stored.answers == writing.tidied(command.answers, len(stored.answers)):
        return stored
    _require_writing(play, command.round)
    if stored and stored.final and not again:
        raise Refusal("already_final", _("They have handed in a sheet of their own."))
    slots = len(play.round.cards) * play.rules.answers_per_prompt
    return writing.next_sheet(
        replace(command, final=True), slots, stored and replace(stored, final=False)
    )


def sheet_typed(play: GameOrRoom, command: SaveSheet) -> list[Event]:
    """For a sheet that `typed_sheet` has let through. It never calls Stop."""
    line = command.round, command.by
    return [] if line in play.typed else [e.SheetTyped(*line)]


def _require_writing(play: GameOrRoom, number: int) -> None:
    guards.round_in(play, number, Phase.WRITING, even_paused=True)
    if play.judging:
        raise writing.too_late(play, number)


def _just_skipped(play: GameOrRoom, number: int, context: Moment) -> bool:
    """Where the next card is drawn at once, only the time tells a second tap from a new skip."""
    if not (play.skips and play.skips[-1].round == number == len(play.rounds)) or play.ended:
        return False
    unseen = play.settings.draw_seconds == 0 and context.now < play.skips[-1].at + _DOUBLE_TAP
    return play.round.phase is Phase.DRAWING or (unseen and play.round.phase is Phase.WRITING)


def _now(play: GameOrRoom, context: Moment) -> datetime:
    return play.paused_since or context.now
