"""A game as its events leave it, and what it has in common with a room."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar
from uuid import UUID

from eventlog.errors import NotFound, Refusal
from eventlog.events import Time, Value
from eventlog.translation import gettext as _
from games.rules.kinds import KINDS, Kind
from games.rules.pieces import (
    Abandonment,
    Card,
    Deal,
    PlayerId,
    Result,
)
from games.rules.round_state import Phase, Round
from games.rules.settings import Settings


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Seat(Value, frozen=True):
    player: PlayerId
    first_round: int
    bot: bool
    active: bool = True
    silent: bool = False  # did nothing for a whole round, and nothing since


class Takeover(Value, frozen=True):
    """`by` becomes the host at the deadline, unless the host does anything first."""

    by: PlayerId
    deadline: Time


class Skipped(Value, frozen=True):
    round: int
    at: datetime
    cards: tuple[Card, ...]


R = TypeVar("R")


class Play(Value, Generic[R], frozen=True, kw_only=True):
    """What a game and a room have in common. `R` is a round of either."""

    is_room: ClassVar[bool] = False

    kind: str
    code: str
    settings: Settings
    decks: tuple[UUID, ...]
    scope: str
    heat: UUID | None
    expires: datetime
    language: str = "en"
    own_cards: tuple[UUID, ...] = ()
    draft: bool = False
    deck_scope: str = ""
    status: Status = Status.LOBBY
    host: PlayerId | None = None
    takeover: Takeover | None = None
    seat_links: tuple[PlayerId, ...] = ()
    deal: Deal = Deal("", ())
    rounds: tuple[R, ...] = ()
    drawn_under: dict[int, Settings] = {}  # by round
    skips: tuple[Skipped, ...] = ()
    typed: frozenset[tuple[int, PlayerId]] = frozenset()  # sheets from paper, by round
    unjudged: tuple[int, ...] = ()  # rounds that were revealed before the judge had finished
    rejudge_at: datetime | None = None
    delays: int = 0  # since the judge was last up to date
    paused_since: datetime | None = None
    result: Result | None = None
    abandonment: Abandonment | None = None

    if TYPE_CHECKING:

        @property
        def seats(self) -> dict[PlayerId, Seat]: ...
        @property
        def has_bots(self) -> bool: ...
        @property
        def rounds_total(self) -> int: ...
        @property
        def cards_seen(self) -> set[UUID]: ...
        @property
        def removed(self) -> frozenset[PlayerId]: ...
        def is_barred(self, player: PlayerId) -> bool: ...
        def require_clocks(self) -> None: ...

    @property
    def rules(self) -> Kind:
        return KINDS[self.kind]

    @property
    def ended(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABANDONED)

    def worded(self, of_a_game: str, of_a_room: str) -> str:
        """Whole sentences, since other languages bend the words around "game" and "room"."""
        return of_a_room if self.is_room else of_a_game

    @property
    def voided(self) -> bool:
        return self.abandonment is Abandonment.VOIDED

    @property
    def judging(self: "GameOrRoom") -> bool:
        """The sheets are sealed, and wait to be revealed."""
        return bool(self.rounds) and self.round.retry_at is not None and not self.ended

    @property
    def awaits_judge(self: "GameOrRoom") -> bool:
        """The last review stays open, since a result or a tie-break needs every judgement."""
        last = bool(self.unjudged) and len(self.rounds) >= self.rounds_total
        return last and self.round.phase is Phase.REVIEW

    @property
    def round(self) -> R:
        return self.rounds[-1]

    @property
    def is_playtest(self) -> bool:
        """A draft's cards are dealt with their deck's id in place of a version's."""
        return any(card.deck_version in self.decks for card in self.deal.cards[:1])

    @property
    def cards_skipped(self) -> set[UUID]:
        return {card.id for skip in self.skips for card in skip.cards}

    @property
    def grace(self) -> timedelta:
        return timedelta(seconds=self.settings.grace_seconds)

    def round_numbered(self, number: int) -> R:
        if not 1 <= number <= len(self.rounds):
            raise NotFound(_("There is no such round."))
        return self.rounds[number - 1]

    def settings_of(self, number: int) -> Settings:
        """A card is scored as things stood when it was drawn."""
        return self.drawn_under.get(number, self.settings)

    def is_playing(self, player: PlayerId) -> bool:
        return player in self.seats and self.seats[player].active

    def heir_to(self, leaving: PlayerId) -> PlayerId | None:
        """Who must become the host when that player goes."""
        return None


