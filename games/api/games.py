"""Creating, finding and reading games."""

from typing import Annotated, Any, Literal
from uuid import UUID

from django.http import HttpRequest
from msgspec import Meta, Struct

from accounts.players import Named, names_of
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import MAX_INTEGER
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body, Query
from common.http.throttles import Throttle, address_of
from eventlog.errors import Forbidden, Invalid, NotFound
from eventlog.events import Time
from games import access, directory, hosting, play, showing
from games.api import acting, examples
from games.models import Attendance, Listing
from games.rules import commands as c
from games.rules.kinds import KINDS
from games.rules.settings import ChosenSettings, Settings
from games.rules.shapes import GameView, RoundView
from games.rules.state import Status

KindName: Any = Literal[tuple(KINDS)]

_wrong_codes_by_player = Throttle(10)
# A new guest costs nothing, so the address is counted too, with room for a hall's typing.
_wrong_codes_by_address = Throttle(200)


class NewGame(Body):
    kind: KindName
    deck: Annotated[UUID | None, Meta(description="The starter deck by default.")] = None
    decks: Annotated[list[UUID], Meta(max_length=20, description="To mix several.")] = []
    settings: ChosenSettings | None = None
    ranked: Annotated[bool, Meta(description="False keeps it off the leaderboards.")] = True


class JoinCode(Body):
    code: Annotated[str, Meta(max_length=20, examples=["KQ7M2X"])]


class AtVersion(Query):
    version: Annotated[int, Meta(ge=1, le=MAX_INTEGER, description="As it stood then.")] | None = (
        None
    )


class MyGamesQuery(Paged):
    status: Status | None = None


class GameSummary(Struct):
    id: UUID
    kind: str
    code: str
    status: Status
    created: Time
    players: list[Named]
    winners: list[UUID]
    score: Annotated[int, Meta(description="The caller's.")]


class KindView(Struct):
    """A game that can be played here."""

    name: str
    title: str
    min_players: int
    max_players: int
    prompts: int
    answers_per_prompt: int
    answers_can_be_challenged: bool
    defaults: Settings


class Kinds(Endpoint):
    @operation("list_kinds")
    def get(self, request: HttpRequest, query: Paged) -> Page[KindView]:
        """The kinds of game, with their limits and default settings."""
        kinds = [
            KindView(*(getattr(k, f) for f in KindView.__struct_fields__)) for k in KINDS.values()
        ]
        return page_of(request, query, kinds)


class Games(Endpoint):
    @operation(
        "create_game",
        status=201,
        examples={"In the lobby": examples.lobby},
        sample={"kind": "double_ditto", "settings": {"rounds": 4}},
    )
    def post(self, caller: Caller, once: Once, body: NewGame) -> GameView:
        """Create a game. The caller is its host, in the first seat."""
        if body.deck and body.decks:
            raise Invalid("decks", "Give deck or decks, not both.")
        kind, decks = KINDS[body.kind], [body.deck] if body.deck else body.decks
        settings = kind.settings(body.settings or ChosenSettings())

        def create() -> UUID:
            return hosting.create(
                kind, settings, decks, [caller.id], by=caller.id, ranked=body.ranked
            ).id

        return acting.reply(play.load(once.make(UUID, create)), caller)


class Join(Endpoint):
    @operation("join_game", confined=True)
    def post(self, request: HttpRequest, caller: Caller, once: Once, body: JoinCode) -> GameView:
        """Join a game by its code, in any letter case. Joining twice is harmless."""
        guesses = {_wrong_codes_by_player: caller.id, _wrong_codes_by_address: address_of(request)}
        for throttle, key in guesses.items():
            throttle.check(key)
        game = directory.game_with(body.code)
        if game is None:
            for throttle, key in guesses.items():
                throttle.count(key)
            raise NotFound("game")
        if caller.confined_to and not access.is_seated(play.load(game), caller):
            raise Forbidden("confined_token", "This token acts only in its league or game.")
        once.do(lambda: play.perform(game, c.Join(by=caller.id)))
        return acting.reply(play.load(game), caller)


class OneGame(Endpoint):
    @operation("get_game", confined=True, examples={"In review": examples.review})
    def get(self, caller: Caller | None, game: UUID, query: AtVersion) -> GameView:
        """The game, now or at an earlier version.

        A casual game is read by its players. A tournament's is public, but until every table of
        its round has ended, outsiders see only its phase, clock and scores.
        """
        loaded = play.load(game)
        viewer = access.viewer(loaded, caller)
        if query.version:
            return showing.past_view(loaded, query.version, viewer)
        return showing.game_view(loaded, viewer)


class OneRound(Endpoint):
    @operation("get_round", confined=True)
    def get(self, caller: Caller | None, game: UUID, round: int) -> RoundView:
        """Any round of a game so far."""
        loaded = play.load(game)
        return showing.round_view(loaded, round, access.viewer(loaded, caller))


class MyGames(Endpoint):
    @operation("list_my_games", confined=True)
    def get(self, request: HttpRequest, caller: Caller, query: MyGamesQuery) -> Page[GameSummary]:
        """My games, newest first. A token from a link lists those of its league or game."""
        mine = Attendance.objects.filter(player_id=caller.id).select_related("game")
        if query.status:
            mine = mine.filter(game__status=query.status)
        if caller.confined_to:
            mine = mine.filter(game_id__in=access.games_within_reach(caller))
        newest_first = mine.order_by("-game__created", "-id")
        return page_of(
            request, query, newest_first, lambda page: [_summary(a.game, caller) for a in page]
        )


def _summary(listing: Listing, caller: Caller) -> GameSummary:
    game = play.load(listing.id).state
    names = names_of(game.seats)
    return GameSummary(
        id=listing.id,
        kind=game.kind,
        code=game.code,
        status=game.status,
        created=listing.created,
        players=[Named(player, names[player]) for player in game.seats],
        winners=[p.player for p in game.result.placings if p.place == 1] if game.result else [],
        score=game.scores.get(caller.id, 0),
    )
