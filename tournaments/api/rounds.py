"""Draws, the wishes that they honour, the cut, and starting a round."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal
from uuid import UUID

from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from accounts.players import names_of
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import MAX_INTEGER, Reason
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body, Query
from eventlog.errors import NotFound
from leagues.access import is_organizer
from tournaments import access, rounds
from tournaments.aggregate import record, state_of
from tournaments.api.fields import ExpectedVersion
from tournaments.results import results_of
from tournaments.rules import cut, draws, seating
from tournaments.rules.events import Pin, Stage
from tournaments.rules.standings import Results
from tournaments.rules.state import Tournament

Pair = Annotated[list[UUID], Meta(min_length=2, max_length=2)]


class DrawRequest(Body):
    seed: (
        Annotated[int, Meta(ge=0, le=MAX_INTEGER, description="The same seed, the same draw.")]
        | None
    ) = None


class DrawByHand(Body):
    tables: Annotated[list[list[UUID]], Meta(description="Each table's players, in seat order.")]
    expected_version: ExpectedVersion = None


class HowToStart(Query):
    paper: Annotated[bool, Meta(description="Every table plays on paper, with no clocks.")] = False
    expected_version: ExpectedVersion = None


class DrawTable(Struct):
    number: int
    players: Sequence[UUID]
    game: Annotated[UUID | None, Meta(description="Null until the round starts.")]


class DrawWishes(Struct):
    keep_apart: Sequence[Sequence[UUID]]
    pins: Sequence[Pin]


class DraftReview(Struct):
    """What to look at before starting. `unseated` and `not_playing` must be empty."""

    seed: Annotated[int | None, Meta(description="Null if no chance was used.")]
    by_hand: bool
    repeat_pairs: list[list[UUID]]
    unmet_wishes: DrawWishes
    unseated: list[UUID]
    not_playing: list[UUID]


class DrawView(Struct):
    """One round of a tournament."""

    number: int
    status: Literal["draft", "playing", "finished"]
    stage: Stage
    repeats: Annotated[int, Meta(description="Pairs at these tables who have met before.")]
    tables: list[DrawTable]
    names: Annotated[dict[UUID, str], Meta(description="Of every player named here, by id.")]
    draft: Annotated[DraftReview | None, Meta(description="For organizers, until it starts.")]
    room: Annotated[
        UUID | None, Meta(description="If it is one. That is also its table's `game`.")
    ] = None


class NewPin(Body):
    player: UUID
    table: Annotated[int, Meta(ge=1, le=1000)]


class NewWishes(Body):
    keep_apart: list[Pair] = []
    pins: list[NewPin] = []
    expected_version: ExpectedVersion = None


class CutPicks(Body):
    players: list[UUID]
    reason: Reason | None = None
    expected_version: ExpectedVersion = None


class CutView(Struct):
    """Until it is `made`, this is the cut as it would fall now."""

    size: int
    advance: int
    made: bool
    qualifiers: Annotated[Sequence[UUID], Meta(description="Best seed first.")]
    reserves: Annotated[list[UUID], Meta(description="Next in line first.")]
    tied: Annotated[list[UUID], Meta(description="Level across the cut.")]
    places_for_tied: int
    lot: Annotated[Sequence[UUID], Meta(description="Orders level players. Drawn with the round.")]
    picks: Sequence[UUID]
    names: dict[UUID, str]


class Rounds(Endpoint):
    @operation("list_tournament_rounds", needs=access.SEE)
    def get(
        self, request: HttpRequest, caller: Caller | None, tournament: UUID, query: Paged
    ) -> Page[DrawView]:
        """The rounds so far, and the draft if it is shown or I am an organizer."""
        state = state_of(tournament)
        numbers = range(1, _last_visible(state, caller) + 1)
        view = partial(_round, state, results_of(tournament), caller)
        return page_of(request, query, numbers, lambda page: list(map(view, page)))

    @operation("draw_round", needs=access.ORGANIZE, status=201)
    def post(self, caller: Caller, once: Once, tournament: UUID, body: DrawRequest) -> DrawView:
        """Draw the next round as a draft, once every table has a result. Again redraws it.

        After the last qualifying round, this seats the cut.
        """
        number = once.make_in_bulk(int, lambda: rounds.draw(tournament, caller.id, body.seed))
        return _current(tournament, number, caller)


class OneRound(Endpoint):
    @operation("get_tournament_round", needs=access.SEE)
    def get(self, caller: Caller | None, tournament: UUID, round: int) -> DrawView:
        """A round's tables. Only organizers see a draft, until they show it."""
        return _current(tournament, round, caller)

    @operation("seat_round", needs=access.ORGANIZE)
    def put(
        self, caller: Caller, once: Once, tournament: UUID, round: int, body: DrawByHand
    ) -> DrawView:
        """Edit the draft, or seat the next round by hand. Wishes are reported, not enforced."""
        since = body.expected_version
        once.do(lambda: rounds.seat_by_hand(tournament, caller.id, round, body.tables, since))
        return _current(tournament, round, caller)

    @operation("discard_draft", needs=access.ORGANIZE)
    def delete(self, caller: Caller, once: Once, tournament: UUID, round: int) -> None:
        """Throw the draft away."""
        once.do(lambda: record(tournament, caller.id, draws.discard, round))


