"""Who is at which table: no-shows, moves and latecomers."""

from functools import partial
from typing import Annotated
from uuid import UUID

from msgspec import Meta

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import Reason
from common.http.parsing import Body
from leagues.api.fields import WithAnyReason
from tournaments import access, attendance
from tournaments.api.floor import LiveRound, live_round


class NoShow(Body):
    player: UUID
    withdraw: Annotated[bool, Meta(description="Also leave them out of later rounds.")] = True
    reason: Reason | None = None


class SeatChange(Body):
    player: UUID
    table: Annotated[
        Annotated[int, Meta(ge=1, le=1000)] | None,
        Meta(description="Null: they sit this round out."),
    ]
    reason: Reason
    swap_with: Annotated[
        UUID | None,
        Meta(description="At that table. They get the player's seat, if any."),
    ] = None


class NoShows(Endpoint):
    @operation("remove_no_show", needs=access.ORGANIZE)
    def post(
        self, caller: Caller, once: Once, tournament: UUID, round: int, table: int, body: NoShow
    ) -> LiveRound:
        """Mark a player as absent, even after the game. They get 0 points, and no rated game.

        The table stops waiting for them. If nobody came, it needs no result.
        """
        mark = partial(attendance.mark_no_show, tournament, caller.id, withdraw=body.withdraw)
        once.do(lambda: mark((round, table, body.player), body.reason))
        return live_round(tournament, round, caller)


class OneNoShow(Endpoint):
    @operation("take_back_no_show", needs=access.ORGANIZE)
    def delete(
        self,
        caller: Caller,
        once: Once,
        tournament: UUID,
        round: int,
        table: int,
        player: UUID,
        body: WithAnyReason,
    ) -> LiveRound:
        """Take back a no-show, and the withdrawal that came with it."""
        seat = round, table, player
        once.do(lambda: attendance.take_back_no_show(tournament, caller.id, seat, body.reason))
        return live_round(tournament, round, caller)


class Moves(Endpoint):
    @operation("move_player", needs=access.ORGANIZE)
    def post(
        self, caller: Caller, once: Once, tournament: UUID, round: int, body: SeatChange
    ) -> LiveRound:
        """Move a player, swap two, or seat a latecomer, in the latest round.

        The tables must have no result, and be on paper or have closed no card.
        """
        move = partial(attendance.move, tournament, caller.id, round)
        once.do(lambda: move((body.player, body.table), body.swap_with, body.reason))
        return live_round(tournament, round, caller)
