"""Jokers, bonuses and penalties, and scores from paper."""

from functools import partial
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from msgspec import Meta, Struct

from accounts.players import Named, names_of
from common.http import gate
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body
from leagues.adjustments import Adjustment, reasons_of
from leagues.api.adjustments import NewAdjustment
from leagues.api.fields import WithAnyReason
from tournaments import access, extras
from tournaments.aggregate import state_of
from tournaments.records import record_in
from tournaments.rounds import record_and_reseed
from tournaments.rules.events import PointsAdjusted
from tournaments.rules.extras import take_back_adjustment


class WhoseJoker(Body):
    player: Annotated[UUID | None, Meta(description="An organizer may act for an entrant.")] = None


class JokerView(Struct):
    player: UUID
    round: Annotated[int | None, Meta(description="Null while it is in hand.")]


class NewPaperScore(WithAnyReason, kw_only=True):
    score: Annotated[float, Meta(ge=0, le=100_000, description="Before any multiplier or joker.")]


class PaperScore(Struct):
    player: Named
    score: float


class PaperScores(Struct):
    scores: list[PaperScore]


class Joker(Endpoint):
    @operation("play_joker", needs=access.TAKE_PART, confined=True)
    def post(
        self, caller: Caller, once: Once, tournament: UUID, round: int, body: WhoseJoker
    ) -> JokerView:
        """Double my points in a round that has not started. Until then, the joker can be moved."""
        return _set_joker(caller, once, tournament, round, body, on=True)

    @operation("take_back_joker", needs=access.TAKE_PART, confined=True)
    def delete(
        self, caller: Caller, once: Once, tournament: UUID, round: int, body: WhoseJoker
    ) -> JokerView:
        """Take my joker off a round that has not started."""
        return _set_joker(caller, once, tournament, round, body, on=False)


class Adjustments(Endpoint):
    @operation("list_adjustments", needs=access.SEE)
    def get(self, request: HttpRequest, tournament: UUID, query: Paged) -> Page[Adjustment]:
        """A tournament's bonuses and penalties, oldest first."""
        given = (state := state_of(tournament)).adjustments
        reasons = reasons_of(state.scope, (one.note for one in given))
        shown = [Adjustment(one.id, one.player, one.points, reasons[one.note]) for one in given]
        return page_of(request, query, shown)

    @operation("adjust_points", needs=access.ORGANIZE, status=201)
    def post(self, caller: Caller, once: Once, tournament: UUID, body: NewAdjustment) -> Adjustment:
        """Give an entrant a bonus or a penalty."""
        adjust = partial(
            extras.adjust, tournament, caller.id, body.player, body.points, body.reason
        )
        made = once.make(PointsAdjusted, adjust)
        return Adjustment(made.id, made.player, made.points, body.reason.strip())


class OneAdjustment(Endpoint):
    @operation("take_back_adjustment", needs=access.ORGANIZE)
    def delete(self, caller: Caller, once: Once, tournament: UUID, adjustment: UUID) -> None:
        """Take back a bonus or a penalty."""
        once.do(lambda: record_and_reseed(tournament, caller.id, take_back_adjustment, adjustment))


class Scores(Endpoint):
    @operation("list_paper_scores", needs=access.SEE)
    def get(self, tournament: UUID, round: int) -> PaperScores:
        """The scores that were typed in for a round that is one room."""
        return _scores(tournament, round)


class OneScore(Endpoint):
    @operation("enter_paper_score", needs=access.ORGANIZE)
    def put(
        self,
        caller: Caller,
        once: Once,
        tournament: UUID,
        round: int,
        player: UUID,
        body: NewPaperScore,
    ) -> PaperScores:
        """Type in an entrant's score for a round that is one room, in place of any it gives them.

        It counts in the standings once the room has ended, and on no leaderboard.
        """
        entered = round, player, body.score, body.reason
        once.do(lambda: extras.enter_score(tournament, caller.id, *entered))
        return _scores(tournament, round)

    @operation("take_back_paper_score", needs=access.ORGANIZE)
    def delete(
        self, caller: Caller, once: Once, tournament: UUID, round: int, player: UUID
    ) -> PaperScores:
        """Take back a score that was typed in."""
        once.do(lambda: extras.enter_score(tournament, caller.id, round, player, None, None))
        return _scores(tournament, round)


def _set_joker(
    caller: Caller, once: Once, tournament: UUID, round: int, body: WhoseJoker, *, on: bool
) -> JokerView:
    player = body.player or caller.id
    gate.admit(caller, access.to_act_for(player), tournament)
    once.do(lambda: extras.set_joker(tournament, caller.id, player, round, on=on))
    state = state_of(tournament)
    entrant = record_in(state, player)
    return JokerView(entrant, state.joker_of(entrant))


def _scores(tournament: UUID, round: int) -> PaperScores:
    state = state_of(tournament)
    scores = state.round(round).paper_scores
    names = names_of(scores, state.scope)
    return PaperScores([PaperScore(Named(one, names[one]), scores[one]) for one in scores])
