"""Views of a game, with the names and text that the log leaves out filled in."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import cache

from accounts import scopes, tokens
from common.http.callers import Caller
from common.http.updates import Updates
from eventlog import clock, notes, store
from eventlog.errors import NotFound
from eventlog.store import Loaded
from games import access, advice, judge, masks, own_cards, play, sheets
from games.rules import view
from games.rules.context import Sheets
from games.rules.pieces import Card
from games.rules.secrecy import MASK, Viewer
from games.rules.shapes import GameView, RoundView
from games.rules.state import Game, Round, Status
from matching import DoubtReason


def game_view(game: Loaded[Game], viewer: Viewer) -> GameView:
    return _views(game, [viewer], _sheets_in_hand(game))[0]


def past_view(game: Loaded[Game], version: int, viewer: Viewer) -> GameView:
    if version > game.version:
        raise NotFound("version of this game")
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
    reason = notes.texts([state.last_ruling])[state.last_ruling] if state.last_ruling else None
    return view.views(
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


def _current(game: Loaded[Game], callers: Sequence[Caller | None]) -> list[GameView | None]:
    working = tokens.still_working(caller.token for caller in callers if caller)
    readers = scopes.readers_among(callers, game.state.scope)

    def viewer(caller: Caller | None) -> Viewer | None:
        if (caller and caller.token not in working) or not (
            caller in readers or access.has_seat_link(game, caller)
        ):
            return None
        with suppress(NotFound):  # they have left its lobby
            return access.viewer(game, caller)
        return None

    viewers = [viewer(caller) for caller in callers]
    views = iter(_views(game, [each for each in viewers if each], _sheets_in_hand(game)))
    return [next(views) if each else None for each in viewers]


def _wording(game: Game, round: Round) -> view.Wording:
    @cache
    def prompts() -> dict[Card, Card]:
        return dict(zip(round.cards, own_cards.filled_in(round.cards), strict=True))

    def doubt(card: Card, text: str) -> DoubtReason | None:
        if not game.rules.answers_can_be_challenged:
            return None
        ids = () if game.own_cards else tuple(each.id for each in round.cards)
        in_force = advice.lately_on_cards(game.scope, game.heat, game.language, ids) if ids else {}
        return judge.doubt(text, game.language, in_force.get(card.id, ()))

    return view.Wording(lambda card: prompts()[card].text, masks.for_texts(game), doubt)


def _turning_point(game: Loaded[Game]) -> Hashable:
    """All but who has handed in or is ready."""
    state = game.state
    if state.status is not Status.PLAYING:
        return game.version
    round = state.round
    disputes = len(round.dittos), len(round.challenges), len(round.open_challenges)
    return round.number, round.phase, round.deadline, round.leader, *disputes, *state.active


UPDATES = Updates(
    "game", play.GAME, _current, turning_point=_turning_point, is_fleeting=lambda game: game.judging
)
