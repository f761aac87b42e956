"""Views of a game, with the names and text that the log leaves out filled in."""

from collections.abc import Sequence
from functools import cache, partial

from django.utils.translation import gettext as _
from msgspec.structs import replace

from accounts import scopes
from eventlog import clock, notes, store
from eventlog.errors import NotFound
from eventlog.store import Loaded
from games import advice, masks, own_cards, play, sheets
from games.rules import view
from games.rules.context import Sheets
from games.rules.pieces import Card
from games.rules.round_state import Round
from games.rules.secrecy import MASK, Viewer
from games.rules.shapes import GameView, RoundView
from games.rules.state import Game


def game_view(game: Loaded[Game], viewer: Viewer) -> GameView:
    return game_views(game, [viewer])[0]


def game_views(game: Loaded[Game], viewers: Sequence[Viewer]) -> list[GameView]:
    return _views(game, viewers, _sheets_in_hand(game))


def past_view(game: Loaded[Game], version: int, viewer: Viewer) -> GameView:
    if version > game.version:
        raise NotFound(_("There is no such version of this game."))
    past = store.replay(play.GAME, game.id, until=version)
    # A draft is overwritten, so only what had been submitted by then is known.
    saved = _sheets_in_hand(past).items()
    submitted = {p: sheet for p, sheet in saved if p in past.state.round.submitted}
    return _views(past, [viewer], submitted)[0]


def round_view(game: Loaded[Game], number: int, viewer: Viewer) -> RoundView:
    round = game.state.round_numbered(number)
    written = sheets.of_round(game.id, number)
    return view.round_view(game.state, round, viewer, written, _wording(game.state, round))


def _sheets_in_hand(game: Loaded[Game]) -> Sheets:
    drawn = game.state.rounds and game.state.round.cards
    return sheets.of_round(game.id, game.state.round.number) if drawn else {}


def _views(game: Loaded[Game], viewers: Sequence[Viewer], saved: Sheets) -> list[GameView]:
    state, now, names = game.state, clock.now(), masks.names(game.state, game.state.seats)
    wording = _wording(state, state.round) if state.rounds else view.Wording()
    reason = notes.text(state.last_ruling) if state.last_ruling else None
    shown = view.views(
        state,
        viewers,
        id=game.id,
        version=game.version,
        now=now,
        names=names,
        sheets=saved,
        wording=wording,
        last_ruling=MASK if reason and wording.is_masked(reason) else reason,
    )
    if scopes.has_family_filter(state.scope or state.deck_scope):
        return [replace(each, league_filter=True) for each in shown]
    return shown


def _wording(game: Game, round: Round) -> view.Wording:
    @cache
    def prompts() -> dict[Card, Card]:
        return dict(zip(round.cards, own_cards.filled_in(round.cards), strict=True))

    doubt = partial(advice.doubt, game, round.cards)
    return view.Wording(lambda card: prompts()[card].text, masks.for_texts(game), doubt)
