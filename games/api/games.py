"""Creating, finding and reading games."""

from functools import cache, lru_cache, partial
from typing import Annotated, Any, Literal
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from accounts import scopes
from accounts.players import Named
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import MAX_INTEGER, Name
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body, Query
from decks.models import LANGUAGE_TAG
from eventlog.errors import Forbidden, Invalid
from eventlog.events import Time
from eventlog.store import Loaded, replay
from games import access, codes, hosting, masks, play, showing
from games.api import examples, replies
from games.api.replies import Reply
from games.models import Attendance, Listing
from games.rules import table, view
from games.rules.kinds import KINDS
from games.rules.settings import ChosenSettings, Settings
from games.rules.shapes import GameView, RoundView
from games.rules.state import Game, Status

KindName: Any = Literal[tuple(KINDS)]


class WhatToPlay(Body):
    kind: KindName
    deck: Annotated[UUID | None, Meta(description="The starter deck by default.")] = None
    decks: Annotated[list[UUID], Meta(max_length=20, description="To mix several.")] = []
    cards: Annotated[
        Annotated[list[Annotated[str, Meta(max_length=300)]], Meta(max_length=200)] | None,
        Meta(description="My own prompts or categories, in place of a deck. Unranked."),
    ] = None
    language: Annotated[
        str, Meta(pattern=LANGUAGE_TAG.replace(r"\Z", "$"), description="Of my own cards.")
    ] = "en"

    def chosen_decks(self) -> list[UUID]:
        if self.deck and self.decks:
            raise Invalid("decks", _("Give deck or decks, not both."))
        return [self.deck] if self.deck else self.decks


class NewGame(WhatToPlay):
    settings: ChosenSettings | None = None
    ranked: Annotated[bool, Meta(description="False keeps it off the leaderboards.")] = True
    draft: Annotated[
        bool, Meta(description="Try the deck as it is being edited. For its editors; unranked.")
    ] = False


class JoinCode(Body):
    code: Annotated[str, Meta(max_length=20, examples=["KQ7M2X"])]
    name: Annotated[Name | None, Meta(description="My new name, if I get in.")] = None

    def require_allowed(self, caller: Caller, within_reach: bool) -> None:
        if not within_reach:
            raise Forbidden("confined_token", _("This token acts only in its league or game."))
        if caller.confined_to and self.name is not None:
            raise Forbidden("confined_token", _("A link cannot change its player's name."))


class AtVersion(Query):
    version: Annotated[int, Meta(ge=1, le=MAX_INTEGER, description="As it stood then.")] | None = (
        None
    )


class MyGamesQuery(Paged):
    status: Status | None = None
    playing: Annotated[bool, Meta(description="Only those not over, and that I have not left.")] = (
        False
    )


class GameSummary(Struct):
    id: UUID
    kind: str
    code: str
    status: Status
    created: Time
    players: list[Named]
    winners: list[UUID]
    score: Annotated[int, Meta(description="The caller's.")]
    active: Annotated[bool, Meta(description="False once the caller has left or been removed.")]
    removed: bool
    can_rejoin: bool


class KindView(Struct):
    """A game that can be played here."""

    name: str
    title: str
    min_players: int
    max_players: int
    prompts: int
    list_sizes: Annotated[tuple[int, int] | None, Meta(description="Fewest and most prompts.")]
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
        kind, decks = KINDS[body.kind], body.chosen_decks()
        if body.draft and not decks:
            raise Invalid("deck", _("Choose the deck whose draft you want to try."))

        def create() -> UUID:
            hosting.require_room_for_another(caller.id)
            source = hosting.source_for(
                kind, decks, body.cards, body.language, caller, draft=body.draft
            )
            settings = kind.settings(body.settings or ChosenSettings(), source.language)
            game = hosting.create(
                kind, settings, decks, [caller.id], by=caller.id, ranked=body.ranked, source=source
            )
            masks.require_polite(game.state, caller.id)
            return game.id

        return replies.reply(play.load(once.make(UUID, create)), caller)


