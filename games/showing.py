"""Views of a game, with the names and text that the log leaves out filled in."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from accounts import scopes
from common.http.encoding import EncodedParts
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
from live.shared_views import SharedViews


class _Made(NamedTuple):
    views: view.Views
    parts: EncodedParts


_games = SharedViews[_Made](streams=600)
_rounds = SharedViews[view.RoundViews](streams=200)


def game_view(game: Loaded[Game], viewer: Viewer) -> GameView:
    """For a reply, and good only for encoding."""
    views, parts = _shared(game)
    shown = views.shown_to(viewer, _unrevealed(game, [viewer]), clock.now())
    if views.round and shown.round:
        shown.round = parts.put_into(shown.round, views.round.shared_by(viewer))
    return parts.put_into(shown, views.shared)


def game_views(game: Loaded[Game], viewers: Sequence[Viewer]) -> list[GameView]:
    views, unrevealed, now = _shared(game).views, _unrevealed(game, viewers), clock.now()
    return [views.shown_to(viewer, unrevealed, now) for viewer in viewers]


def past_view(game: Loaded[Game], version: int, viewer: Viewer) -> GameView:
    if version > game.version:
        raise NotFound(_("There is no such version of this game."))
    past = store.replay(play.GAME, game.id, until=version)
    rounds = past.state.rounds
    # A draft is overwritten, so only what had been submitted by then is known.
    submitted = sheets.of_round(past.id, len(rounds), rounds[-1].submitted) if rounds else {}
    return _Facts.of(past.state).views(past, submitted).shown_to(viewer, submitted, clock.now())


def round_view(game: Loaded[Game], number: int, viewer: Viewer) -> RoundView:
    state, round = game.state, game.state.round_numbered(number)
    cards = own_cards.filled_in(round.cards)
    mask = masks.for_texts(state) if round.revealed else None

    def make() -> view.RoundViews:
        wording = _wording(state, round, cards, mask)
        return view.RoundViews(state, round, _revealed(game, round), wording)

    views = _rounds.of(game, (number, cards, mask), make)
    return views.shown_to(viewer, {} if round.revealed else _unrevealed(game, [viewer]))


class _Facts(NamedTuple):
    """All that a view shows and that can change with no event. Erasing an answer is an event."""

    names: dict[UUID, str]
    cards: tuple[Card, ...]
    last_ruling: str | None
    league_filter: bool
    mask: masks.Mask | None  # None while there is nothing to mask

    @classmethod
    def of(cls, game: Game) -> "_Facts":
        mask = masks.for_texts(game)
        reason = notes.text(game.last_ruling) if game.last_ruling else None
        return cls(
            masks.names(game, game.seats),
            own_cards.filled_in(game.round.cards) if game.rounds else (),
            MASK if reason and mask(reason) else reason,
            scopes.has_family_filter(game.scope or game.deck_scope),
            mask if game.rounds and game.round.revealed else None,
        )

    def views(self, game: Loaded[Game], saved: Sheets) -> view.Views:
        state = game.state
        wording = _wording(state, state.round, self.cards, self.mask) if state.rounds else None
        return view.Views(
            state,
            id=game.id,
            version=game.version,
            now=clock.now(),
            names=self.names,
            sheets=saved,
            wording=wording or view.Wording(),
            last_ruling=self.last_ruling,
            league_filter=self.league_filter,
        )


def _shared(game: Loaded[Game]) -> _Made:
    facts = _Facts.of(game.state)

    def make() -> _Made:
        revealed = _revealed(game, game.state.round) if game.state.rounds else {}
        return _Made(facts.views(game, revealed), EncodedParts())

    return _games.of(game, facts, make)


def _revealed(game: Loaded[Game], round: Round) -> Sheets:
    return sheets.of_round(game.id, round.number) if round.revealed else {}


def _unrevealed(game: Loaded[Game], viewers: Sequence[Viewer]) -> Sheets:
    """These viewers' own, in the round in hand."""
    round = game.state.round if game.state.rounds else None
    if not (round and round.cards) or round.revealed:
        return {}
    return sheets.of_round(game.id, round.number, {each.player for each in viewers if each.player})


def _wording(
    game: Game, round: Round, cards: Sequence[Card], mask: masks.Mask | None
) -> view.Wording:
    prompts = {card: filled.text for card, filled in zip(round.cards, cards, strict=True)}
    doubt = partial(advice.doubt, game, round.cards)
    return view.Wording(prompts.__getitem__, mask or (lambda text: False), doubt)
