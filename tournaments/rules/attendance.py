"""Who is at which table of a round that has started: no-shows, moves and latecomers."""

from uuid import UUID

from msgspec.structs import replace

from eventlog.errors import Invalid, NotFound, Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from eventlog.translation import ngettext
from tournaments.rules import entry
from tournaments.rules import events as e
from tournaments.rules.events import Move, Stage, Table
from tournaments.rules.evolve import after
from tournaments.rules.standings import Results
from tournaments.rules.state import Round, Tournament


def mark_no_show(
    tournament: Tournament,
    number: int,
    table: int,
    player: UUID,
    note: UUID | None,
    *,
    withdraw: bool,
) -> list[Event]:
    """Like any correction, it may come after the finish."""
    round = tournament.round(number)
    round.require_tables()
    if player not in round.table(table).players:
        raise NotFound(_("There is no such player at this table."))
    if player in round.absent:
        return []
    # Not if they have turned up for a later round.
    gone = not any(
        later.table_of(player) and player not in later.absent
        for later in tournament.rounds[number:]
    )
    leaving = withdraw and gone and not tournament.over
    withdrawal = entry.withdraw(tournament, player, note) if leaving else []
    return [*withdrawal, e.NoShowMarked(number, table, player, bool(withdrawal), note)]


def take_back_no_show(
    tournament: Tournament,
    results: Results,
    number: int,
    table: int,
    player: UUID,
    note: UUID | None,
) -> list[Event]:
    round = tournament.round(number)
    if player not in round.table(table).players or player not in round.absent:
        raise NotFound(_("There is no such no-show."))
    events: list[Event] = [e.NoShowTakenBack(number, table, player, note)]
    if round.table(table).game not in results:
        tournament.require_running()  # the table owes a result again, so no draft can stand
        events += [e.DraftDiscarded(tournament.draft.round)] if tournament.draft else []
    if tournament.entrant(player).withdrawn_in == number:
        events += entry.reinstate(tournament, player, e.EntrantReturned(player))
    return events


def move(
    tournament: Tournament,
    results: Results,
    number: int,
    wanted: tuple[UUID, int | None],
    swap_with: UUID | None,
    note: UUID,
) -> list[Event]:
    """`wanted` is a player and their table. Whoever is given a seat has evidently turned up."""
    tournament.require_running()
    round, (player, target) = tournament.round(number), wanted
    round.require_tables()
    if number != len(tournament.rounds):
        raise Refusal(
            "not_latest_round",
            _("Round %(round)s is over, so its tables are fixed.") % {"round": number},
        )
    moves = _moves(tournament, round, player, target, swap_with)
    if not moves:
        return []
    tables = _reseated(round, moves)
    for table in tables:
        if table.game in results:
            raise Refusal(
                "table_finished",
                _("Table %(table)s already has a result.") % {"table": table.number},
            )
    events: list[Event] = []
    for one in moves:
        events += _arrival(after(tournament, events), results, number, one, note)
    events.append(e.PlayersMoved(number, tuple(moves), tuple(tables), note))
    for table in tables:
        _check_size(tournament, round, after(tournament, events).round(number), table.number)
    return events + ([e.DraftDiscarded(tournament.draft.round)] if tournament.draft else [])


def latecomers(tournament: Tournament) -> tuple[UUID, ...]:
    """A room has space for whoever turns up while it is playing."""
    round = tournament.rounds[-1] if tournament.rounds else None
    if round is None or not round.room or round.reported or tournament.over:
        return ()
    seated = set(round.tables[0].players)
    return tuple(player for player in tournament.present if player not in seated)


def _moves(
    tournament: Tournament, round: Round, player: UUID, target: int | None, swap_with: UUID | None
) -> list[Move]:
    if player not in tournament.entrants:
        raise Invalid("player", _("Enter this player in the tournament first."))
    if target is not None and target > len(round.tables):
        raise Invalid(
            "table",
            _("Round %(round)s has no table %(table)s.") % {"round": round.number, "table": target},
        )
    source = seat.number if (seat := round.table_of(player)) else None
    if swap_with and (target is None or swap_with not in round.table(target).players):
        raise Invalid("swap_with", _("The player to swap with must be at that table."))
    if source == target:
        return []
    if round.stage is not Stage.QUALIFYING and None in (source, target):
        raise Refusal("cut_made", _("After the cut, a round's players are those who qualified."))
    return [Move(player, source, target), *([Move(swap_with, target, source)] if swap_with else [])]


def _reseated(round: Round, moves: list[Move]) -> list[Table]:
    """Of two who swap, each takes the other's seat."""
    tables = []
    for number in sorted({n for move in moves for n in (move.source, move.target) if n}):
        table = round.table(number)
        leaving = next((move.player for move in moves if move.source == number), None)
        joining = next((move.player for move in moves if move.target == number), None)
        seats = [joining if player == leaving else player for player in (*table.players, None)]
        tables.append(replace(table, players=tuple(filter(None, seats))))
    return tables


def _arrival(
    tournament: Tournament, results: Results, number: int, move: Move, note: UUID
) -> list[Event]:
    player, events = move.player, list[Event]()
    if move.source and player in tournament.round(number).absent:
        if move.target is None:
            return [e.NoShowTakenBack(number, move.source, player, note)]
        events += take_back_no_show(tournament, results, number, move.source, player, note)
    if move.source:
        return [event for event in events if not isinstance(event, e.DraftDiscarded)]
    entrant = tournament.entrant(player)
    if entrant.disqualified:
        raise Refusal("disqualified", _("This entrant is disqualified. Take that back first."))
    if player in tournament.waiting:
        raise Refusal(
            "on_waiting_list", _("This entrant has no place yet. Raise the capacity first.")
        )
    if entrant.withdrawn:
        events += entry.reinstate(tournament, player, e.EntrantReturned(player))
    return events + (entry.check_in(tournament, player) if tournament.terms.check_in else [])


def _check_size(tournament: Tournament, before: Round, now: Round, number: int) -> None:
    """A table that no-shows have left too small to play may be emptied."""
    kind, table = tournament.terms.plan(now.number).rules, now.table(number)
    if len(table.players) > kind.max_players:
        raise Refusal(
            "table_full",
            ngettext(
                "A table seats %(most)s player at most.",
                "A table seats %(most)s players at most.",
                kind.max_players,
            )
            % {"most": kind.max_players},
        )
    if len(now.attending(table)) < kind.min_players <= len(before.attending(before.table(number))):
        raise Refusal(
            "table_too_small",
            ngettext(
                "Table %(table)s would be left with fewer than the %(fewest)s player that "
                "%(game)s needs. Swap two players instead.",
                "Table %(table)s would be left with fewer than the %(fewest)s players that "
                "%(game)s needs. Swap two players instead.",
                kind.min_players,
            )
            % {"table": number, "fewest": kind.min_players, "game": kind.title},
        )
