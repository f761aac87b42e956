"""The league's events that bear on a tournament."""

from typing import Any
from uuid import UUID

from django.db.models import Q

from eventlog import store
from eventlog.models import StoredEvent
from leagues import history
from leagues.aggregate import LEAGUE
from leagues.audit import of_type
from leagues.rules import events as e
from tournaments import audit
from tournaments.aggregate import TOURNAMENT
from tournaments.models import Listing
from tournaments.rules.events import EntrantsAdded
from tournaments.rules.state import Tournament

_OPTIONS = e.LeagueChanged, e.PrivacyChanged


def _bearing_on(tournament: UUID, state: Tournament) -> Q:
    """What was done, since it was created, to its own people or to the whole league's safety."""
    listing = Listing.objects.get(id=tournament)
    rows = list(StoredEvent.objects.filter(stream=state.league, at__gte=listing.created))
    people = _ever_entered(tournament) if rows else set()

    def bears(event: Any) -> bool:
        if hasattr(event, "tournament"):
            return bool(event.tournament == tournament)
        named = {getattr(event, field, None) for field in ("player", "into")}
        return isinstance(event, _OPTIONS) or not people.isdisjoint(named)

    return Q(id__in=[row.id for row in rows if bears(store.from_row(LEAGUE, row).event)])


def _ever_entered(tournament: UUID) -> set[UUID]:
    added = StoredEvent.objects.filter(of_type(EntrantsAdded), stream=tournament)
    return {player for row in added for player in store.from_row(TOURNAMENT, row).event.players}


SOURCE = audit.Source(LEAGUE, _bearing_on, lambda event, reader: history.tell(event, reader.name))
