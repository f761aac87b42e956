"""The tournament as the event log knows it."""

from collections.abc import Callable, Sequence
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from eventlog import clock, store
from eventlog.aggregates import Aggregate
from eventlog.errors import Refusal
from eventlog.events import Event
from eventlog.models import StoredEvent
from eventlog.transactions import transaction
from games.rules.cycle import Args
from rooms import halls
from tournaments.rules import attendance, schedule, waiting
from tournaments.rules.events import EVENTS, LatecomersSeated
from tournaments.rules.evolve import begin, evolve
from tournaments.rules.state import Tournament

Decide = Callable[[Tournament, *Args], Sequence[Event]]

TOURNAMENT: Aggregate[Tournament] = Aggregate(
    "tournament",
    EVENTS,
    begin,
    evolve,
    scope=lambda tournament: tournament.scope,
    deadline=schedule.due_at,
    missing=gettext_noop("There is no such tournament."),
)


def state_of(tournament: UUID) -> Tournament:
    return store.load(TOURNAMENT, tournament).state


def locked(tournament: UUID) -> Tournament:
    """Its state, which nobody else can change until this transaction ends."""
    return store.lock(TOURNAMENT, tournament).state


def record(tournament: UUID, by: UUID | None, decide: Decide[*Args], *args: *Args) -> Tournament:
    """Lock, decide and append. Returns the state after."""
    with transaction():
        stream = store.lock(TOURNAMENT, tournament)
        stream.append(decide(stream.state, *args), actor=by, at=clock.now())
        stream.append(waiting.move_up(stream.state), actor=None, at=clock.now())
        late = attendance.latecomers(stream.state)
        if late and halls.admit(stream.state.rounds[-1].tables[0].game, late, by):
            seated = LatecomersSeated(len(stream.state.rounds), late)
            stream.append([seated], actor=None, at=clock.now())
        return stream.state


def require_unchanged(tournament: UUID, since: int | None, *kinds: type[Event]) -> None:
    """Refuse a form that was filled in at version `since`, if what it would replace is newer."""
    if since is None:
        return
    version = store.lock(TOURNAMENT, tournament).version
    types = [kind.type_name() for kind in kinds]
    if StoredEvent.objects.filter(stream=tournament, version__gt=since, type__in=types).exists():
        raise Refusal(
            "changed_meanwhile",
            _(
                "Someone else has changed this since you opened it. "
                "Look at it again before you save."
            ),
            version=version,
        )
