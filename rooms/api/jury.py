"""Serving on the jury, and appealing against it."""

from typing import Annotated
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Meta

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import MAX_INTEGER
from common.http.parsing import Body
from eventlog.errors import Invalid
from rooms import access, commands, jury
from rooms.api import replies
from rooms.api.replies import Reply
from rooms.rules import appeals
from rooms.rules.hands import HAND
from rooms.rules.jury_shapes import JuryHand


class JuryVerdict(Body):
    id: Annotated[str, Meta(max_length=40, description="The question's.")]
    accept: Annotated[bool, Meta(description="The answer fits, or the two are the same.")]


class JuryVerdicts(Body):
    verdicts: Annotated[list[JuryVerdict], Meta(max_length=HAND)]


class Appeal(Body):
    slot: Annotated[int, Meta(ge=0, le=MAX_INTEGER, description="The line of my sheet.")]


class Hand(Endpoint):
    @operation("deal_jury_hand", needs=access.PLAY, confined=True)
    def post(self, caller: Caller, once: Once, room: UUID, round: int) -> JuryHand:
        """Up to 12 questions on other players' answers.

        They come again until they have their verdicts. None come once nothing is left for me.
        """
        return jury.hand(commands.load(room), round, caller.id, once.do)


class Verdicts(Endpoint):
    @operation(
        "give_jury_verdicts",
        needs=access.PLAY,
        confined=True,
        races_clock=True,
        sample={"verdicts": [{"id": "5f0c2a9e71b4", "accept": False}]},
    )
    def post(self, caller: Caller, once: Once, room: UUID, round: int, body: JuryVerdicts) -> Reply:
        """Answer some or all of my hand. A verdict is secret and final.

        Scores follow within a few seconds, and always before the review closes.
        """
        given = {verdict.id: verdict.accept for verdict in body.verdicts}
        if any(given[verdict.id] != verdict.accept for verdict in body.verdicts):
            raise Invalid("verdicts", _("One question has been given both a yes and a no."))
        loaded = commands.load(room)
        once.do(lambda: jury.give(loaded, round, caller.id, given))
        return replies.deferred(room, caller)


class Appeals(Endpoint):
    @operation("appeal_to_host", needs=access.PLAY, confined=True, sample={"slot": 0})
    def post(self, caller: Caller, once: Once, room: UUID, round: int, body: Appeal) -> Reply:
        """Ask the host to restore an answer of mine that the jury struck out. Once a card."""
        jury.count_unless_crowded(commands.load(room))
        return replies.act(room, caller, once, appeals.appeal, round, body.slot)
