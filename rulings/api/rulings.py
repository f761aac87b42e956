"""One ruling for every table of a round."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from accounts.players import Named, names_of
from common.http import gate
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import MAX_INTEGER, Reason
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body, DryRun
from eventlog import notes
from eventlog.errors import Forbidden
from eventlog.transactions import rehearsal
from games.api.subjects import Finding, Slot, typed
from leagues.access import is_organizer
from rooms import commands as room_commands
from rooms import rulings as room_rulings
from rulings import commands, dockets
from rulings.commands import Done, Proposal
from rulings.halls import Hall, is_playing
from rulings.rules.docket import CardRuled
from rulings.rules.effects import TableEffect, revealed
from tournaments import access, corrections
from tournaments.aggregate import state_of
from tournaments.corrections import RankMove
from tournaments.results import results_of

CardNumber = Annotated[int, Meta(ge=1, le=MAX_INTEGER, description="The card's number.")]


class NewHallRuling(Finding, kw_only=True):
    """On a pair, with `a`, `b` and `same`; or on one answer, with `answer` and `stands`."""

    round: CardNumber
    reason: Reason

    def proposal(self) -> Proposal:
        return Proposal(self.round, self.slot, self.texts(), self.holds())


class HallRulingWithdrawal(Body):
    reason: Reason


class RulingInForce(Struct):
    """It has either `a`, `b` and `same`, or `answer` and `stands`."""

    id: UUID
    round: CardNumber
    slot: Slot | None
    prompt: Annotated[str | None, Meta(description="Null on a whole list, or a card not drawn.")]
    reason: str
    by: Named
    erased: Annotated[bool, Meta(description="It has lost a text, so it reaches no more tables.")]
    a: str | None = None
    b: str | None = None
    same: bool | None = None
    answer: str | None = None
    stands: bool | None = None


class HallOutcome(Struct):
    """The tables that it changes, and everyone whose rank or points change."""

    dry_run: bool
    ruling: Annotated[UUID | None, Meta(description="Null in a dry run, and in a room.")]
    hidden: Annotated[bool, Meta(description="You are playing, so its effect is left out.")]
    tables: Sequence[TableEffect] = ()
    yet_to_reveal: Annotated[int, Meta(description="Tables that follow it at their reveal.")] = 0
    by_hand: Annotated[
        Sequence[int], Meta(description="Tables on paper, whose scores it cannot reach.")
    ] = ()
    moves: Sequence[RankMove] = ()
    names: dict[UUID, str] = {}


class Rulings(Endpoint):
    @operation("list_hall_rulings", needs=access.REFEREE)
    def get(
        self, request: HttpRequest, caller: Caller, tournament: UUID, round: int, query: Paged
    ) -> Page[RulingInForce]:
        """List the rulings that hold at every table, the latest first. For the league's staff.

        One who is playing in this round sees only their own.
        """
        hall = Hall(tournament, state_of(tournament), round)
        playing = is_playing(caller.id, hall.heat)
        rulings = [r for r in dockets.in_force(hall.heat) if not playing or r.by == caller.id]
        return page_of(request, query, rulings[::-1], partial(_shown, hall, caller))

    @operation(
        "rule_for_every_table",
        needs=access.REFEREE,
        sample={"round": 1, "a": "sofa", "b": "couch", "same": True, "reason": "The same thing"},
    )
    def post(
        self,
        caller: Caller,
        once: Once,
        tournament: UUID,
        round: int,
        query: DryRun,
        body: NewHallRuling,
    ) -> HallOutcome:
        """Rule on a card's answers at every table: finished, in review or still writing.

        It covers their plurals and misspellings, and replaces any earlier ruling on the same
        texts. Finished games are scored again. Referees may rule while the round is in play.
        """
        if room := state_of(tournament).round(round).room:
            return _rule_in_room(caller, once, tournament, room, query, body)
        hall = _to_rule_in(caller, tournament, round)
        proposal, reason = body.proposal(), typed("reason", body.reason, _("Say why."))
        preview = partial(commands.preview, hall, proposal)
        rule = partial(commands.rule, hall, proposal, reason, caller.id)
        return _outcome(hall, caller, once, query, preview, rule)


class Withdraw(Endpoint):
    @operation("withdraw_hall_ruling", needs=access.REFEREE)
    def post(
        self,
        caller: Caller,
        once: Once,
        tournament: UUID,
        round: int,
        ruling: UUID,
        query: DryRun,
        body: HallRulingWithdrawal,
    ) -> HallOutcome:
        """Take back a ruling for every table. Each goes back to what it had settled itself."""
        hall = _to_rule_in(caller, tournament, round)
        reason = typed("reason", body.reason, _("Say why."))
        preview = partial(commands.preview_withdrawal, hall, ruling)
        withdraw = partial(commands.withdraw, hall, ruling, reason, caller.id)
        return _outcome(hall, caller, once, query, preview, withdraw)


def _rule_in_room(
    caller: Caller, once: Once, tournament: UUID, room: UUID, query: DryRun, body: NewHallRuling
) -> HallOutcome:
    """A round that is one room has only its revealed cards to rule on."""
    loaded, state = room_commands.load(room), state_of(tournament)
    if loaded.state.ended:
        gate.require(caller, access.ORGANIZE, state)
    holds, reason = body.holds(), typed("reason", body.reason, _("Say why."))
    found = room_rulings.find(loaded, body.round, body.slot, body.texts(), forms=True)
    rule = partial(room_rulings.rule, room, body.round, found, holds, reason, caller.id)
    before = results_of(tournament)
    with rehearsal() if query.dry_run else nullcontext():
        rule() if query.dry_run else once.do(rule)
        after = results_of(tournament)
    moves = corrections.rank_moves(state, before, after)
    names = names_of((move.player for move in moves), state.scope)
    return HallOutcome(query.dry_run, None, hidden=False, moves=moves, names=names)


def _to_rule_in(caller: Caller, tournament: UUID, round: int) -> Hall:
    hall = Hall(tournament, state_of(tournament), round)
    if not hall.in_play and not is_organizer(caller, hall.state.scope):
        raise Forbidden("not_organizer", _("This round has ended, so only an organizer can rule."))
    return hall


def _outcome(
    hall: Hall,
    caller: Caller,
    once: Once,
    query: DryRun,
    preview: Callable[[], Done],
    make: Callable[[], Done],
) -> HallOutcome:
    done = preview() if query.dry_run else once.make_in_bulk(Done, make)
    if is_playing(caller.id, hall.heat):
        return HallOutcome(query.dry_run, done.ruling, hidden=True)
    paper = [table.number for table in hall.tables if hall.is_on_paper(table)]
    waiting = [
        table
        for table, game in hall.games.items()
        if not (game.ended or revealed(game, done.card) or hall.is_on_paper(table))
    ]
    moves = _moves(hall, done.tables)
    players = [change.player for table in done.tables for change in table.points]
    names = names_of([*players, *(move.player for move in moves)], hall.state.scope)
    return HallOutcome(
        query.dry_run, done.ruling, False, done.tables, len(waiting), paper, moves, names
    )


def _moves(hall: Hall, tables: Sequence[TableEffect]) -> list[RankMove]:
    changed = [table for table in tables if table.placings != table.placings_before]
    if not changed:
        return []
    results = results_of(hall.tournament)
    before = results | {table.game: table.placings_before for table in changed}
    after = results | {table.game: table.placings for table in changed}
    return corrections.rank_moves(hall.state, before, after)


def _shown(hall: Hall, caller: Caller, rulings: list[CardRuled]) -> list[RulingInForce]:
    written = notes.texts(note for ruled in rulings for note in (*ruled.texts, ruled.note))
    names = names_of((ruled.by for ruled in rulings), hall.state.scope)
    drawn = hall.drawn_in_sight_of(caller.id) if rulings else {}

    def shown(ruled: CardRuled) -> RulingInForce:
        texts = [written[note] for note in ruled.texts]
        round, slot = drawn.get(ruled.card), ruled.slot
        view = RulingInForce(
            *(ruled.ruling, ruled.card, slot),
            prompt=round.cards[slot].text if round and slot is not None else None,
            reason=written[ruled.note],
            by=Named(ruled.by, names[ruled.by]),
            erased=any(notes.ERASED in text for text in texts),
        )
        if len(texts) == 2:
            view.a, view.b, view.same = texts[0], texts[1], ruled.holds
        else:
            view.answer, view.stands = texts[0], ruled.holds
        return view

    return list(map(shown, rulings))
