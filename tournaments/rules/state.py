"""A tournament as its events leave it."""

from collections.abc import Iterator
from enum import StrEnum
from uuid import UUID

from msgspec.structs import replace

from eventlog.errors import NotFound, Refusal
from eventlog.events import Event, Value
from tournaments.rules import events as e
from tournaments.rules.events import Pin, RoundDrawn, Stage, Table
from tournaments.rules.terms import Terms


class TournamentStatus(StrEnum):
    OPEN = "open"  # no round has started
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Entrant(Value, frozen=True):
    checked_in: bool = False
    withdrawn: bool = False


class Round(Value, frozen=True):
    """One that has started."""

    number: int
    stage: Stage
    tables: tuple[Table, ...]

    @property
    def seating(self) -> tuple[tuple[UUID, ...], ...]:
        return tuple(table.players for table in self.tables)

    def table(self, number: int) -> Table:
        if not 1 <= number <= len(self.tables):
            raise NotFound("table")
        return self.tables[number - 1]

    def table_of(self, player: UUID) -> Table | None:
        return next((table for table in self.tables if player in table.players), None)


class Tournament(Value, frozen=True):
    league: UUID
    terms: Terms
    status: TournamentStatus = TournamentStatus.OPEN
    entrants: dict[UUID, Entrant] = {}  # in order of entry
    keep_apart: tuple[tuple[UUID, UUID], ...] = ()
    pins: tuple[Pin, ...] = ()
    rounds: tuple[Round, ...] = ()
    draft: RoundDrawn | None = None
    lot: tuple[UUID, ...] = ()
    picks: tuple[UUID, ...] = ()
    seeds: tuple[UUID, ...] = ()  # empty until the cut is made
    dealt: frozenset[UUID] = frozenset()

    @property
    def scope(self) -> str:
        return league_scope(self.league)

    @property
    def over(self) -> bool:
        return self.status in (TournamentStatus.FINISHED, TournamentStatus.CANCELLED)

    @property
    def present(self) -> list[UUID]:
        """Those whom a draw may seat."""
        return [
            player
            for player, entrant in self.entrants.items()
            if not entrant.withdrawn and (entrant.checked_in or not self.terms.check_in)
        ]

    @property
    def qualifying_rounds(self) -> list[Round]:
        return [round for round in self.rounds if round.stage is Stage.QUALIFYING]

    def tables(self) -> Iterator[tuple[Round, Table]]:
        return ((round, table) for round in self.rounds for table in round.tables)

    def round(self, number: int) -> Round:
        if 1 <= number <= len(self.rounds):
            return self.rounds[number - 1]
        if self.draft and self.draft.round == number:
            raise Refusal("not_started", f"Round {number} has not started.")
        raise NotFound("round")

    def entrant(self, player: UUID) -> Entrant:
        if player not in self.entrants:
            raise NotFound("entrant")
        return self.entrants[player]

    def require_running(self) -> None:
        if self.over:
            raise Refusal("tournament_over", f"This tournament is {self.status}.")


def league_scope(league: UUID) -> str:
    return f"league:{league}"


def begin(event: e.TournamentCreated) -> Tournament:
    return Tournament(event.league, event.terms)


def evolve(state: Tournament, event: Event) -> Tournament:
    return _evolve_rounds(_evolve_field(state, event), event)


def _evolve_field(state: Tournament, event: Event) -> Tournament:
    match event:
        case e.TermsChanged(terms):
            return replace(state, terms=terms)
        case e.EntrantsAdded(players):
            return replace(state, entrants=state.entrants | dict.fromkeys(players, Entrant()))
        case e.EntrantRemoved(player):
            return _without(state, player)
        case e.EntrantWithdrew(player):
            return _marking(state, player, withdrawn=True)
        case e.EntrantReturned(player):
            return _marking(state, player, withdrawn=False)
        case e.EntrantCheckedIn(player):
            return _marking(state, player, checked_in=True)
        case e.EntrantCheckedOut(player):
            return _marking(state, player, checked_in=False)
        case e.WishesChanged(keep_apart, pins):
            return replace(state, keep_apart=keep_apart, pins=pins)
    return state


def _evolve_rounds(state: Tournament, event: Event) -> Tournament:
    match event:
        case e.RoundDrawn():
            return replace(state, draft=event)
        case e.DraftDiscarded():
            return replace(state, draft=None)
        case e.LotDrawn(order):
            return replace(state, lot=order)
        case e.QualifiersPicked(players):
            return replace(state, picks=players)
        case e.CutMade(seeds):
            return replace(state, seeds=seeds)
        case e.CardsDealt(_, cards):
            return replace(state, dealt=state.dealt.union(cards))
        case e.RoundStarted(number, stage, tables):
            rounds = (*state.rounds, Round(number, stage, tables))
            return replace(state, status=TournamentStatus.PLAYING, rounds=rounds, draft=None)
        case e.TournamentFinished():
            return replace(state, status=TournamentStatus.FINISHED, draft=None)
        case e.TournamentCancelled():
            return replace(state, status=TournamentStatus.CANCELLED, draft=None)
    return state


def _marking(state: Tournament, player: UUID, **marks: bool) -> Tournament:
    marked = replace(state.entrants[player], **marks)
    return replace(state, entrants=state.entrants | {player: marked})


def _without(state: Tournament, player: UUID) -> Tournament:
    return replace(
        state,
        entrants={other: entrant for other, entrant in state.entrants.items() if other != player},
        keep_apart=tuple(pair for pair in state.keep_apart if player not in pair),
        pins=tuple(pin for pin in state.pins if pin.player != player),
    )
