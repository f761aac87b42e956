"""Who is at each table of a round that has started: no-shows, moves, and who has been seen."""

from collections.abc import Sequence
from uuid import UUID

from django.utils.translation import gettext as _

from eventlog import notes, sql
from eventlog.errors import Refusal
from eventlog.events import Event
from eventlog.transactions import transaction
from games import play, tables
from games.rules.floor import can_reseat, reseat
from games.rules.state import Game
from tournaments import floor, rounds
from tournaments.aggregate import locked, record
from tournaments.models import Entry, TableGame
from tournaments.results import results_of
from tournaments.rules import attendance
from tournaments.rules import events as e
from tournaments.rules.state import Round


def mark_no_show(
    tournament: UUID,
    by: UUID,
    seat: tuple[int, int, UUID],
    reason: str | None,
    *,
    withdraw: bool,
) -> None:
    """`seat` is a round, a table and a player."""
    with transaction():
        state, why = locked(tournament), notes.write_any(tournament, by, reason)
        _carry_out(tournament, by, attendance.mark_no_show(state, *seat, why, withdraw=withdraw))


def take_back_no_show(
    tournament: UUID, by: UUID, seat: tuple[int, int, UUID], reason: str | None
) -> None:
    with transaction():
        state, why = locked(tournament), notes.write_any(tournament, by, reason)
        events = attendance.take_back_no_show(state, results_of(tournament), *seat, why)
        _carry_out(tournament, by, events)


def move(
    tournament: UUID,
    by: UUID,
    number: int,
    wanted: tuple[UUID, int | None],
    swap_with: UUID | None,
    reason: str,
) -> None:
    """`wanted` is a player and their table, or None if they sit the round out."""
    with transaction():
        state, why = locked(tournament), notes.write_stated(tournament, by, reason)
        events = attendance.move(state, results_of(tournament), number, wanted, swap_with, why)
        changed = [table for it in events if isinstance(it, e.PlayersMoved) for table in it.tables]
        rounds.lock_games(table.game for table in changed)
        for table in changed:
            if not can_reseat(tables.state_of(table.game)):
                raise Refusal(
                    "table_under_way",
                    _(
                        "Table %(table)s has finished a card, so its seats are fixed. "
                        "Put it on paper first, or void the round."
                    )
                    % {"table": table.number},
                )
        _carry_out(tournament, by, events)


def mark_seen(at: TableGame, player: UUID) -> None:
    """Opening a game makes no event, yet it tells a player who is thinking from one not there."""
    Entry.objects.filter(tournament=at.tournament_id, player=player).update(opened_game=at.game)


def missing_players(tournament: UUID, games: dict[UUID, Game]) -> dict[UUID, list[UUID]]:
    """Those who have not been seen yet, or have done nothing for a whole card."""
    live = (each for each in games.items() if not (each[1].ended or each[1].on_paper))
    quiet = {id: players for id, game in live if (players := _quiet(game))}
    if not quiet:
        return {}
    # Not through the ORM, which takes a tenth of a second over a hall's rows.
    first, among = min(len(games[id].rounds) for id in quiet), sql.placeholders([*quiet])
    rows = sql.fetch(
        f"SELECT game_id, round, player_id FROM games_sheet WHERE game_id IN {among} "
        "AND round >= %s UNION SELECT opened_game, 1, player_id FROM tournaments_entry "
        "WHERE tournament_id = %s AND opened_game IS NOT NULL",
        *(*quiet, first, tournament),
    )
    seen = {(sql.as_uuid(game), round, sql.as_uuid(player)) for game, round, player in rows}
    return {
        id: [player for player in players if (id, len(games[id].rounds), player) not in seen]
        for id, players in quiet.items()
    }


def _quiet(game: Game) -> Sequence[UUID]:
    if len(game.rounds) == 1:
        return [player for player in game.active if player not in game.round.acted]
    return [player for player in game.active if game.seats[player].silent]


def _carry_out(tournament: UUID, by: UUID, events: Sequence[Event]) -> None:
    state = record(tournament, by, lambda _: events)
    for event in events:
        if isinstance(event, e.NoShowMarked | e.NoShowTakenBack | e.PlayersMoved):
            round = state.round(event.round)
            floor.keep_paused(round, _tell_tables(round, event, by), by)
    rounds.reseed(tournament, by)


def _tell_tables(
    round: Round, event: e.NoShowMarked | e.NoShowTakenBack | e.PlayersMoved, by: UUID
) -> list[UUID]:
    if isinstance(event, e.PlayersMoved):
        for table in event.tables:
            play.perform(table.game, by, reseat, table.players)
        return [table.game for table in event.tables]
    game = round.table(event.table).game
    tables.mark(game, event.player, by, event.note, absent=isinstance(event, e.NoShowMarked))
    return [game]
