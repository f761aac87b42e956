"""Where an entrant is, for their own phone."""

import threading
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from cachetools import LRUCache, cached
from django.http import HttpRequest, StreamingHttpResponse
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

import games.streams
import rooms.streams
from accounts import scopes
from accounts.players import Named, names_of
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.gateway import arrival_of
from eventlog.errors import NotFound, found
from eventlog.store import Loaded
from live.routes import streaming
from live.streams import Stream
from live.updates import Subscribe, Updates, messages
from tournaments import access
from tournaments.aggregate import TOURNAMENT, state_of
from tournaments.records import record_in, records_in
from tournaments.results import scoreboard_of
from tournaments.rules.events import Stage, Table
from tournaments.rules.state import Round, Tournament, TournamentStatus


class NextSeat(Struct):
    """In a round that has not started."""

    round: int
    stage: Stage
    table: int
    players: list[Named]


class EntrantSeat(Struct):
    """Where an entrant is. `table` and `game` are null if the latest round has no seat for them."""

    player: UUID
    name: str
    checked_in: bool
    withdrawn: bool
    status: TournamentStatus
    round: Annotated[int | None, Meta(description="The latest round to have started.")]
    stage: Stage | None
    table: int | None
    game: Annotated[
        UUID | None,
        Meta(description="The id of their game, or of their room: see `room` before you use it."),
    ]
    playing: Annotated[bool, Meta(description="They are at that game, and it has no result.")]
    rank: Annotated[int, Meta(description="Those on the waiting list come after the field.")]
    points: float
    division: str | None
    division_rank: int | None
    disqualified: bool
    waiting: Annotated[bool, Meta(description="On the waiting list, with no place yet.")]
    waiting_place: Annotated[int | None, Meta(description="1 is next to move up.")]
    no_show: Annotated[bool, Meta(description="Marked absent from that table.")]
    on_paper: Annotated[bool, Meta(description="That table plays on paper.")]
    next_seat: Annotated[NextSeat | None, Meta(description="While the seating is shown.")]
    room: Annotated[UUID | None, Meta(description="Set if they play in a room: use `/rooms`.")]
    joker: Annotated[int | None, Meta(description="The round that they have chosen to double.")]


class Me(Endpoint):
    @operation("get_my_seat", needs=access.TAKE_PART, confined=True)
    def get(self, request: HttpRequest, caller: Caller, tournament: UUID) -> EntrantSeat:
        """My round, table, game and rank. A draw shows here once it is shown, or starts."""
        state = state_of(tournament)
        return found(
            _seats(tournament, state, [caller.id], arrival_of(request))[0],
            _("There is no such entrant."),
        )


class MyUpdates(Endpoint):
    @streaming("stream_my_seat", needs=access.TAKE_PART)
    def get(
        self, request: HttpRequest, caller: Caller | None, tournament: UUID, query: Subscribe
    ) -> Annotated[StreamingHttpResponse, messages("seat")]:
        """One stream for an entrant's whole night, which follows them from table to table.

        Each `event: seat` is a JSON Patch to my seat, and each `event: game` or `event: room` one
        to my view of where I sit. Ranks change once all of a round's tables have ended.
        """
        state = state_of(tournament)
        if not (caller and record_in(state, caller.id) in state.entrants):
            raise NotFound(_("There is no such entrant."))
        return _UPDATES.open(request, query, tournament, caller)


def _seats(
    tournament: UUID, state: Tournament, people: Sequence[UUID], as_of: datetime | None = None
) -> list[EntrantSeat | None]:
    """None for each who has not entered."""
    players = records_in(state, people)
    scoreboard, round = (
        scoreboard_of(tournament, state.scope, as_of),
        state.rounds[-1] if state.rounds else None,
    )
    wanted, shown = (
        set(players),
        state.draft if state.draft_shown and not state.next_is_a_room else None,
    )
    tables = _seated_in(round)[1] if round else {}
    drafted = {
        p: n
        for n, table in enumerate(shown.tables if shown else (), 1)
        for p in wanted.intersection(table)
    }
    mates = (
        other for n in set(drafted.values()) for other in (shown.tables[n - 1] if shown else ())
    )
    names = names_of([*players, *mates], state.scope)
    waiting, queue = set(state.waiting), {player: n for n, player in enumerate(state.queue, 1)}

    def next_seat(player: UUID) -> NextSeat | None:
        if shown is None or player not in drafted:
            return None
        seated = [Named(other, names[other]) for other in shown.tables[drafted[player] - 1]]
        return NextSeat(shown.round, shown.stage, drafted[player], seated)

    def seat(player: UUID) -> EntrantSeat:
        entrant, standing, table = (
            state.entrants[player],
            scoreboard.standings.get(player),
            tables.get(player),
        )
        no_show = round is not None and player in round.absent
        return EntrantSeat(
            player,
            names[player],
            entrant.checked_in,
            entrant.withdrawn,
            state.status,
            round=round.number if round else None,
            stage=round.stage if round else None,
            table=table.number if table else None,
            game=table.game if table else None,
            playing=table is not None and table.game not in scoreboard.results and not no_show,
            rank=standing.rank if standing else len(scoreboard.standings) + 1,
            points=float(standing.points) if standing else 0.0,
            division=entrant.division,
            division_rank=scoreboard.division_ranks.get(player),
            disqualified=entrant.disqualified,
            waiting=player in waiting,
            waiting_place=queue.get(player),
            no_show=no_show,
            on_paper=bool(round and table and table.number in round.on_paper),
            next_seat=next_seat(player),
            room=round.room if round and table else None,
            joker=state.joker_of(player),
        )

    return [seat(player) if player in state.entrants else None for player in players]


@cached(LRUCache(8), key=id, lock=threading.Lock())
def _seated_in(round: Round) -> tuple[Round, dict[UUID, Table]]:
    """The round is kept with it, so that no other can come to have its `id`."""
    return round, {player: table for table in round.tables for player in table.players}


def _entrants(loaded: Loaded[Tournament], callers: Sequence[Caller | None]) -> list[UUID | None]:
    readers = () if loaded.state.deleted else scopes.readers_among(callers, loaded.state.scope)
    return [caller.id if caller and caller in readers else None for caller in callers]


def _where(seat: EntrantSeat) -> tuple[Updates[Any, Any], UUID] | None:
    if seat.game is None:
        return None
    return (rooms.streams.UPDATES if seat.room else games.streams.UPDATES), seat.game


# Working out a hall's ranks after each of 500 results would hold up the tables that still play.
_UPDATES = Updates(
    Stream(TOURNAMENT, access.TAKE_PART, _entrants),
    "seat",
    lambda loaded, people: _seats(loaded.id, loaded.state, people),
    edition=lambda loaded: loaded.version - loaded.state.early_reports,
    leads_to=_where,
)
