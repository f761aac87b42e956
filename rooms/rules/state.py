"""A room as its events leave it."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from uuid import UUID

from eventlog.errors import Refusal
from eventlog.events import Value
from eventlog.translation import gettext as _
from games.rules.pieces import AnswerId, Card, PlayerId, Sides
from games.rules.round_state import Phase
from games.rules.state import Play, Seat, Status
from rooms.rules.events import AnswersRuled, JuryFinding, JuryRuled, Question, Verdicts
from rooms.rules.pool import Pool
from rooms.rules.settings import Pace, RoomSettings

Points = dict[PlayerId, int]  # in hundredths


class Turn(Value, frozen=True):
    """The latest card that a player has drawn for themselves."""

    round: int
    timer_starts: datetime
    deadline: datetime


class Claim(Value, frozen=True):
    answers: tuple[AnswerId, ...]
    holds: bool


class Vote(Value, frozen=True):
    sides: Sides
    deadline: datetime
    ballots: dict[PlayerId, bool] = {}


class Jury(Value, frozen=True, dict=True):
    pool: Pool  # without its findings
    verdicts: dict[PlayerId, Verdicts] = {}
    ruled: JuryRuled | None = None
    appeals: dict[PlayerId, AnswerId] = {}
    removed: frozenset[PlayerId] = frozenset()  # from the room, before its review ended

    @property
    def findings(self) -> tuple[JuryFinding, ...]:
        return self.ruled.findings if self.ruled else ()

    @cached_property
    def fallen(self) -> dict[AnswerId, JuryFinding]:
        """The answers that it has struck out, and that the host has not ruled on."""
        return {
            answer: finding
            for finding in self.findings
            for answer in finding.overturns
            if len(finding.question) == 1 and answer not in self.pool.round.verdicts
        }

    def question(self, answers: Sequence[AnswerId]) -> Question:
        """All who speak of the same groups are asking one thing."""
        if len(answers) == 1:
            return (self.pool.group_of[answers[0]].id,)
        heads = {self.pool.group_of[answer].id for answer in answers}
        return tuple(sorted(heads if len(heads) == 2 else answers))

    @cached_property
    def settled(self) -> frozenset[Question]:
        return frozenset(finding.question for finding in self.findings)


class RoomRound(Value, frozen=True):
    number: int
    deadline: datetime | None
    phase: Phase = Phase.DRAWING
    cards: tuple[Card, ...] = ()
    letter: str | None = None
    timer_starts: datetime | None = None
    sealed: tuple[PlayerId, ...] = ()
    retry_at: datetime | None = None  # set from the sealing until the reveal
    pool: Pool | None = None
    points: Points = {}
    claims: dict[PlayerId, frozenset[Claim]] = {}
    votes: dict[str, Vote] = {}  # those that are open
    votes_opened: int = 0
    rulings: tuple[AnswersRuled, ...] = ()
    jury: Jury | None = None

    def jury_has_settled(self, answers: Sequence[AnswerId]) -> bool:
        return self.jury is not None and self.jury.question(answers) in self.jury.settled


class Scoreboard(Value, frozen=True, dict=True):
    """Replaced only when seats or points change, so that a whole room shares one ranking."""

    seats: dict[PlayerId, Seat] = {}
    removed: frozenset[PlayerId] = frozenset()
    cards: tuple[Points, ...] = ()

    @cached_property
    def totals(self) -> Points:
        """Best first; level players in the order that they joined."""
        totals: Counter[PlayerId] = Counter()
        for points in self.cards:
            totals.update(points)
        listed = [p for p, seat in self.seats.items() if seat.active or p in totals]
        listed.sort(key=lambda player: -totals[player])
        return {player: totals[player] for player in listed if player not in self.removed}

    @cached_property
    def places(self) -> dict[PlayerId, int]:
        first: dict[int, int] = {}
        return {
            p: first.setdefault(total, n) for n, (p, total) in enumerate(self.totals.items(), 1)
        }

    @cached_property
    def places_before(self) -> dict[PlayerId, int]:
        """Without the latest card. After the first, nobody has come from anywhere."""
        return (
            Scoreboard(self.seats, self.removed, self.cards[:-1]).places if self.cards[1:] else {}
        )

    @cached_property
    def active(self) -> list[PlayerId]:
        return [player for player, seat in self.seats.items() if seat.active]

    @cached_property
    def people(self) -> list[PlayerId]:
        return [player for player in self.active if not self.seats[player].bot]


class Room(Play[RoomRound], frozen=True, kw_only=True):
    is_room = True

    founder: PlayerId
    host: PlayerId
    settings: RoomSettings
    board: Scoreboard = Scoreboard()
    has_bots: bool = False
    locked: bool = False
    turns: dict[PlayerId, Turn] = {}
    furthest_turn: int = 0
    closed_at: datetime | None = None
    review_until: datetime | None = None
    edition: int = 0  # rises with each event that every screen must show

    @property
    def seats(self) -> dict[PlayerId, Seat]:
        return self.board.seats

    @property
    def own_pace(self) -> bool:
        return self.settings.pace is Pace.OWN

    @property
    def is_open(self) -> bool:
        """Whether players are drawing cards for themselves."""
        return self.own_pace and self.status is Status.PLAYING and self.closed_at is None

    @property
    def rounds_total(self) -> int:
        return self.settings.rounds or 0

    @property
    def table_size(self) -> int:
        assert self.settings.table_size
        return self.settings.table_size

    @property
    def cards_seen(self) -> set[UUID]:
        drawn = max(self.furthest_turn, sum(bool(round.cards) for round in self.rounds))
        seen = {card.id for number in range(drawn) for card in self.dealt(number + 1)[0]}
        return seen | self.cards_skipped

    @property
    def removed(self) -> frozenset[PlayerId]:
        return self.board.removed

    def dealt(self, number: int) -> tuple[tuple[Card, ...], str | None]:
        return self.rules.draw(self.deal, number)

    def is_barred(self, player: PlayerId) -> bool:
        return player in self.board.removed

    def require_clocks(self) -> None:
        if self.own_pace:
            raise Refusal("own_pace", _("In this room, each player has their own clock."))
