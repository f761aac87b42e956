"""Paper results and corrections."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated
from uuid import UUID

from msgspec import Meta, Struct

from accounts.players import names_of
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import MAX_INTEGER, Reason
from common.http.parsing import Body, DryRun
from eventlog import notes
from eventlog.transactions import rehearsal
from games import play, tables
from games.api.rounds import RefereeRuling
from games.rules.context import Authority
from games.rules.pieces import Placing
from games.rules.state import Game
from tournaments import access, corrections
from tournaments.aggregate import state_of
from tournaments.corrections import Correction, RankMove


class TableScores(Body):
    scores: Annotated[
        dict[UUID, Annotated[int, Meta(ge=0, le=100_000)]],
        Meta(description="For every player at the table. A no-show needs none."),
    ]
    reason: Reason
    expected_revision: Annotated[
        Annotated[int, Meta(ge=0, le=MAX_INTEGER)] | None,
        Meta(description="Of the result that this replaces; 0 for none. Any other is kept."),
    ] = None


class TableRuling(RefereeRuling, kw_only=True):
    """Either a ditto or an answer, by its id in that round of the game."""

    round: Annotated[int, Meta(ge=1, le=MAX_INTEGER, description="Of the game.")]


class TableOutcome(Struct):
    """A table's result before and after, and everyone whose rank or points change."""

    dry_run: bool
    game: UUID
    revision: Annotated[int | None, Meta(description="Null while the game has no result.")]
    placings_before: Sequence[Placing]
    placings: Sequence[Placing]
    moves: list[RankMove]
    names: dict[UUID, str]


class Result(Endpoint):
    @operation("enter_result", needs=access.ORGANIZE)
    def put(
        self,
        caller: Caller,
        once: Once,
        tournament: UUID,
        round: int,
        table: int,
        query: DryRun,
        body: TableScores,
    ) -> TableOutcome:
        """Enter a paper result, which ends that table's game, or correct a result."""
        enter = partial(
            tables.enter_result, scores=body.scores, reason=notes.stated(body.reason), by=caller.id
        )
        correct = partial(
            corrections.correct, tournament, caller.id, round, table, enter, body.expected_revision
        )
        return _apply(tournament, once, query, correct)


class Rulings(Endpoint):
    @operation(
        "correct_table",
        needs=access.ORGANIZE,
        sample={"round": 1, "ditto": "d1-2", "stands": False, "reason": "Prearranged"},
    )
    def post(
        self,
        caller: Caller,
        once: Once,
        tournament: UUID,
        round: int,
        table: int,
        query: DryRun,
        body: TableRuling,
    ) -> TableOutcome:
        """Overturn or restore one ditto or answer. A finished game is scored again."""
        body.require_one()

        def rule(game: UUID) -> Game:
            notes.stated(body.reason)
            return body.make(play.lock(game), body.round, caller.id, Authority.ORGANIZER)

        correct = partial(corrections.correct, tournament, caller.id, round, table, rule)
        return _apply(tournament, once, query, correct)


def _apply(
    tournament: UUID, once: Once, query: DryRun, correct: Callable[[], Correction]
) -> TableOutcome:
    if query.dry_run:
        with rehearsal():
            made = correct()
    else:
        made = once.make(Correction, correct)
    moves = corrections.moves(tournament, made)
    players = [*(placing.player for placing in made.after), *(move.player for move in moves)]
    names = names_of(players, state_of(tournament).scope)
    return TableOutcome(
        query.dry_run, made.game, made.revision, made.before, made.after, moves, names
    )
