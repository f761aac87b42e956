"""Who sits at the table, and starting, stopping and ending the game."""

from collections.abc import Callable, Sequence
from functools import wraps
from uuid import UUID

from eventlog.errors import Forbidden, Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from eventlog.translation import ngettext
from games.rules import controls, guards
from games.rules import events as e
from games.rules.context import Authority, Context
from games.rules.cycle import Args, Move
from games.rules.pieces import Deal, PlayerId
from games.rules.settings import ChosenSettings
from games.rules.state import Game, Status

_TAKEOVER_SECONDS = 30


def _for_the_host(control: Move[Game, Context, *Args]) -> Move[Game, Context, *Args]:
    @wraps(control)
    def guarded(game: Game, context: Context, *args: *Args) -> Sequence[Event]:
        guards.require_host(game, context)
        return control(game, context, *args)

    return guarded


pause = _for_the_host(controls.pause)
abandon = _for_the_host(controls.abandon)
remove = _for_the_host(controls.remove)
hand_over = _for_the_host(controls.hand_over)
issue_seat_link = _for_the_host(controls.issue_seat_link)


def join(game: Game, context: Context, by_earlier_link: bool = False) -> list[Event]:
    """Joining twice is harmless. Someone who left comes back as a late arrival, to their seat.

    An earlier link is a seat link to a game that this is a rematch of.
    """
    unranking = [e.GameUnranked()] if by_earlier_link and game.for_ranking else []
    if context.by in game.active:
        return [*unranking] if game.status is Status.LOBBY else []
    if context.by in game.removed:
        raise Forbidden("removed", _("You were removed from this game."))
    if game.ended or not game.settings.late_join:
        guards.require_lobby(game)
    _require_room(game, context.by)
    return [e.PlayerJoined(context.by, first_round=len(game.rounds) + 1, bot=False), *unranking]


def can_rejoin(game: Game, player: PlayerId) -> bool:
    """Whether `join` would give someone who has left their seat back."""
    is_open = game.settings.late_join and not game.ended
    has_room = len(game.active) < game.rules.max_players
    return is_open and has_room and not (game.seats[player].active or player in game.removed)


def change_settings(game: Game, context: Context, chosen: ChosenSettings) -> list[Event]:
    guards.require_host(game, context)
    guards.require_lobby(game)
    settings = game.rules.settings(chosen, game.language)
    game.rules.check_own_cards(len(game.own_cards), settings)
    return [] if settings == game.settings else [e.SettingsChanged(settings)]


def add_bot(game: Game, context: Context, bot: PlayerId) -> list[Event]:
    guards.require_host(game, context)
    guards.require_lobby(game)
    _require_room(game, bot)
    return [e.PlayerJoined(bot, first_round=1, bot=True)]


def claim_takeover(game: Game, context: Context) -> list[Event]:
    """Only where the table is stuck without its host, or has already stopped waiting for them."""
    claimed = controls.claim_takeover(game, context, _TAKEOVER_SECONDS)
    if claimed and game.status is Status.PLAYING and game.host in game.attentive:
        raise Refusal("host_is_playing", _("The host is still playing."))
    return claimed


def drop_takeover(game: Game, context: Context) -> list[Event]:
    if not (game.takeover and game.takeover.by == context.by):
        guards.require_host(game, context)
    return controls.drop_takeover(game, context)


def start(game: Game, context: Context, deal: Callable[[Game], Deal]) -> list[Event]:
    guards.require_host(game, context)
    may = controls.may_start(game, len(game.seats), game.rules.min_players)
    return [e.GameStarted(game.rounds_total, deal(game))] if may else []


def call_referee(game: Game, context: Context, note: UUID | None = None) -> list[Event]:
    guards.require_playing(game, context.by)
    if not game.in_tournament:
        raise Refusal("no_referee", _("Only a tournament has referees."))
    guards.require_status(game, Status.PLAYING)
    game.require_clocks()
    if context.by in game.referee_calls:
        raise Refusal("limit_reached", _("A player may call a referee once a game."))
    return [e.RefereeCalled(context.by, note), e.GamePaused(context.now)]


def resume(game: Game, context: Context) -> list[Event]:
    answering_a_call = context.authority is Authority.REFEREE and game.waiting_for_referee
    if not answering_a_call:
        guards.require_host(game, context)
    if game.held and game.waiting_for_referee:
        return [e.RefereeAnswered()]
    return controls.resume(game, context)


def offer_rematch(game: Game, context: Context, id: UUID, code: str) -> list[Event]:
    guards.require_host(game, context)
    guards.require_status(game, Status.FINISHED, Status.ABANDONED)
    return [] if game.rematch else [e.RematchOffered(id, code)]


def full(game: Game) -> Refusal:
    rules = game.rules
    return Refusal(
        "game_full",
        ngettext(
            "%(game)s seats %(most)s player at most.",
            "%(game)s seats %(most)s players at most.",
            rules.max_players,
        )
        % {"game": rules.title, "most": rules.max_players},
    )


def _require_room(game: Game, player: PlayerId) -> None:
    most = game.rules.max_players
    # Those who left keep their seats, so people coming and going must not add them for ever.
    if len(game.active) >= most or (player not in game.seats and len(game.seats) >= 2 * most):
        raise full(game)