class Join(Endpoint):
    @operation("join_game", confined=True)
    def post(self, request: HttpRequest, caller: Caller, once: Once, body: JoinCode) -> Reply:
        """Join a game by its code, in any letter case. Joining twice is harmless."""
        game = play.load(codes.find(request, caller, body.code, "game"))
        body.require_allowed(caller, access.reaches(game, caller))
        once.do(lambda: hosting.join(play.lock(game.id), caller, body.name))
        return replies.deferred(play.load(game.id), caller)


class OneGame(Endpoint):
    @operation("get_game", needs=access.SEE, confined=True, examples={"In review": examples.review})
    def get(self, caller: Caller | None, game: UUID, query: AtVersion) -> GameView:
        """The game, now or at an earlier version.

        A casual game is read by its players. A tournament's is public, but until every table of
        its round has ended, outsiders see only its phase, clock and scores.
        """
        loaded = play.caught_up(play.load(game))
        viewer = access.viewer(loaded, caller)
        if query.version:
            return showing.past_view(loaded, query.version, viewer)
        return showing.game_view(loaded, viewer)


class OneRound(Endpoint):
    @operation("get_round", needs=access.SEE, confined=True)
    def get(self, caller: Caller | None, game: UUID, round: int) -> RoundView:
        """Any round of a game so far."""
        loaded = play.load(game)
        return showing.round_view(loaded, round, access.viewer(loaded, caller))


class MyGames(Endpoint):
    @operation("list_my_games", confined=True)
    def get(self, request: HttpRequest, caller: Caller, query: MyGamesQuery) -> Page[GameSummary]:
        """My games, newest first. A token from a link lists those of its league or game."""
        mine = Attendance.objects.filter(
            player_id=caller.id, game__aggregate="game"
        ).select_related("game")
        if query.status:
            mine = mine.filter(game__status=query.status)
        if caller.confined_to:
            theirs = map(_as_created, mine.values_list("game_id", flat=True))
            mine = mine.filter(game_id__in=[g.id for g in theirs if access.reaches(g, caller)])
        if query.playing:
            unended = mine.exclude(game__status__in=[Status.FINISHED, Status.ABANDONED])
            games = [play.load(id) for id in unended.values_list("game_id", flat=True)]
            mine = mine.filter(game_id__in=[g.id for g in games if caller.id in g.state.active])
        if closed := _closed_heats(mine, caller):
            mine = mine.exclude(game__heat__in=closed)
        newest_first = mine.order_by("-game__created", "-id")
        return page_of(
            request, query, newest_first, lambda page: [_summary(a.game, caller) for a in page]
        )


@lru_cache(maxsize=20_000)
def _as_created(game: UUID) -> Loaded[Game]:
    """A game's first event gives its league."""
    return replay(play.GAME, game, until=1)


def _closed_heats(seats: QuerySet[Attendance], caller: Caller) -> list[UUID]:
    """Of private leagues that the player is no longer in."""
    tables = seats.filter(game__heat__isnull=False).values_list("game__heat", "game_id")
    may_read = cache(partial(scopes.may_read, caller))
    return [heat for heat, game in tables if heat and not may_read(_as_created(game).state.scope)]


def _summary(listing: Listing, caller: Caller) -> GameSummary:
    game = play.load(listing.id).state
    names = masks.names(game, game.seats)
    return GameSummary(
        id=listing.id,
        kind=game.kind,
        code=game.code,
        status=game.status,
        created=listing.created,
        players=[Named(player, names[player]) for player in game.seats],
        winners=view.winners(game),
        score=game.scores.get(caller.id, 0),
        active=caller.id in game.active,
        removed=caller.id in game.removed,
        can_rejoin=caller.id in game.seats and table.can_rejoin(game, caller.id),
    )
