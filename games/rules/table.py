"""Who sits at the table, and starting, stopping and ending the game."""

from eventlog.errors import Forbidden, Refusal
from eventlog.events import Event
from games.rules import commands as c
from games.rules import controls, guards
from games.rules import events as e
from games.rules.context import Context
from games.rules.pieces import PlayerId
from games.rules.state import Game, Status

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


def claim_takeover(game: Game, command: c.ClaimTakeover, context: Context) -> list[Event]:
    """Only where the table is stuck without its host, or has already stopped waiting for them."""
    claimed = controls.claim_takeover(game, command.by, _TAKEOVER_SECONDS, context)
    if claimed and game.status is Status.PLAYING and game.host in game.attentive:
        raise Refusal("host_is_playing", "The host is still playing.")
    return claimed


def drop_takeover(game: Game, command: c.DropTakeover, context: Context) -> list[Event]:
    if not (game.takeover and game.takeover.by == command.by):
        guards.require_host(game, command)
    return controls.drop_takeover(game, context)


def start(game: Game, command: c.Start, context: Context) -> list[Event]:
    guards.require_host(game, command)
    may = controls.may_start(game, len(game.seats), game.rules.min_players)
    return [e.GameStarted(game.rounds_total, context.deal(game))] if may else []


def call_referee(game: Game, command: c.CallReferee, context: Context) -> list[Event]:
    guards.require_playing(game, command.by)
    if not game.in_tournament:
        raise Refusal("no_referee", "Only a tournament has referees.")
    guards.require_status(game, Status.PLAYING)
    game.require_clocks()
    if command.by in game.referee_calls:
        raise Refusal("limit_reached", "A player may call a referee once a game.")
    return [e.RefereeCalled(command.by, command.note), e.GamePaused(context.now)]


def resume(game: Game, command: c.Resume, context: Context) -> list[Event]:
    answering_a_call = command.authority is c.Authority.REFEREE and game.waiting_for_referee
    if not answering_a_call:
        guards.require_host(game, command)
    if game.held and game.waiting_for_referee:
        return [e.RefereeAnswered()]
    return controls.resume(game, context)


def offer_rematch(game: Game, command: c.OfferRematch, context: Context) -> list[Event]:
    guards.require_host(game, command)
    guards.require_status(game, Status.FINISHED, Status.ABANDONED)
    return [] if game.rematch else [e.RematchOffered(command.game, command.code)]


def full(game: Game) -> Refusal:
    rules = game.rules
    return Refusal("game_full", f"{rules.title} seats {rules.max_players} players at most.")


def _require_room(game: Game, player: PlayerId) -> None:
    most = game.rules.max_players
    # Those who left keep their seats, so people coming and going must not add them for ever.
    if len(game.active) >= most or (player not in game.seats and len(game.seats) >= 2 * most):
        raise full(game)
