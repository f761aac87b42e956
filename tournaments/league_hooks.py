"""What a league asks of its tournaments: see `leagues/competitions.py`."""

from collections.abc import Collection
from functools import partial
from uuid import UUID

from django.utils.translation import gettext as _

from eventlog import prepared, sql
from eventlog.errors import Refusal
from leagues import merges
from teams import membership as teams
from tournaments import entrants, lifecycle, takebacks
from tournaments.aggregate import locked, record, state_of
from tournaments.models import Entry, Listing, SignUpRequest, TableGame
from tournaments.records import has_played
from tournaments.rules import extras

_LEAGUE_OF_GAME = (
    "SELECT l.league_id FROM tournaments_tablegame t "
    "JOIN tournaments_listing l ON l.id = t.tournament_id WHERE t.game = %s"
)


def streams_of(league: UUID) -> list[UUID]:
    return [
        *Listing.objects.filter(league=league).values_list("id", flat=True),
        *TableGame.objects.filter(tournament__league=league).values_list("game", flat=True),
    ]


def streams_naming(players: Collection[UUID]) -> set[UUID]:
    return _of_entries_and_requests(players, "tournament")


def league_of_game(game: UUID) -> UUID | None:
    return next((sql.as_uuid(league) for (league,) in prepared.fetch(_LEAGUE_OF_GAME, game)), None)


def leagues_entered_by(player: UUID) -> set[UUID]:
    return _of_entries_and_requests([player], "tournament__league") | teams.leagues_of(player)


def fields_of(league: UUID) -> list[set[UUID]]:
    """For each tournament, the people who played in it."""
    merged = merges.survivors(league)
    return [
        {
            merged.get(player, player)
            for round, table in state_of(id).tables()
            for player in round.attending(table)
        }
        for id in Listing.objects.filter(league=league).values_list("id", flat=True)
    ]


def latest_decks(league: UUID) -> set[UUID]:
    latest = Listing.objects.filter(league=league).order_by("-created")[:10]
    terms = [state_of(listing.id).terms for listing in latest]
    return {
        deck
        for one in terms
        for plan in (*one.programme, one.plan(one.rounds + 1))
        for deck in plan.decks
    }


def titles(tournaments: Collection[UUID]) -> list[str]:
    listings = Listing.objects.filter(id__in=tournaments).order_by("created", "id")
    return list(listings.values_list("name", flat=True))


def merge_entries(
    league: UUID, by: UUID, going: list[UUID], staying: list[UUID]
) -> tuple[list[UUID], list[UUID]]:
    """Returns the tournaments that `going` entered, and the unfinished ones that both did."""
    moved = entrants.tournaments_of(league, going)
    shared = set(moved).intersection(entrants.tournaments_of(league, staying))
    doubled = [id for id in sorted(shared) if _drop_double(id, by, going, staying)]
    return moved, doubled


def expel(league: UUID, by: UUID, records: list[UUID]) -> None:
    SignUpRequest.objects.filter(tournament__league=league, player__in=records).delete()
    teams.expel(league, records)
    for tournament in entrants.tournaments_of(league, records):
        for one in records:
            entrants.take_out(tournament, by, one)


def reschedule_all(league: UUID, by: UUID) -> None:
    for listing in Listing.objects.filter(league=league, deleted=False).order_by("id"):
        state = locked(listing.id)
        if state.scheduled and not state.over:
            lifecycle.reschedule(listing.id, by, state.scheduled.schedule)


def delete_all(league: UUID, by: UUID) -> None:
    for listing in Listing.objects.filter(league=league, deleted=False).order_by("id"):
        try:
            takebacks.delete(listing.id, by, None)
        except Refusal as refusal:
            why = _("“%(name)s” cannot be deleted.") % {"name": listing.name} + f" {refusal.detail}"
            if refusal.code == "has_results":
                why = _("“%(name)s” has results, so the league stays. You can unlist it.") % {
                    "name": listing.name
                }
            raise Refusal(refusal.code, why, tournament=listing.id) from None


def _of_entries_and_requests(players: Collection[UUID], column: str) -> set[UUID]:
    return {
        *Entry.objects.filter(player__in=players).values_list(column, flat=True),
        *SignUpRequest.objects.filter(player__in=players).values_list(column, flat=True),
    }


def _drop_double(tournament: UUID, by: UUID, going: list[UUID], staying: list[UUID]) -> bool:
    """Of two entries, the one that has played stays; or else one that has not withdrawn."""
    state = locked(tournament)
    both = [one for one in (*staying, *going) if one in state.entrants]
    played = [one for one in both if has_played(state, one)]
    if len(played) > 1:
        name = Listing.objects.get(id=tournament).name
        raise Refusal(
            "both_played",
            _(
                "Both played in “%(name)s”, so they cannot be one person. "
                "If one of them was never there, mark them as a no-show first."
            )
            % {"name": name},
            tournament=tournament,
        )
    kept = max(both, key=lambda one: (one in played, not state.entrant(one).out))
    for one in both:
        if one != kept:
            record(tournament, by, partial(extras.hand_over, going=one, kept=kept))
            entrants.take_out(tournament, by, one)
    return not state.over