class Show(Endpoint):
    @operation("show_seating", needs=access.ORGANIZE)
    def post(self, caller: Caller, once: Once, tournament: UUID, round: int) -> DrawView:
        """Let everyone see the draft, and any that replaces it, before the clocks run."""
        once.do(lambda: rounds.show(tournament, caller.id, round))
        return _current(tournament, round, caller)

    @operation("hide_seating", needs=access.ORGANIZE)
    def delete(self, caller: Caller, once: Once, tournament: UUID, round: int) -> DrawView:
        """Keep the draft to the organizers again."""
        once.do(lambda: record(tournament, caller.id, draws.hide, round))
        return _current(tournament, round, caller)


class Start(Endpoint):
    @operation("start_round", needs=access.ORGANIZE)
    def post(
        self, caller: Caller, once: Once, tournament: UUID, round: int, query: HowToStart
    ) -> DrawView:
        """Start every table of the draft, with the same cards. Twice is harmless.

        A round that is one room needs no draft.
        """
        paper, since = query.paper, query.expected_version
        once.do(lambda: rounds.start(tournament, caller.id, round, paper=paper, since=since))
        return _current(tournament, round, caller)


class Wishes(Endpoint):
    @operation("get_wishes", needs=access.ORGANIZE)
    def get(self, caller: Caller, tournament: UUID) -> DrawWishes:
        """The pairs to keep apart and the pinned players. For organizers."""
        state = state_of(tournament)
        return DrawWishes(state.keep_apart, state.pins)

    @operation("set_wishes", needs=access.ORGANIZE)
    def put(self, caller: Caller, once: Once, tournament: UUID, body: NewWishes) -> DrawWishes:
        """Replace the pairs to keep apart and the pinned players, from the next draw."""
        pairs = [(a, b) for a, b in body.keep_apart]
        pins = [Pin(pin.player, pin.table) for pin in body.pins]
        once.do(lambda: rounds.wish(tournament, caller.id, pairs, pins, body.expected_version))
        state = state_of(tournament)
        return DrawWishes(state.keep_apart, state.pins)


class TheCut(Endpoint):
    @operation("get_cut", needs=access.SEE)
    def get(self, tournament: UUID) -> CutView:
        """Who makes the cut, and any tie across it."""
        if state_of(tournament).terms.cut is None:
            raise NotFound(_("There is no such cut."))
        return _cut(tournament)


class Picks(Endpoint):
    @operation("pick_qualifiers", needs=access.ORGANIZE)
    def put(self, caller: Caller, once: Once, tournament: UUID, body: CutPicks) -> CutView:
        """Settle a tie across the cut, say after a play-off. An empty list leaves it to the lot."""
        since = body.expected_version
        once.do(lambda: rounds.pick(tournament, caller.id, body.players, body.reason, since))
        return _cut(tournament)


def _last_visible(state: Tournament, caller: Caller | None) -> int:
    if state.draft and (state.draft_shown or is_organizer(caller, state.scope)):
        return state.draft.round
    return len(state.rounds)


def _current(tournament: UUID, number: int, caller: Caller | None) -> DrawView:
    state = state_of(tournament)
    if not 1 <= number <= _last_visible(state, caller):
        raise NotFound(_("There is no such round."))
    return _round(state, results_of(tournament), caller, number)


def _round(state: Tournament, results: Results, caller: Caller | None, number: int) -> DrawView:
    if number > len(state.rounds):
        return _draft(state, results, organizer=is_organizer(caller, state.scope))
    round = state.round(number)
    return DrawView(
        number,
        "playing" if round.awaited(results) else "finished",
        round.stage,
        seating.repeats(round.seating, [earlier.seating for earlier in state.rounds[: number - 1]]),
        [DrawTable(table.number, table.players, table.game) for table in round.tables],
        names_of((player for table in round.tables for player in table.players), state.scope),
        draft=None,
        room=round.room,
    )


def _draft(state: Tournament, results: Results, *, organizer: bool) -> DrawView:
    draft = state.draft
    assert draft
    wrong = draws.mismatch(draft.tables, draws.due_to_play(state, results))
    pairs = draws.repeat_pairs(state, draft.tables)
    unmet = DrawWishes(*draws.unmet_wishes(state, draft.tables))
    review = DraftReview(draft.seed, draft.by_hand, pairs, unmet, wrong.unseated, wrong.not_playing)
    seated = [player for table in draft.tables for player in table]
    return DrawView(
        draft.round,
        "draft",
        draft.stage,
        len(pairs),
        [DrawTable(number, players, None) for number, players in enumerate(draft.tables, 1)],
        names_of([*wrong.unseated, *seated], state.scope),
        review if organizer else None,
    )


def _cut(tournament: UUID) -> CutView:
    state = state_of(tournament)
    terms = cut.cut_of(state)
    line = cut.cut_line(state, results_of(tournament))
    return CutView(
        terms.size,
        terms.advance,
        bool(state.seeds),
        line.qualifiers,
        line.reserves,
        line.tied,
        line.places_for_tied,
        state.lot,
        state.picks,
        names_of(state.entrants, state.scope),
    )
