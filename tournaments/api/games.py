"""Routes of a game that only its tournament can serve."""

from functools import partial
from typing import Annotated
from uuid import UUID

from msgspec import Meta, Struct

import games.access
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import Reason
from common.http.parsing import Body
from eventlog.errors import NotFound
from games import play
from games.api.rounds import AnswerId
from leagues import access
from tournaments import attendance, hidden_answers
from tournaments.aggregate import state_of
from tournaments.models import TableGame
from tournaments.rules.events import Stage


class AnswerToHide(Body):
    answer: AnswerId
    hidden: Annotated[bool, Meta(description="False shows it again.")] = True
    reason: Reason | None = None


class GameTable(Struct):
    """Where a tournament's game was played."""

    tournament: UUID
    tournament_name: str
    league: UUID
    league_name: str
    round: int
    stage: Annotated[Stage | None, Meta(description="Null if the round was voided.")]
    table: int
    voided: bool


class TableOfGame(Endpoint):
    @operation("get_game_table")
    def get(self, game: UUID) -> GameTable:
        """The tournament, round and table of a game or a room. A casual one has none."""
        at = _table_of(game)
        listing, state = at.tournament, state_of(at.tournament_id)
        counts = state.counts(game)
        return GameTable(
            tournament=listing.id,
            tournament_name=listing.name,
            league=listing.league_id,
            league_name=listing.league.name,
            round=at.round,
            stage=state.round(at.round).stage if counts else None,
            table=at.table,
            voided=not counts,
        )


class HiddenAnswers(Endpoint):
    @operation("hide_answer", sample={"answer": "a1-0-1"})
    def post(self, caller: Caller, once: Once, game: UUID, body: AnswerToHide) -> None:
        """Mask a revealed answer and every copy of it in the league, or show them again.

        For the league's staff, who still see it, as its writers do. No score changes.
        """
        at = _table_of(game)
        league = access.moderated_league(caller, at.tournament.league_id)
        hide = partial(hidden_answers.hide_answer, league, caller.id, at)
        once.do(lambda: hide(body.answer, body.hidden, body.reason))


class Presence(Endpoint):
    @operation("report_presence", confined=True)
    def post(self, caller: Caller, once: Once, game: UUID) -> None:
        """Say that I have my tournament game open, so that I am not taken for a no-show."""
        if not games.access.is_seated(play.load(game), caller):
            raise NotFound("seat")
        once.do(lambda: attendance.mark_seen(_table_of(game), caller.id))


def _table_of(game: UUID) -> TableGame:
    tables = TableGame.objects.select_related("tournament__league")
    if found := tables.filter(game=game, tournament__deleted=False).first():
        return found
    raise NotFound("game")
