"""The host's way back at a table. A room's routes take the same bodies."""

from collections.abc import Callable
from typing import Annotated, Any
from uuid import UUID

from django.http import HttpRequest
from msgspec import UNSET, Meta, Struct, UnsetType

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.gateway import arrival_of
from common.http.idempotency import Once
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body, given
from games import access, masks, play, skips
from games.api import replies
from games.api.replies import Reply
from games.api.rounds import AnswerText
from games.rules import repairs
from games.rules.context import SaveSheet
from games.rules.cycle import S
from games.rules.settings import ChosenPoints, Seconds, StopSeconds


class MoreTime(Body):
    seconds: Annotated[
        int, Meta(ge=1, le=14 * 24 * 3600, description="Up to 600 on a clock.", examples=[30])
    ]


class PaperSheet(Body):
    answers: Annotated[list[AnswerText], Meta(max_length=100, examples=[["brie", "feta"]])]


class CardsToCome(Body):
    read_seconds: Annotated[int, Meta(ge=0, le=30)] | UnsetType = UNSET
    write_seconds: Seconds | UnsetType = UNSET
    vote_seconds: Seconds | UnsetType = UNSET
    alliteration: bool | UnsetType = UNSET
    ten_second_rule: bool | UnsetType = UNSET
    stop_seconds: StopSeconds | UnsetType = UNSET
    points: ChosenPoints | UnsetType = UNSET

    def changes(self) -> dict[str, Any]:
        return given(self) | ({} if self.points is UNSET else {"points": self.points.filled_in()})


class GameChange(CardsToCome):
    """What is left out stays as it is."""

    draw_seconds: Annotated[int, Meta(ge=0, le=600)] | UnsetType = UNSET
    review_seconds: Seconds | UnsetType | None = UNSET


class RemovedPlayer(Struct):
    id: UUID
    name: str


def removed_from(
    request: HttpRequest, query: Paged, state: S, named: Callable[[S, list[UUID]], dict[UUID, str]]
) -> Page[RemovedPlayer]:
    def show(page: list[UUID]) -> list[RemovedPlayer]:
        names = named(state, page)
        return [RemovedPlayer(player, names[player]) for player in page]

    return page_of(request, query, sorted(state.removed), show)


class Extend(Endpoint):
    @operation("extend_round", needs=access.PLAY, confined=True, races_clock=True)
    def post(self, caller: Caller, once: Once, game: UUID, round: int, body: MoreTime) -> Reply:
        """Add time to the clock that is running. For the host; in a tournament, the staff."""
        return replies.as_host(game, caller, once, repairs.extend, round, body.seconds)


class Skip(Endpoint):
    @operation("skip_round", needs=access.PLAY, confined=True)
    def post(self, caller: Caller, once: Once, game: UUID, round: int) -> Reply:
        """Throw away the card or letter that is being written, with its sheets, to draw another.

        For the host. In a tournament it is for the staff, and every table of the round skips it.
        """
        authority = access.authority(play.load(game), caller)
        once.do(lambda: skips.at_table(game, round, caller.id, authority))
        return replies.deferred(play.load(game), caller)


class PaperSheets(Endpoint):
    @operation("type_in_sheet", needs=access.PLAY, confined=True, races_clock=True)
    def put(
        self,
        request: HttpRequest,
        caller: Caller,
        once: Once,
        game: UUID,
        round: int,
        player: UUID,
        body: PaperSheet,
    ) -> Reply:
        """Type in a player's paper sheet, while the round is being written or is paused there.

        For the host, which makes the game unranked; in a tournament, for the staff.
        """
        sheet = SaveSheet(player, round, tuple(body.answers), arrival_of(request))
        return replies.as_host(game, caller, once, repairs.type_sheet, sheet)


class Removed(Endpoint):
    @operation("list_removed_players", needs=access.SEE, confined=True)
    def get(
        self, request: HttpRequest, caller: Caller | None, game: UUID, query: Paged
    ) -> Page[RemovedPlayer]:
        """Those who are kept out, also of the lobby."""
        return removed_from(request, query, play.load(game).state, masks.names)


class Readmit(Endpoint):
    @operation("readmit_player", needs=access.PLAY, confined=True)
    def post(self, caller: Caller, once: Once, game: UUID, player: UUID) -> Reply:
        """Give a removed player their seat and points again. In the lobby, they can join again."""
        return replies.as_host(game, caller, once, repairs.readmit, player)
