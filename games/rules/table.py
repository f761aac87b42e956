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
_TAKEOVER_SECONDS = 30


def join(game: Game, command: c.Join, context: Context) -> list[Event]:
    """Joining twice is harmless. Someone who left comes back as a late arrival, to their seat."""
    unranking = [e.GameUnranked()] if command.by_earlier_link and game.for_ranking else []
    if command.by in game.active:
        return [*unranking] if game.status is Status.LOBBY else []
    if command.by in game.removed:
        raise Forbidden("removed", "You were removed from this game.")
    if game.ended or not game.settings.late_join:
        guards.require_lobby(game)
    _require_room(game, command.by)
    return [e.PlayerJoined(command.by, first_round=len(game.rounds) + 1, bot=False), *unranking]


def can_rejoin(game: Game, player: PlayerId) -> bool:
    """Whether `join` would give someone who has left their seat back."""
    is_open = game.settings.late_join and not game.ended
    has_room = len(game.active) < game.rules.max_players
    return is_open and has_room and not (game.seats[player].active or player in game.removed)


def change_settings(game: Game, command: c.ChangeSettings, context: Context) -> list[Event]:
    guards.require_host(game, command)
    guards.require_lobby(game)
    settings = game.rules.settings(command.chosen, game.language)
    game.rules.check_own_cards(len(game.own_cards), settings)
    return [] if settings == game.settings else [e.SettingsChanged(settings)]


def add_bot(game: Game, command: c.AddBot, context: Context) -> list[Event]:
    guards.require_host(game, command)
    guards.require_lobby(game)
    _require_room(game, command.bot)
    return [e.PlayerJoined(command.bot, first_round=1, bot=True)]


def leave(game: Game, command: c.Leave, context: Context) -> list[Event]:
    guards.require_playing(game, command.by)
    guards.require_unended(game)
    return [e.PlayerLeft(command.by), *next_host(game, command.by)]


def remove(game: Game, command: c.Remove, context: Context) -> list[Event]:
    guards.require_host(game, command)
    guards.require_unended(game)
    guards.require_at_table(game, command.player)
    return [e.PlayerRemoved(command.player), *next_host(game, command.player)]


def hand_over(game: Game, command: c.HandOver, context: Context) -> list[Event]:
    _require_host_and_person(game, command, command.player)
    return [] if command.player == game.host else [e.HostChanged(command.player)]


def claim_takeover(game: Game, command: c.ClaimTakeover, context: Context) -> list[Event]:
    """Only where the table is stuck without its host, or has already stopped waiting for them."""
    guards.require_playing(game, command.by)
    guards.require_unended(game)
    if game.in_tournament:
        raise Refusal("no_host", "A tournament's table has no host. Call a referee.")
    if command.by == game.host or game.takeover:
        return []
    if game.status is Status.PLAYING and game.host in game.attentive:
        raise Refusal("host_is_playing", "The host is still playing.")
    return [e.TakeoverClaimed(command.by, context.after(_TAKEOVER_SECONDS))]


def drop_takeover(game: Game, command: c.DropTakeover, context: Context) -> list[Event]:
    if not (game.takeover and game.takeover.by == command.by):
        guards.require_host(game, command)
    return [e.TakeoverDropped()] if game.takeover else []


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
    guards.require_clocks(game)
    return [e.GamePaused(context.now)]


def call_referee(game: Game, command: c.CallReferee, context: Context) -> list[Event]:
    guards.require_playing(game, command.by)
    if not game.in_tournament:
        raise Refusal("no_referee", "Only a tournament has referees.")
    guards.require_status(game, Status.PLAYING)
    guards.require_clocks(game)
    if command.by in game.referee_calls:
        raise Refusal("limit_reached", "A player may call a referee once a game.")
    return [e.RefereeCalled(command.by, command.note), e.GamePaused(context.now)]


def resume(game: Game, command: c.Resume, context: Context) -> list[Event]:
    answering_a_call = command.authority is c.Authority.REFEREE and game.waiting_for_referee
    if not answering_a_call:
        guards.require_host(game, command)
    guards.require_status(game, Status.PAUSED)
    if game.held and game.waiting_for_referee:
        return [e.RefereeAnswered()]
    return [resumed(game, context)]


def resumed(game: Game, context: Context) -> Event:
    assert game.paused_since
    return e.GameResumed((context.now - game.paused_since) // timedelta(milliseconds=1))


def postpone(game: Game, delay: timedelta) -> list[Event]:
    """An outage costs a stopped clock nothing, but a step back moves every time that is stored."""
    running = game.takeover or (game.status is Status.PLAYING and not game.judging)
    if game.ended or game.on_paper or not (running or delay < timedelta()):
        return []
    return [e.ClockMoved(delay // timedelta(milliseconds=1))]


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


def full(game: Game) -> Refusal:
    rules = game.rules
    return Refusal("game_full", f"{rules.title} seats {rules.max_players} players at most.")


def _require_room(game: Game, player: PlayerId) -> None:
    most = game.rules.max_players
    # Those who left keep their seats, so people coming and going must not add them for ever.
    if len(game.active) >= most or (player not in game.seats and len(game.seats) >= 2 * most):
        raise full(game)


def _require_host_and_person(game: Game, command: c.Command, player: PlayerId) -> None:
    guards.require_host(game, command)
    guards.require_unended(game)
    guards.require_at_table(game, player)
    if game.seats[player].bot:
        raise Refusal("is_a_bot", "That seat is a bot's.")


def next_host(game: Game, leaving: PlayerId) -> list[Event]:
    if leaving != game.host:
        return []
    others = (game.seats[player] for player in game.seats_after(leaving)[:-1])
    heir = next((seat.player for seat in others if seat.active and not seat.bot), None)
    return [e.HostChanged(heir)] if heir else []