GameOrRoom = Play[Any]


class Game(Play[Round], frozen=True, kw_only=True):
    tie_breaks: bool
    for_ranking: bool
    earlier: tuple[UUID, ...] = ()
    seats: dict[PlayerId, Seat] = {}  # in seat order
    removed: frozenset[PlayerId] = frozenset()
    absent: frozenset[PlayerId] = frozenset()  # no-shows, who are in no result
    length: int | None = None
    totals: dict[PlayerId, int] = {}
    referee_calls: frozenset[PlayerId] = frozenset()
    waiting_for_referee: PlayerId | None = None  # who called
    referee_reason: UUID | None = None  # their note
    held: bool = False  # the whole room is paused
    on_paper: bool = False
    printed: bool = False  # it has been on paper, so any of its cards may have been seen
    last_scores: dict[PlayerId, int] = {}  # from the latest result that each was in
    rematch: tuple[UUID, str] | None = None
    last_ruling: UUID | None = None  # its note

    @property
    def is_trial(self) -> bool:
        """Its cards are no published deck's."""
        return self.draft or bool(self.own_cards)

    @property
    def in_tournament(self) -> bool:
        return self.heat is not None

    @property
    def has_bots(self) -> bool:
        return any(seat.bot for seat in self.seats.values())

    @property
    def ranked(self) -> bool:
        return self.for_ranking and not self.has_bots

    @property
    def rounds_total(self) -> int:
        """Tie-break rounds aside. In the lobby, what it would be with those now seated."""
        if chosen := self.length or self.settings.rounds:
            return chosen
        usual = self.rules.rounds_for(len(self.seats))
        return min(usual, len(self.own_cards)) if self.own_cards else usual

    @property
    def slots(self) -> int:
        """The lines on a sheet in the round in hand."""
        cards = self.round.cards if self.rounds else ()
        return len(cards) * self.rules.answers_per_prompt or self.rules.slots

    @property
    def cards_seen(self) -> set[UUID]:
        drawn = (card for round in self.rounds for card in round.cards)
        seen = {card.id for card in (self.deal.cards if self.printed else drawn)}
        return seen | self.cards_skipped

    @property
    def scores(self) -> dict[PlayerId, int]:
        scores = self.result.scores if self.result else self.totals
        return {player: scores.get(player, 0) for player in self.seats}

    @property
    def active(self) -> list[PlayerId]:
        return [player for player, seat in self.seats.items() if seat.active]

    @property
    def voters(self) -> list[PlayerId]:
        """Those at the table for the round in hand."""
        number = len(self.rounds)
        return [p for p, seat in self.seats.items() if seat.active and seat.first_round <= number]

    @property
    def writers(self) -> list[PlayerId]:
        """The voters who also write: in a tie-break round, only the tied leaders."""
        return [player for player in self.voters if player in self.round.writers]

    @property
    def attentive(self) -> list[PlayerId]:
        """The voters whom votes and reviews wait for."""
        return [player for player in self.voters if not self.seats[player].silent]

    def is_barred(self, player: PlayerId) -> bool:
        return player in self.removed or player in self.absent

    def require_clocks(self) -> None:
        if self.on_paper:
            raise Refusal("on_paper", _("This table is playing on paper."))

    def heir_to(self, leaving: PlayerId) -> PlayerId | None:
        others = self.seats_after(leaving)[:-1] if leaving == self.host else []
        return next((p for p in others if self.is_playing(p) and not self.seats[p].bot), None)

    def seats_after(self, player: PlayerId) -> list[PlayerId]:
        """Round the table from that player's left, ending with them."""
        order = list(self.seats)
        start = order.index(player) + 1
        return order[start:] + order[:start]
