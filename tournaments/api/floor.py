"""While the tables play: all of them in one view, pausing, and no-shows."""

from typing import Annotated
from uuid import UUID

from msgspec import Meta, Struct

from accounts.players import names_of
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.parsing import Body
from eventlog import clock
from eventlog.events import Time
from games import tables
from games.rules.state import Game, Phase, Status
from tournaments import access, floor
from tournaments.aggregate import state_of
from tournaments.rules.events import Stage, Table

ForOfficials = Annotated[list[UUID], Meta(description="Empty, but for organizers and referees.")]


class LivePlayer(Struct):
    id: UUID
    name: str
    score: int
    place: Annotated[int | None, Meta(description="Null until there is a result.")]
    active: bool


class LiveTable(Struct):
    """`missing` have done nothing yet, or for a whole round. An abandoned table needs a result."""

    number: int
    game: UUID
    status: Status
    round: Annotated[int, Meta(description="Of the game: the card or letter in hand.")]
    rounds_total: int
    phase: Phase | None
    deadline: Annotated[Time | None, Meta(description="Null while paused, and at the end.")]
    open_votes: int
    referee_called_by: UUID | None
    paper: bool
    players: list[LivePlayer]
    waiting_for: ForOfficials
    missing: ForOfficials


class LiveRound(Struct):
    round: Annotated[int, Meta(description="0, with no tables, before the first round.")]
    stage: Stage | None
    server_time: Time
    unfinished: Annotated[int, Meta(description="How many tables have no result.")]
    tables: list[LiveTable]


class NoShow(Body):
    player: UUID
    withdraw: Annotated[bool, Meta(description="Also leave them out of later rounds.")] = True


class Live(Endpoint):
    @operation("get_live_tables")
    def get(self, caller: Caller | None, tournament: UUID) -> LiveRound:
        """Every table of the latest round: its phase, clock and scores, and who holds it up."""
        return _live(tournament, None, caller)


class RoundTables(Endpoint):
    @operation("get_round_tables")
    def get(self, caller: Caller | None, tournament: UUID, round: int) -> LiveRound:
        """Every table of any round that has started."""
        return _live(tournament, round, caller)


class Pause(Endpoint):
    @operation("pause_round")
    def post(self, caller: Caller, once: Once, tournament: UUID, round: int) -> LiveRound:
        """Pause every table. To pause one, pause its game."""
        access.as_organizer(caller, tournament)
        once.do(lambda: floor.pause_all(tournament, caller.id, round))
        return _live(tournament, round, caller)


class Resume(Endpoint):
    @operation("resume_round")
    def post(self, caller: Caller, once: Once, tournament: UUID, round: int) -> LiveRound:
        """Resume every paused table, except those that wait for a referee."""
        access.as_organizer(caller, tournament)
        once.do(lambda: floor.resume_all(tournament, caller.id, round))
        return _live(tournament, round, caller)


class NoShows(Endpoint):
    @operation("remove_no_show")
    def post(
        self, caller: Caller, once: Once, tournament: UUID, round: int, table: int, body: NoShow
    ) -> LiveRound:
        """Remove a player from their table, which stops waiting for them. They are placed last."""
        access.as_organizer(caller, tournament)
        once.do(
            lambda: floor.remove_no_show(
                tournament, caller.id, round, table, body.player, withdraw=body.withdraw
            )
        )
        return _live(tournament, round, caller)


def _live(tournament: UUID, number: int | None, caller: Caller | None) -> LiveRound:
    state = state_of(tournament)
    if number is None and not state.rounds:
        return LiveRound(0, None, clock.now(), 0, [])
    round = state.rounds[-1] if number is None else state.round(number)
    games = {table.game: tables.state_of(table.game) for table in round.tables}
    names = names_of(player for table in round.tables for player in table.players)
    shown = [_table(table, games[table.game], names) for table in round.tables]
    if access.is_official(caller, state.scope):
        missing = floor.missing_players(games)
        for table in shown:
            table.waiting_for = list(tables.waiting_for(games[table.game]))
            table.missing = missing.get(table.game, [])
    unfinished = sum(game.result is None for game in games.values())
    return LiveRound(round.number, round.stage, clock.now(), unfinished, shown)


def _table(table: Table, game: Game, names: dict[UUID, str]) -> LiveTable:
    places = {one.player: one.place for one in game.result.placings} if game.result else {}
    return LiveTable(
        number=table.number,
        game=table.game,
        status=game.status,
        round=len(game.rounds),
        rounds_total=game.rounds_total,
        phase=None if game.ended else game.round.phase,
        deadline=game.round.deadline if game.status is Status.PLAYING else None,
        open_votes=0 if game.ended else len(game.round.open_challenges),
        referee_called_by=None if game.ended else game.waiting_for_referee,
        paper=bool(game.result and game.result.paper),
        players=[
            LivePlayer(player, names[player], score, places.get(player), game.seats[player].active)
            for player, score in game.scores.items()
        ],
        waiting_for=[],
        missing=[],
    )
