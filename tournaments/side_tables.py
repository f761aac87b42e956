"""The rows that a tournament's events give: its listing, its entries and its tables' games."""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from eventlog import notes
from eventlog.side_tables import History, SideTables
from leagues.models import MAX_TITLE_LENGTH
from tournaments.aggregate import TOURNAMENT
from tournaments.models import Entry, Listing, TableGame
from tournaments.rules import events as e

_NAMELESS = "Recovered tournament"


def faults(tournament: UUID, history: History) -> Iterator[str]:
    columns = _listing(history)
    stored = Listing.objects.filter(id=tournament).values(*columns).first()
    if stored is None:
        yield "its listing is missing."
    elif wrong := [name.removesuffix("_id") for name in columns if stored[name] != columns[name]]:
        yield f"its listing differs from the log in: {', '.join(wrong)}."
    entries = Entry.objects.filter(tournament=tournament)
    if set(entries.values_list("player", flat=True)) != set(TOURNAMENT.replayed(history).entrants):
        yield "its entries differ from the log."
    tables = TableGame.objects.filter(tournament=tournament)
    if set(tables.values_list("game", "round", "table")) != set(_tables(history)):
        yield "its tables' games differ from the log."


def rebuild(tournament: UUID, history: History) -> None:
    columns, entrants = _listing(history), list(TOURNAMENT.replayed(history).entrants)
    Listing.objects.update_or_create(
        id=tournament, defaults=columns, create_defaults={**columns, "name": _name(history)}
    )
    Entry.objects.filter(tournament=tournament).exclude(player__in=entrants).delete()
    Entry.objects.bulk_create(
        (Entry(tournament_id=tournament, player_id=player) for player in entrants),
        ignore_conflicts=True,
    )
    TableGame.objects.filter(tournament=tournament).delete()
    TableGame.objects.bulk_create(
        (
            TableGame(game=game, tournament_id=tournament, round=round, table=table)
            for game, round, table in _tables(history)
        ),
        update_conflicts=True,
        unique_fields=["game"],
        update_fields=["tournament", "round", "table"],
    )


def _listing(history: History) -> dict[str, Any]:
    """The name, venue, description and sign-up code are in no event."""
    state, details = TOURNAMENT.replayed(history), _last(history, e.DetailsChanged)
    return {
        "league_id": state.league,
        "season_id": state.terms.season,
        "created": history[0].at,
        "starts_at": details.starts_at if details else None,
        "listed": details.listed if details else True,
        "deleted": state.deleted,
    }


def _name(history: History) -> str:
    renamed = _last(history, e.TournamentRenamed)
    return ((renamed and notes.text(renamed.after)) or _NAMELESS)[:MAX_TITLE_LENGTH]


def _tables(history: History) -> Iterator[tuple[UUID, int, int]]:
    """Those of voided rounds too, whose games still belong to the league."""
    for recorded in history:
        if isinstance(started := recorded.event, e.RoundStarted):
            yield from ((table.game, started.round, table.number) for table in started.tables)


def _last(history: History, kind: type) -> Any:
    return next((one.event for one in reversed(history) if isinstance(one.event, kind)), None)


TABLES = SideTables(TOURNAMENT.kind, faults, rebuild)
