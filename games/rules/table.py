"""Who sits at the table, and starting, stopping and ending the game."""

from datetime import timedelta

from eventlog.errors import Forbidden, Refusal
from eventlog.events import Event
from games.rules import commands as c
from games.rules import events as e
from games.rules import guards
from games.rules.context import Context
from games.rules.pieces import Abandonment, PlayerId
from games.rules.state import Game, Status

IDLE_LIMIT = timedelta(days=1)  # in the lobby, or paused


def join(game: Game, command: c.Join, context: Context) -> list[Event]:
    """Joining twice is harmless. Someone who left comes back as a late arrival, to their seat."""
    if command.by in game.active:
        return []
    if command.by in game.removed:
        raise Forbidden("removed", "You were removed from this game.")
    if game.ended or not game.settings.late_join:
        guards.require_lobby(game)
    _require_room(game, command.by)
    return [e.PlayerJoined(command.by, first_round=len(game.rounds) + 1, bot=False)]


def add_bot(game: Game, command: c.AddBot, context: Context) -> list[Event]:
    guards.require_host(game, command)
    guards.require_lobby(game)
    _require_room(game, command.bot)
    return [e.PlayerJoined(command.bot, first_round=1, bot=True)]


def leave(game: Game, command: c.Leave, context: Context) -> list[Event]:
    guards.require_playing(game, command.by)
    guards.require_unended(game)
    return [e.PlayerLeft(command.by), *_next_host(game, command.by)]


def remove(game: Game, command: c.Remove, context: Context) -> list[Event]:
    guards.require_host(game, command)
    guards.require_unended(game)
    guards.require_at_table(game, command.player)
    return [e.PlayerRemoved(command.player), *_next_host(game, command.player)]


def hand_over(game: Game, command: c.HandOver, context: Context) -> list[Event]:
    _require_host_and_person(game, command, command.player)
    return [] if command.player == game.host else [e.HostChanged(command.player)]


def issue_seat_link(game: Game, command: c.IssueSeatLink, context: Context) -> list[Event]:
    _require_host_and_person(game, command, command.player)
    return [e.SeatLinkIssued(command.player)]


def start(game: Game, command: c.Start, context: Context) -> list[Event]:
    guards.require_host(game, command)
    guards.require_lobby(game)
    if len(game.seats) < game.rules.min_players:
        raise Refusal(
            "not_enough_players",
            f"{game.rules.title} needs {game.rules.min_players} players; {len(game.seats)} joined.",
        )
    return [e.GameStarted(game.rounds_total, context.deal(game))]


def pause(game: Game, command: c.Pause, context: Context) -> list[Event]:
    guards.require_host(game, command)
    guards.require_status(game, Status.PLAYING)
    return [e.GamePaused(context.now)]


def call_referee(game: Game, command: c.CallReferee, context: Context) -> list[Event]:
    guards.require_playing(game, command.by)
    if not game.in_tournament:
        raise Refusal("no_referee", "Only a tournament has referees.")
    guards.require_status(game, Status.PLAYING)
    if command.by in game.referee_calls:
        raise Refusal("limit_reached", "A player may call a referee once a game.")
    return [e.RefereeCalled(command.by), e.GamePaused(context.now)]


def resume(game: Game, command: c.Resume, context: Context) -> list[Event]:
    answering_a_call = command.authority is c.Authority.REFEREE and game.waiting_for_referee
    if not answering_a_call:
        guards.require_host(game, command)
    guards.require_status(game, Status.PAUSED)
    assert game.paused_since
    return [e.GameResumed((context.now - game.paused_since) // timedelta(milliseconds=1))]


def abandon(game: Game, command: c.Abandon, context: Context) -> list[Event]:
    guards.require_host(game, command)
    guards.require_unended(game)
    return [e.GameAbandoned(Abandonment.CALLED_OFF)]


def offer_rematch(game: Game, command: c.OfferRematch, context: Context) -> list[Event]:
    guards.require_host(game, command)
    guards.require_status(game, Status.FINISHED, Status.ABANDONED)
    return [] if game.rematch else [e.RematchOffered(command.game, command.code)]


def erase_text(game: Game, command: c.EraseText, context: Context) -> list[Event]:
    return [e.TextErased(command.player, command.answer)]


def _require_room(game: Game, player: PlayerId) -> None:
    most = game.rules.max_players
    # Those who left keep their seats, so people coming and going must not add them for ever.
    if len(game.active) >= most or (player not in game.seats and len(game.seats) >= 2 * most):
        raise Refusal("game_full", f"{game.rules.title} seats {most} players at most.")


def _require_host_and_person(game: Game, command: c.Command, player: PlayerId) -> None:
    guards.require_host(game, command)
    guards.require_unended(game)
    guards.require_at_table(game, player)
    if game.seats[player].bot:
        raise Refusal("is_a_bot", "That seat is a bot's.")


def _next_host(game: Game, leaving: PlayerId) -> list[Event]:
    if leaving != game.host:
        return []
    others = (game.seats[player] for player in game.seats_after(leaving)[:-1])
    heir = next((seat.player for seat in others if seat.active and not seat.bot), None)
    return [e.HostChanged(heir)] if heir else []
