"""From one round's results to the next round's tables."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from uuid import UUID

from eventlog.errors import Invalid, NotFound, Refusal
from eventlog.events import Event, Value
from eventlog.translation import gettext as _
from eventlog.translation import ngettext
from tournaments.rules import cut, seating
from tournaments.rules.events import (
    CardsDealt,
    CutMade,
    DraftDiscarded,
    Pin,
    PutOnPaper,
    RoundDrawn,
    RoundStarted,
    SeatingHidden,
    SeatingShown,
    Stage,
    Table,
    WishesChanged,
)
from tournaments.rules.progress import require_results, rounds_remain
from tournaments.rules.seating.tables import meetings
from tournaments.rules.standings import Results, qualifying_standings
from tournaments.rules.state import Tournament
from tournaments.rules.terms import Format

Seating = Sequence[Sequence[UUID]]


class Mismatch(Value, frozen=True):
    """How a draft differs from the field, which may have changed since it was drawn."""

    unseated: list[UUID]  # due to play, and at no table
    not_playing: list[UUID]  # at a table, and not due to play

    def __bool__(self) -> bool:
        return bool(self.unseated or self.not_playing)


def due_to_play(tournament: Tournament, results: Results) -> list[UUID]:
    """The next round's players; after the cut, in seed order."""
    tournament.require_running()
    if not rounds_remain(tournament):
        raise Refusal("no_rounds_left", _("Every round has been drawn. Finish, or add a round."))
    require_results(tournament, results)
    if tournament.seeds:
        return cut.going_on(tournament, results)
    if cut.is_due(tournament):
        return cut.cut_line(tournament, results).qualifiers
    return tournament.present


def draw(
    tournament: Tournament, results: Results, seed: int, instead_of: Seating = ()
) -> RoundDrawn:
    """The same arguments always give the same draft."""
    terms, players = tournament.terms, due_to_play(tournament, results)
    _require_enough(tournament, players)
    if tournament.next_is_a_room:
        return _draft(tournament, [players])
    sizes = terms.table_sizes(len(players))
    if after_cut(tournament):
        return _draft(tournament, _renumbered(seating.snake(players, sizes), tournament.pins))
    history = [round.seating for round in tournament.rounds]
    wishes = seating.Wishes(tournament.keep_apart, {p.player: p.table for p in tournament.pins})
    if terms.format is Format.ROTATION:
        rounds_left = terms.rounds - len(history)
        tables = seating.rotation(players, sizes, history, rounds_left, wishes, seed, instead_of)
    else:
        rank = {row.player: row.rank for row in qualifying_standings(tournament, results)}
        ranked = sorted(Random(seed).sample(players, len(players)), key=rank.__getitem__)
        tables = seating.swiss(ranked, sizes, history, wishes, seed)
    return _draft(tournament, tables, seed=seed)


def keep(tournament: Tournament, drawn_from: Tournament, draft: RoundDrawn) -> list[Event]:
    """Store a draft that was worked out from an earlier state."""
    tournament.require_running()
    require_next(tournament, draft.round)
    if tournament.terms != drawn_from.terms:
        raise Refusal("stale_draft", _("The tournament was changed during the draw. Draw again."))
    return [draft]


def reseed(tournament: Tournament, results: Results) -> list[Event]:
    """Seeding involves no chance, so a draft after the cut can follow a change by itself."""
    draft = tournament.draft
    if draft is None or draft.stage is Stage.QUALIFYING or draft.by_hand:
        return []
    if len(due_to_play(tournament, results)) < tournament.terms.fewest_seats:
        return [DraftDiscarded(draft.round)]
    fresh = draw(tournament, results, seed=0)
    return [] if fresh == draft else [fresh]


