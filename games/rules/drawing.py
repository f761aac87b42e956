"""Starting a round, and drawing its card or rolling its letter."""

from datetime import datetime, timedelta

from eventlog.errors import Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from games.rules import events as e
from games.rules import guards
from games.rules.context import Context, Moment
from games.rules.pieces import PlayerId
from games.rules.round_state import Phase
from games.rules.state import Game, GameOrRoom

# Long enough for people to read the last round's points.
_BOT_DRAW_SECONDS = 4


def start_round(game: Game, writers: list[PlayerId], context: Context) -> Event:
    number = len(game.rounds) + 1
    leader = _next_leader(game, writers) if game.rounds else game.host
    assert leader
    tie_break = number > game.rounds_total
    return e.RoundStarted(number, leader, tuple(writers), tie_break, _by(game, leader, context))


def draw(game: Game, context: Context, number: int) -> list[Event]:
    guards.require_playing(game, context.by)
    again = guards.has_reached(game, number, Phase.WRITING)
    if not again:
        guards.round_in(game, number, Phase.DRAWING)
    if context.by != game.round_numbered(number).leader:
        raise Refusal("not_your_turn", _("Only this round's leader can draw."))
    return [] if again else [drawn(game, number, context.by, context)]


def what_is_due(game: Game, context: Context) -> list[Event]:
    round, writers = game.round, game.writers
    if writers and round.leader not in writers:
        leader = _next_leader(game, writers)
        return [e.LeaderChanged(round.number, leader, _by(game, leader, context))]
    if context.now >= round.deadline or round.leader not in game.attentive:
        return [drawn(game, round.number, None, context)]
    return []


def drawn(play: GameOrRoom, number: int, by: PlayerId | None, context: Moment) -> e.CardDrawn:
    cards, letter = play.rules.draw(play.deal, number)
    timer_starts = context.after(play.settings.read_seconds)
    deadline = timer_starts + timedelta(seconds=play.settings.write_seconds)
    if letter is None:
        return e.CardDrawn(number, by, cards, timer_starts, deadline)
    return e.LetterRolled(number, by, cards, timer_starts, deadline, letter)


def _next_leader(game: Game, writers: list[PlayerId]) -> PlayerId:
    return next(player for player in game.seats_after(game.round.leader) if player in writers)


def _by(game: Game, leader: PlayerId, context: Context) -> datetime:
    """When the server draws if the leader has not."""
    seconds = game.settings.draw_seconds
    return context.after(min(seconds, _BOT_DRAW_SECONDS) if game.seats[leader].bot else seconds)
