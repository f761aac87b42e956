"""A docket: the rulings that hold at every table of one tournament round.

Its events hold no text. A ruling's answers and its reason are notes, which can be erased.
"""

from datetime import datetime, timedelta
from uuid import UUID

from msgspec.structs import replace

from eventlog.errors import NotFound, Refusal
from eventlog.events import Event, Time, Value
from eventlog.translation import gettext as _
from eventlog.translation import ngettext

MAX_RULINGS = 200  # in force on one card. Every table's reveal goes through them
# Whoever rules also tells the tables. After this long without word of that, a timer does.
TIME_TO_TELL = timedelta(seconds=15)


class DocketOpened(Event, frozen=True, tag="docket_opened"):
    tournament: UUID
    round: int
    scope: str
    kind: str
    language: str


class CardRuled(Event, frozen=True, tag="card_ruled"):
    milestone = True

    ruling: UUID
    card: int  # the games' round
    prompts: dict[int, UUID]  # those of its prompts that the ruling is on, by slot
    texts: tuple[UUID, ...]  # notes: two for a pair, one for an answer
    holds: bool  # they match, or it stands
    note: UUID
    replaces: UUID | None
    by: UUID
    due: Time

    @property
    def slot(self) -> int | None:
        """None if it is on every category of a list."""
        return min(self.prompts) if len(self.prompts) == 1 else None


class CardRulingWithdrawn(Event, frozen=True, tag="card_ruling_withdrawn"):
    milestone = True

    ruling: UUID
    note: UUID
    by: UUID
    due: Time


class TablesTold(Event, frozen=True, tag="tables_told"):
    """Every table that has revealed a card follows the rulings so far."""


EVENTS = (DocketOpened, CardRuled, CardRulingWithdrawn, TablesTold)
Change = CardRuled | CardRulingWithdrawn


class Docket(Value, frozen=True):
    tournament: UUID
    round: int
    scope: str
    kind: str
    language: str
    rulings: dict[UUID, CardRuled] = {}  # all that were made, the oldest first
    ended: dict[UUID, Change] = {}  # by what replaced or withdrew them
    untold: dict[int, Change] = {}  # by card: the latest, if some table may not have followed it
    due: datetime | None = None

    def in_force(self, card: int | None = None) -> list[CardRuled]:
        return [
            ruled
            for id, ruled in self.rulings.items()
            if id not in self.ended and card in (None, ruled.card)
        ]


def begin(opened: DocketOpened) -> Docket:
    return Docket(opened.tournament, opened.round, opened.scope, opened.kind, opened.language)


def evolve(docket: Docket, event: Event) -> Docket:
    match event:
        case CardRuled(ruling=ruling, replaces=ended):
            docket = replace(docket, rulings=docket.rulings | {ruling: event})
        case CardRulingWithdrawn(ruling=ruling):
            ended = ruling
        case _:
            return replace(docket, untold={}, due=None)
    return replace(
        docket,
        ended=docket.ended | {ended: event} if ended else docket.ended,
        untold=docket.untold | {docket.rulings[ruling].card: event},
        due=docket.due or event.due,
    )


def require_room(docket: Docket, card: int) -> None:
    if len(docket.in_force(card)) >= MAX_RULINGS:
        raise Refusal(
            "limit_reached",
            ngettext(
                "A card can have at most %(most)s ruling.",
                "A card can have at most %(most)s rulings.",
                MAX_RULINGS,
            )
            % {"most": MAX_RULINGS},
        )


def to_withdraw(docket: Docket, ruling: UUID) -> CardRuled | None:
    """None if it has been withdrawn already, so that a second tap does no harm."""
    if ruling not in docket.rulings:
        raise NotFound(_("There is no such ruling."))
    if isinstance(docket.ended.get(ruling), CardRuled):
        raise Refusal("already_decided", _("That ruling has been changed since. Look at it again."))
    return None if ruling in docket.ended else docket.rulings[ruling]
