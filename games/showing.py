"""Views of a game, with the names and text that the log leaves out filled in."""

from accounts.players import names_of
from eventlog import clock, store
from eventlog.errors import NotFound
from eventlog.store import Loaded
from games import play, sheets
from games.rules import view
from games.rules.context import Sheets
from games.rules.secrecy import Viewer
from games.rules.shapes import GameView, RoundView
from games.rules.state import Game


def game_view(game: Loaded[Game], viewer: Viewer) -> GameView:
    return _view(game, viewer, _sheets_in_hand(game))


def past_view(game: Loaded[Game], version: int, viewer: Viewer) -> GameView:
    if version > game.version:
        raise NotFound("version of this game")
    past = store.replay(play.GAME, game.id, until=version)
    # A draft is overwritten, so only what had been submitted by then is known.
    saved = _sheets_in_hand(past).items()
    return _view(past, viewer, {p: sheet for p, sheet in saved if p in past.state.round.submitted})


def round_view(game: Loaded[Game], number: int, viewer: Viewer) -> RoundView:
    round = game.state.round_numbered(number)
    return view.round_view(game.state, round, viewer, sheets.of_round(game.id, number))


def _sheets_in_hand(game: Loaded[Game]) -> Sheets:
    drawn = game.state.rounds and game.state.round.cards
    return sheets.of_round(game.id, game.state.round.number) if drawn else {}


def _view(game: Loaded[Game], viewer: Viewer, saved: Sheets) -> GameView:
    return view.view(
        game.state,
        viewer,
        id=game.id,
        version=game.version,
        now=clock.now(),
        names=names_of(game.state.seats),
        sheets=saved,
    )
