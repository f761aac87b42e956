"""While the tables play: all of them in one view, and pausing."""

from typing import Annotated
from uuid import UUID

from msgspec import Meta, Struct

from accounts.players import names_of
from accounts.scopes import is_staff
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from eventlog import clock, notes, store
from eventlog.events import Time
from games.play import GAME
from games.rules.floor import can_reseat
from games.rules.round_state import Phase
from games.rules.state import Game, Status
from games.rules.view import deadline_of, waiting_for
from rooms.commands import ROOM
from tournaments import access, attendance, floor
from tournaments.aggregate import state_of
from tournaments.rules.events import Stage, Table
from tournaments.rules.state import Round, Tournament

ForOfficials = Annotated[list[UUID], Meta(description="Empty, but for organizers and referees.")]


class LivePlayer(Struct):
    id: UUID
    name: str
    score: int
    place: Annotated[int | None, Meta(description="Null until there is a result.")]
    active: bool
    no_show: bool


class LiveTable(Struct):
    """`missing` have not been seen yet, or have done nothing for a whole card."""

    number: int
    game: UUID
    status: Status
    round: Annotated[int, Meta(description="Of the game: the card or letter in hand.")]
    rounds_total: int
    phase: Phase | None
    deadline: Annotated[Time | None, Meta(description="Null while paused, and at the end.")]
    open_votes: int
    referee_called_by: UUID | None
    paper: Annotated[bool, Meta(description="Its result was entered by hand.")]
    players: list[LivePlayer]
    waiting_for: ForOfficials
    missing: ForOfficials
    referee_reason: Annotated[str | None, Meta(description="For organizers and referees.")]
    revision: Annotated[int, Meta(description="Of its result; 0 while it has none.")]
    needs_result: Annotated[bool, Meta(description="It has none, and somebody came.")]
    on_paper: Annotated[bool, Meta(description="It plays on paper, with no clocks.")]
    can_reseat: Annotated[bool, Meta(description="Players can still be moved to it and from it.")]


class LiveRound(Struct):
    round: Annotated[int, Meta(description="0, with no tables, before the first round.")]
    stage: Stage | None
    server_time: Time
    unfinished: Annotated[int, Meta(description="How many tables still need a result.")]
    tables: list[LiveTable]
    paused: Annotated[bool, Meta(description="The whole room is.")]
    room: Annotated[UUID | None, Meta(description="If the round is one, in place of tables.")] = (
        None
    )
    room_status: Status | None = None
    closes_at: Annotated[Time | None, Meta(description="At own pace, with any time added.")] = None


class Live(Endpoint):
    @operation("get_live_tables", needs=access.SEE)
    def get(self, caller: Caller | None, tournament: UUID) -> LiveRound:
        """Every table of the latest round: its phase, clock and scores, and who holds it up."""
        return live_round(tournament, None, caller)


class RoundTables(Endpoint):
    @operation("get_round_tables", needs=access.SEE)
    def get(self, caller: Caller | None, tournament: UUID, round: int) -> LiveRound:
        """Every table of any round that has started."""
        return live_round(tournament, round, caller)


class Pause(Endpoint):
    @operation("pause_round", needs=access.ORGANIZE)
    def post(self, caller: Caller, once: Once, tournament: UUID, round: int) -> LiveRound:
        """Pause every table, until the whole round is resumed. To pause one, pause its game."""
        once.do(lambda: floor.pause_all(tournament, caller.id, round))
        return live_round(tournament, round, caller)


class Resume(Endpoint):
    @operation("resume_round", needs=access.ORGANIZE)
    def post(self, caller: Caller, once: Once, tournament: UUID, round: int) -> LiveRound:
        """Resume every paused table, except those that wait for a referee."""
        once.do(lambda: floor.resume_all(tournament, caller.id, round))
        return live_round(tournament, round, caller)


def live_round(tournament: UUID, number: int | None, caller: Caller | None) -> LiveRound:
    state = state_of(tournament)
    if number is None and not state.rounds:
        return LiveRound(0, None, clock.now(), 0, [], paused=False)
    round = state.rounds[-1] if number is None else state.round(number)
    if round.room:
        room = ROOM.load(round.room).state
        unfinished, paused = int(room.result is None), room.status is Status.PAUSED
        of_room = round.room, room.status, room.settings.closes_at
        return LiveRound(round.number, round.stage, clock.now(), unfinished, [], paused, *of_room)
    games = {game.id: game.state for game in store.load_all(GAME, round.games)}
    names = names_of((p for game in games.values() for p in game.seats), state.scope)
    shown = [_table(state, round, table, games[table.game], names) for table in round.tables]
    if is_staff(caller, state.scope):
        missing = attendance.missing_players(tournament, games)
        calls = {id: game.referee_reason for id, game in games.items() if game.referee_reason}
        reasons = notes.texts(calls.values())
        for table in shown:
            if table.referee_called_by and table.game in calls:
                table.referee_reason = reasons.get(calls[table.game])
            table.waiting_for = list(waiting_for(games[table.game]))
            table.missing = missing.get(table.game, [])
    unfinished = sum(table.needs_result for table in shown)
    return LiveRound(round.number, round.stage, clock.now(), unfinished, shown, round.paused)


def _table(
    state: Tournament, round: Round, table: Table, game: Game, names: dict[UUID, str]
) -> LiveTable:
    in_hand = game.round if game.rounds and not game.ended else None
    places = {one.player: one.place for one in game.result.placings} if game.result else {}
    return LiveTable(
        number=table.number,
        game=table.game,
        status=game.status,
        round=len(game.rounds),
        rounds_total=game.rounds_total,
        phase=in_hand.phase if in_hand else None,
        deadline=deadline_of(game),
        open_votes=len(in_hand.open_challenges) if in_hand else 0,
        referee_called_by=None if game.ended else game.waiting_for_referee,
        paper=bool(game.result and game.result.paper),
        players=[
            LivePlayer(
                player,
                names[player],
                score,
                places.get(player),
                active=game.seats[player].active,
                no_show=player in round.absent,
            )
            for player, score in game.scores.items()
        ],
        waiting_for=[],
        missing=[],
        referee_reason=None,
        revision=game.result.revision if game.result else 0,
        needs_result=game.result is None and bool(round.attending(table)),
        on_paper=table.number in round.on_paper,
        can_reseat=round is state.rounds[-1] and not state.over and can_reseat(game),
    )
