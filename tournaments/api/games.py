"""Routes of a game that only its tournament can serve."""

from functools import partial
from typing import Annotated
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Meta, Struct

import games.access
import rooms.access
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import Reason
from common.http.parsing import Body
from eventlog.errors import found
from games.api.rounds import AnswerId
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
    @operation("get_game_table", needs=games.access.SEE)
    def get(self, game: UUID) -> GameTable:
        """The tournament, round and table of a game. A casual one has none."""
        return _described(game)


class TableOfRoom(Endpoint):
    @operation("get_room_table", needs=rooms.access.SEE)
    def get(self, room: UUID) -> GameTable:
        """The tournament and round of a room. A casual one has none."""
        return _described(room)


class HiddenAnswers(Endpoint):
    @operation("hide_answer", needs=games.access.MODERATE, sample={"answer": "a1-0-1"})
    def post(self, caller: Caller, once: Once, game: UUID, body: AnswerToHide) -> None:
        """Mask a revealed answer and every copy of it in the league, or show them again.

        For the league's staff, who still see it, as its writers do. No score changes.
        """
        at = _table_of(game)
        hide = partial(hidden_answers.hide_answer, at.tournament.league, caller.id, at)
        once.do(lambda: hide(body.answer, body.hidden, body.reason))


class Presence(Endpoint):
    @operation("report_presence", needs=games.access.SIT, confined=True)
    def post(self, caller: Caller, once: Once, game: UUID) -> None:
        """Say that I have my tournament game open, so that I am not taken for a no-show."""
        once.do(lambda: attendance.mark_seen(_table_of(game), caller.id))


def _described(game: UUID) -> GameTable:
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


def _table_of(game: UUID) -> TableGame:
    tables = TableGame.objects.select_related("tournament__league")
    return found(
        tables.filter(game=game, tournament__deleted=False).first(), _("There is no such game.")
    )
