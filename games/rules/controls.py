"""The moves that a table and a room share. Asking for what is already so changes nothing.

Whoever calls one of the host's has checked that the host gives it.
"""

from datetime import timedelta

from msgspec.structs import replace

from eventlog.errors import Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from eventlog.translation import ngettext
from games.rules import events as e
from games.rules import guards
from games.rules.context import Moment
from games.rules.cycle import S
from games.rules.pieces import Abandonment, PlayerId
from games.rules.state import GameOrRoom, Skipped, Status, Takeover

IDLE_LIMIT = timedelta(days=1)  # in the lobby, or paused
MILLISECOND = timedelta(milliseconds=1)
_SEAT_LINKS_SHOWN = 10


def may_start(play: GameOrRoom, players: int, fewest: int) -> bool:
    """False if it is under way already."""
    if play.status in (Status.PLAYING, Status.PAUSED):
        return False
    guards.require_lobby(play)
    if players < fewest:
        message = ngettext(
            "%(game)s needs %(fewest)s player; %(joined)s joined.",
            "%(game)s needs %(fewest)s players; %(joined)s joined.",
            fewest,
        ) % {"game": play.rules.title, "fewest": fewest, "joined": players}
        raise Refusal("not_enough_players", message)
    return True


def pause(play: GameOrRoom, context: Moment) -> list[Event]:
    guards.require_status(play, Status.PLAYING, Status.PAUSED)
    play.require_clocks()
    return [] if play.paused_since else [e.GamePaused(context.now)]


def resume(play: GameOrRoom, context: Moment) -> list[Event]:
    guards.require_status(play, Status.PLAYING, Status.PAUSED)
    since = play.paused_since
    return [e.GameResumed((context.now - since) // MILLISECOND)] if since else []


def postpone(play: GameOrRoom, delay: timedelta) -> list[Event]:
    """An outage costs a stopped clock nothing, but a step back moves every time that is stored."""
    running = play.takeover or (play.status is Status.PLAYING and not play.judging)
    if play.ended or not (running or delay < timedelta()):
        return []
    return [e.ClockMoved(delay // MILLISECOND)]


def abandon(play: GameOrRoom, context: Moment) -> list[Event]:
    if play.status is Status.ABANDONED:
        return []
    guards.require_unended(play)
    return [e.GameAbandoned(Abandonment.CALLED_OFF)]


def void(play: GameOrRoom, context: Moment) -> list[Event]:
    return [] if play.voided else [e.GameAbandoned(Abandonment.VOIDED)]


def leave(play: GameOrRoom, context: Moment) -> list[Event]:
    guards.require_playing(play, context.by)
    guards.require_unended(play)
    return [e.PlayerLeft(context.by), *_heir_to(play, context.by)]


def remove(play: GameOrRoom, context: Moment, player: PlayerId) -> list[Event]:
    """It also keeps out someone who has left."""
    guards.require_unended(play)
    if play.is_barred(player):
        return []
    if player not in play.seats:
        raise guards.no_such_player(play)
    return [e.PlayerRemoved(player), *_heir_to(play, player)]


def hand_over(play: GameOrRoom, context: Moment, player: PlayerId) -> list[Event]:
    _require_person(play, player)
    return [] if player == play.host else [e.HostChanged(player)]


def claim_takeover(play: GameOrRoom, context: Moment, seconds: int) -> list[Event]:
    guards.require_playing(play, context.by)
    guards.require_a_host(play)
    if context.by == play.host or play.takeover:
        return []
    return [e.TakeoverClaimed(context.by, context.after(seconds))]


def drop_takeover(play: GameOrRoom, context: Moment) -> list[Event]:
    """For the host, or whoever claimed it."""
    return [e.TakeoverDropped()] if play.takeover else []


def issue_seat_link(play: GameOrRoom, context: Moment, player: PlayerId) -> list[Event]:
    _require_person(play, player)
    return [e.SeatLinkIssued(player)]


def evolve(play: S, event: Event) -> S:
    play = _cards_after(play, event)
    match event:
        case e.GamePaused(since):
            return replace(play, status=Status.PAUSED, paused_since=since)
        case e.HostChanged(host):
            return replace(play, host=host, takeover=None)
        case e.TakeoverClaimed(player, deadline):
            return replace(play, takeover=Takeover(player, deadline))
        case e.TakeoverDropped():
            return replace(play, takeover=None)
        case e.PlayerLeft(player) | e.PlayerRemoved(player):
            claimed = play.takeover and play.takeover.by == player
            return replace(play, takeover=None) if claimed else play
        case e.SeatLinkIssued(player):
            return replace(play, seat_links=(*play.seat_links, player)[-_SEAT_LINKS_SHOWN:])
        case e.JudgingDelayed(number, retry_at):
            unjudged = tuple(sorted({*play.unjudged, number}))
            return replace(play, unjudged=unjudged, rejudge_at=retry_at, delays=play.delays + 1)
        case e.JudgingFinished(number) | e.SheetsSealed(number) if number in play.unjudged:
            others = tuple(each for each in play.unjudged if each != number)
            return replace(play, unjudged=others, delays=play.delays if others else 0)
        case e.GameFinished() | e.GameAbandoned(Abandonment.VOIDED):
            return replace(play, unjudged=())  # a result from paper needs no judge
    return play


def _cards_after(play: S, event: Event) -> S:
    match event:
        case e.CardDrawn(number):
            return replace(play, drawn_under=play.drawn_under | {number: play.settings})
        case e.DealChanged(deal):
            return replace(play, deal=deal)
        case e.CardSkipped(number, at):
            skips = (*play.skips, Skipped(number, at, play.round.cards))
            return replace(play, skips=skips, typed=frozenset())
        case e.ClockMoved(moved_ms) if moved_ms < 0:
            back = moved_ms * MILLISECOND
            return replace(play, skips=tuple(replace(s, at=s.at + back) for s in play.skips))
        case e.SheetTyped(number, player):
            return replace(play, typed=play.typed | {(number, player)})
    return play


def _require_person(play: GameOrRoom, player: PlayerId) -> None:
    guards.require_unended(play)
    if not play.is_playing(player):
        raise guards.no_such_player(play)
    if play.seats[player].bot:
        raise Refusal("is_a_bot", _("That seat is a bot's."))


def _heir_to(play: GameOrRoom, leaving: PlayerId) -> list[Event]:
    heir = play.heir_to(leaving)
    return [e.HostChanged(heir)] if heir else []