def seat_by_hand(
    tournament: Tournament, results: Results, number: int, tables: Seating
) -> RoundDrawn:
    """The organizer's own seating outranks the wishes."""
    require_next(tournament, number)
    if tournament.next_is_a_room:
        raise Refusal("is_a_room", _("Everyone plays in one room, so there are no tables to seat."))
    due, terms = due_to_play(tournament, results), tournament.terms
    _require_enough(tournament, due)
    if cut.is_due(tournament) and not tournament.lot:
        raise Refusal(
            "lot_not_drawn", _("Draw this round first, which draws the lot. Then edit it.")
        )
    for index, table in enumerate(tables):
        if not terms.fewest_seats <= len(table) <= terms.most_seats:
            raise Invalid(
                f"tables[{index}]",
                ngettext(
                    "Table %(table)s has %(count)s player, and a table seats %(fewest)s to "
                    "%(most)s.",
                    "Table %(table)s has %(count)s players, and a table seats %(fewest)s to "
                    "%(most)s.",
                    len(table),
                )
                % {
                    "table": index + 1,
                    "count": len(table),
                    "fewest": terms.fewest_seats,
                    "most": terms.most_seats,
                },
            )
    seats = Counter(player for table in tables for player in table)
    if any(count > 1 for count in seats.values()):
        raise Invalid("tables", _("A player has more than one seat."))
    if wrong := mismatch(tables, due):
        raise _wrong_players(
            "wrong_players", _("Seat everyone who is due to play, and no other."), wrong
        )
    return _draft(tournament, tables, by_hand=True)


def discard(tournament: Tournament, number: int) -> list[Event]:
    require_next(tournament, number)
    return [DraftDiscarded(number)] if tournament.draft else []


def show(tournament: Tournament, results: Results, number: int) -> list[Event]:
    """Let the room find its tables before the clocks run."""
    ready_draft(tournament, results, number)
    return [] if tournament.draft_shown else [SeatingShown(number)]


def hide(tournament: Tournament, number: int) -> list[Event]:
    require_next(tournament, number)
    return [SeatingHidden(number)] if tournament.draft_shown else []


def ready_draft(tournament: Tournament, results: Results, number: int) -> RoundDrawn:
    """The draft, if it can start."""
    tournament.require_running()
    require_next(tournament, number)
    if tournament.draft is None:
        raise NotFound(_("There is no such round."))
    if wrong := mismatch(tournament.draft.tables, due_to_play(tournament, results)):
        advice = _("The field has changed since this draw. Draw again, or edit it.")
        raise _wrong_players("stale_draft", advice, wrong)
    return tournament.draft


def start(
    tournament: Tournament,
    results: Results,
    games: Sequence[UUID],
    cards: Sequence[UUID],
    *,
    paper: bool = False,
) -> list[Event]:
    """For a `ready_draft`, with a game for each of its tables."""
    draft = tournament.draft
    assert draft
    tables = tuple(
        Table(number, players, game)
        for number, (players, game) in enumerate(zip(draft.tables, games, strict=True), 1)
    )
    events: list[Event] = []
    if cut.is_due(tournament):
        events.append(CutMade(tuple(due_to_play(tournament, results))))
    events += [
        CardsDealt(draft.round, tuple(cards)),
        RoundStarted(draft.round, draft.stage, tables),
    ]
    if paper:
        events.append(PutOnPaper(draft.round, tuple(table.number for table in tables), None))
    return events


def wish(
    tournament: Tournament, keep_apart: Sequence[tuple[UUID, UUID]], pins: Sequence[Pin]
) -> list[Event]:
    tournament.require_running()
    for index, (a, b) in enumerate(keep_apart):
        if a == b or not {a, b} <= tournament.entrants.keys():
            raise Invalid(f"keep_apart[{index}]", _("A pair is two different entrants."))
    pinned = Counter(pin.player for pin in pins)
    for index, pin in enumerate(pins):
        if pin.player not in tournament.entrants or pinned[pin.player] > 1:
            raise Invalid(f"pins[{index}]", _("A pin holds an entrant to one table."))
    pairs = {frozenset(pair): pair for pair in keep_apart}
    return [WishesChanged(tuple(pairs.values()), tuple(pins))]


def repeat_pairs(tournament: Tournament, tables: Seating) -> list[list[UUID]]:
    if tournament.next_is_a_room:
        return []
    met = {pair for round in tournament.rounds for pair in meetings(round.seating)}
    return [list(pair) for pair in meetings(tables) if pair in met]


