"""The docket as the event log knows it. Its stream has the id of its tables' heat."""

from collections.abc import Iterable, Iterator, Sequence
from uuid import UUID, uuid5

from eventlog import clock, notes, store
from eventlog.aggregates import Aggregate
from eventlog.errors import NotFound
from eventlog.transactions import transaction
from games import play, tables
from games.models import Listing
from games.rules.hall import Docketed
from games.rules.state import Game
from matching import Author, Ruling, Scope
from rulings.rules.docket import EVENTS, CardRuled, Docket, TablesTold, begin, evolve


def load(heat: UUID) -> Docket | None:
    """None until its first ruling."""
    try:
        return store.load(DOCKET, heat).state
    except NotFound:
        return None


def in_force(heat: UUID, card: int | None = None) -> list[CardRuled]:
    docket = load(heat)
    return docket.in_force(card) if docket else []


def texts(ids: Iterable[UUID]) -> dict[UUID, str]:
    """Leaves out a text of which any part has been erased: the rest is another answer."""
    return {id: text for id, text in notes.texts(ids).items() if notes.ERASED not in text}


def texts_of(rulings: Sequence[CardRuled]) -> dict[UUID, tuple[str, ...]]:
    """By ruling. One that has lost a text has none."""
    written = texts(note for ruled in rulings for note in ruled.texts)
    return {
        ruled.ruling: tuple(written[note] for note in ruled.texts)
        if written.keys() >= set(ruled.texts)
        else ()
        for ruled in rulings
    }


def for_tables(heat: UUID, card: int) -> list[Docketed]:
    return as_followed(in_force(heat, card))


def as_followed(rulings: Sequence[CardRuled]) -> list[Docketed]:
    """A table follows one prompt at a time, so a ruling on a whole list is many to it."""
    written = texts_of(rulings)
    return [
        on_prompt(
            uuid5(ruled.ruling, str(slot)), card, written[ruled.ruling], ruled.holds, ruled.note
        )
        for ruled in rulings
        for slot, card in ruled.prompts.items()
    ]


def on_prompt(id: UUID, card: UUID, texts: tuple[str, ...], holds: bool, note: UUID) -> Docketed:
    return Docketed(id, Ruling(texts, holds, Scope.ROUND, Author.REFEREE, card), note)


def tell_tables(heat: UUID) -> Iterator[tuple[UUID, Game, Game]]:
    """Bring each table up to the docket, and give it before and after. Call it in no transaction.

    A table at a time, so that play goes on meanwhile. If this is cut short, a timer does the rest.
    """
    docket = store.load(DOCKET, heat)
    for card, cause in docket.state.untold.items():
        for game in Listing.objects.filter(heat=heat).values_list("id", flat=True):
            before = play.load(game).state
            yield game, before, tables.follow_rulings(game, card, by=cause.by, note=cause.note)
    with transaction():
        locked = store.lock(DOCKET, heat)
        if docket.state.untold and locked.version == docket.version:  # else that ruler tells them
            locked.append([TablesTold()], actor=None, at=clock.now())


def _wake(heat: UUID) -> None:
    for _ in tell_tables(heat):
        pass


DOCKET = Aggregate[Docket](
    kind="docket",
    events=EVENTS,
    begin=begin,
    evolve=evolve,
    scope=lambda docket: docket.scope,
    deadline=lambda docket: docket.due,
    wake=_wake,
    can_wait=lambda docket: True,
)
