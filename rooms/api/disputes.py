"""Claims, the host's queue, rulings and votes."""

from functools import partial
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from common.http import gate
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import Reason
from common.http.paging import Page, Paged, page_of
from eventlog.errors import Invalid
from eventlog.store import Loaded
from games.api.rounds import Ballot
from games.api.subjects import Finding, Subject
from games.rules.pieces import Sides, Verdict
from rooms import access, commands, jury, rulings, views
from rooms.api import replies
from rooms.api.replies import Reply
from rooms.rules import disputes, guards, queue
from rooms.rules.events import AnswersRuled
from rooms.rules.state import Claim, Room

Texts = Annotated[list[str], Meta(description="A pair of answers, or a single one.")]


class RoomRuling(Finding, kw_only=True):
    reason: Reason | None = None


class RoomDispute(Struct):
    round: int
    slot: int
    raised_as: queue.Raised
    texts: Texts
    counts: Annotated[list[int], Meta(description="How many are in the group of each.")]
    wanted: Annotated[bool, Meta(description="That the two match, or that the one stands.")]
    claims: int
    points: Annotated[float, Meta(description="About how many would change hands.")]
    voting: bool


class RoomRulingMade(Struct):
    round: int
    slot: int
    texts: Texts
    holds: Annotated[bool, Meta(description="The two match, or the one stands.")]
    by_vote: bool


class Claims(Endpoint):
    @operation(
        "make_claim",
        needs=access.PLAY,
        confined=True,
        sample={"a": "sofa", "b": "couch", "same": True},
    )
    def post(self, caller: Caller, once: Once, room: UUID, round: int, body: Finding) -> Reply:
        """Claim a ditto with a group, or challenge a group or an answer. The jury is asked."""
        loaded = commands.load(room)
        sides = _one(loaded, round, body, forms=False)
        claim = Claim(tuple(sorted(side[0] for side in sides)), body.holds())

        def make() -> None:
            locked = commands.perform(room, caller.id, disputes.claim, round, claim)
            jury.note_claim(locked, round, caller.id)

        return replies.write(room, caller, once, make)


class Queue(Endpoint):
    @operation("list_room_disputes", needs=access.HOST, confined=True)
    def get(
        self, request: HttpRequest, caller: Caller, room: UUID, query: Paged
    ) -> Page[RoomDispute]:
        """Open appeals; then the claims, suggestions and doubts, the most points first."""
        loaded = commands.caught_up(commands.load(room))
        viewer = access.viewer(loaded, caller)
        cards = views.views_for(loaded, [])

        def shown(each: queue.Waiting) -> RoomDispute:
            pool = guards.revealed(loaded.state, each.round)
            return RoomDispute(
                each.round,
                pool.round.answers[each.answers[0]].slot,
                each.raised,
                texts=cards.card(each.round, viewer).texts(each.answers),
                counts=[pool.group_of[answer].size for answer in each.answers],
                wanted=each.wanted,
                claims=each.claims,
                points=round(each.points, 2),
                voting=each.voting,
            )

        waiting = queue.waiting(loaded.state)
        return page_of(
            request, query, waiting, lambda page: [d for d in map(shown, page) if all(d.texts)]
        )


class Rulings(Endpoint):
    @operation(
        "rule_in_room",
        needs=access.HOST,
        confined=True,
        sample={"a": "sofa", "b": "couch", "same": True},
    )
    def post(self, caller: Caller, once: Once, room: UUID, round: int, body: RoomRuling) -> Reply:
        """Rule on a revealed card's answers, with their plurals and misspellings.

        A later ruling replaces it, even after the finish, and the scores follow.
        """
        loaded = commands.load(room)
        gate.require(caller, access.CORRECT, loaded)
        holds, reason = body.holds(), (body.reason or "").strip()
        found = rulings.find(loaded, round, body.slot, body.texts(), forms=True)
        return replies.write(
            room, caller, once, partial(rulings.rule, room, round, found, holds, reason, caller.id)
        )


class AllRulings(Endpoint):
    @operation("list_room_rulings", needs=access.SEE, confined=True)
    def get(
        self, request: HttpRequest, caller: Caller | None, room: UUID, query: Paged
    ) -> Page[RoomRulingMade]:
        """What the host and the room's votes have decided, the latest card first."""
        loaded = commands.load(room)
        viewer, state = access.viewer(loaded, caller), loaded.state
        cards = views.views_for(loaded, [])

        def shown(ruled: AnswersRuled) -> RoomRulingMade:
            named = [side[0] for side in ruled.sides]
            slot = guards.revealed(state, ruled.round).round.answers[named[0]].slot
            texts = cards.card(ruled.round, viewer).texts(named)
            return RoomRulingMade(
                ruled.round, slot, texts, ruled.result is Verdict.UPHELD, ruled.by_vote
            )

        latest = {
            (r.round, frozenset(side[0] for side in r.sides)): r
            for round in state.rounds
            for r in round.rulings
        }
        return page_of(
            request, query, list(latest.values())[::-1], lambda page: list(map(shown, page))
        )


class Votes(Endpoint):
    @operation(
        "open_room_vote", needs=access.HOST, confined=True, sample={"a": "sofa", "b": "couch"}
    )
    def post(self, caller: Caller, once: Once, room: UUID, round: int, body: Subject) -> Reply:
        """Put a pair or an answer to the room's vote. At own pace, it lasts the whole review."""
        sides = _one(commands.load(room), round, body, forms=True)
        return replies.act(room, caller, once, disputes.open_vote, round, sides)


class OneVote(Endpoint):
    @operation("vote_in_room", needs=access.PLAY, confined=True)
    def put(
        self, caller: Caller, once: Once, room: UUID, round: int, vote: str, body: Ballot
    ) -> Reply:
        """Cast or change my vote. Only the totals are ever shown."""
        return replies.act(room, caller, once, disputes.cast, round, vote, body.accept)


def _one(room: Loaded[Room], number: int, body: Subject, *, forms: bool) -> Sides:
    first, *others = rulings.find(room, number, body.slot, body.texts(), forms=forms)
    if others:
        raise Invalid("slot", _("That was written for several categories. Say which."))
    return first