def unmet_wishes(
    tournament: Tournament, tables: Seating
) -> tuple[list[tuple[UUID, UUID]], list[Pin]]:
    """Pairs who sit together, and pinned players who sit elsewhere."""
    tables = () if tournament.next_is_a_room else tables
    at = {player: number for number, table in enumerate(tables, 1) for player in table}
    return (
        [(a, b) for a, b in tournament.keep_apart if a in at and at[a] == at.get(b)],
        [pin for pin in tournament.pins if at.get(pin.player, pin.table) != pin.table],
    )


def mismatch(tables: Seating, due: Sequence[UUID]) -> Mismatch:
    seated = dict.fromkeys(player for table in tables for player in table)
    playing = set(due)
    return Mismatch([p for p in due if p not in seated], [p for p in seated if p not in playing])


def require_next(tournament: Tournament, number: int) -> None:
    if 1 <= number <= len(tournament.rounds):
        raise Refusal(
            "already_started",
            _("Round %(round)s has started. Move its players, or void it.") % {"round": number},
        )
    if number != len(tournament.rounds) + 1:
        raise NotFound(_("There is no such round."))


def after_cut(tournament: Tournament) -> bool:
    return len(tournament.rounds) >= tournament.terms.rounds


def _draft(
    tournament: Tournament, tables: Seating, *, seed: int | None = None, by_hand: bool = False
) -> RoundDrawn:
    stage = Stage.QUALIFYING
    if after_cut(tournament):
        stage = Stage.FINAL if len(tables) == 1 else Stage.KNOCKOUT
    return RoundDrawn(len(tournament.rounds) + 1, stage, tuple(map(tuple, tables)), seed, by_hand)


def _renumbered(tables: Seating, pins: Sequence[Pin]) -> Seating:
    """Seeding says who meets whom, so a pin can only choose where that table stands."""
    tables = list(tables)
    settled: set[int] = set()
    for pin in pins:
        now = next((index for index, table in enumerate(tables) if pin.player in table), None)
        wanted = pin.table - 1
        if now is not None and wanted < len(tables) and not {now, wanted} & settled:
            tables[now], tables[wanted] = tables[wanted], tables[now]
            settled.add(wanted)
    return tables


def _require_enough(tournament: Tournament, players: Sequence[UUID]) -> None:
    fewest = tournament.terms.fewest_seats
    if tournament.next_is_a_room:
        fewest = 1 if tournament.scheduled else tournament.next_plan.rules.min_players
    if len(players) >= fewest:
        return
    match tournament.next_is_a_room, tournament.terms.check_in:
        case True, True:
            detail = ngettext(
                "A room needs %(fewest)s player, and the number checked in is %(count)s.",
                "A room needs %(fewest)s players, and the number checked in is %(count)s.",
                fewest,
            )
        case True, False:
            detail = ngettext(
                "A room needs %(fewest)s player, and the number due to play is %(count)s.",
                "A room needs %(fewest)s players, and the number due to play is %(count)s.",
                fewest,
            )
        case False, True:
            detail = ngettext(
                "A table needs %(fewest)s player, and the number checked in is %(count)s.",
                "A table needs %(fewest)s players, and the number checked in is %(count)s.",
                fewest,
            )
        case _:
            detail = ngettext(
                "A table needs %(fewest)s player, and the number due to play is %(count)s.",
                "A table needs %(fewest)s players, and the number due to play is %(count)s.",
                fewest,
            )
    raise Refusal("not_enough_players", detail % {"fewest": fewest, "count": len(players)})


def _wrong_players(code: str, advice: str, wrong: Mismatch) -> Refusal:
    counts = _("Without a seat: %(unseated)s. Seated, but not playing: %(not_playing)s.") % {
        "unseated": len(wrong.unseated),
        "not_playing": len(wrong.not_playing),
    }
    return Refusal(
        code,
        f"{advice} {counts}",
        unseated=wrong.unseated,
        not_playing=wrong.not_playing,
    )
