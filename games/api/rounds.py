"""Playing a round."""

from functools import partial
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import Meta

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.gateway import arrival_of
from common.http.idempotency import Once
from common.http.limits import Reason
from common.http.parsing import Body
from eventlog import notes
from eventlog.errors import Invalid
from eventlog.store import Locked
from games import access, play, shared_sheets
from games.api import replies
from games.api.replies import Reply
from games.rules import drawing, review, rulings, writing
from games.rules.context import Authority, SaveSheet
from games.rules.state import Game

AnswerText = Annotated[str, Meta(max_length=100)]
AnswerId = Annotated[str, Meta(max_length=20, examples=["a1-0-1"])]
DittoId = Annotated[str, Meta(max_length=20, examples=["d1-2"])]
# Up to JavaScript's largest exact integer, so that a client may use its clock.
Revision = Annotated[int, Meta(ge=0, le=2**53 - 1, description="By default the stored one plus 1.")]


class SheetToSave(Body):
    answers: Annotated[list[AnswerText], Meta(max_length=100, examples=[["brie", "feta"]])]
    final: bool = False
    revision: Revision | None = None
    seen: Annotated[
        Annotated[list[AnswerText], Meta(max_length=100)] | None,
        Meta(
            description="For a team, in place of `revision`: the sheet before this phone's "
            "changes. Only those are saved, and none over a teammate's answer that it lacks.",
        ),
    ] = None


class NewDitto(Body):
    answer: AnswerId
    matches: AnswerId


class Disputed(Body, kw_only=True):
    """A ditto or an answer."""

    ditto: DittoId | None = None
    answer: AnswerId | None = None

    def require_one(self) -> None:
        if (self.ditto is None) == (self.answer is None):
            raise Invalid("ditto", _("Name either a ditto or an answer."))


class Ballot(Body):
    accept: Annotated[bool, Meta(description="True lets the answer or ditto stand.")]


class RefereeRuling(Disputed, kw_only=True):
    stands: bool
    reason: Reason
    copies: Annotated[bool, Meta(description="Also rule on answers identical to it.")] = True
    matches: Annotated[
        AnswerId | None, Meta(description="With `answer`: the two match, or are apart.")
    ] = None

    def require_one(self) -> None:
        super().require_one()
        if self.matches is not None and self.answer is None:
            raise Invalid("matches", _("Name the answer that it matches, and no ditto."))

    def make(self, game: Locked[Game], round: int, by: UUID, authority: Authority) -> Game:
        verdict = self.stands, notes.write(game.id, by, self.reason.strip())
        rule, answer = partial(play.perform_on, game, by, authority=authority), self.answer or ""
        if self.ditto is not None:
            return rule(rulings.on_ditto, round, self.ditto, *verdict).state
        if self.matches is not None:
            return rule(rulings.on_pair, round, (answer, self.matches), *verdict).state
        return rule(rulings.on_answer, round, answer, *verdict, self.copies).state


class Draw(Endpoint):
    @operation("draw", needs=access.PLAY, confined=True, starts_clock=True)
    def post(self, caller: Caller, once: Once, game: UUID, round: int) -> Reply:
        """Draw the card or roll the letter. For the round's leader."""
        return replies.as_player(game, caller, once, drawing.draw, round)


class Answers(Endpoint):
    @operation(
        "save_sheet",
        needs=access.PLAY,
        confined=True,
        races_clock=True,
        sample={"answers": ["brie", "feta"], "final": True},
    )
    def put(
        self,
        request: HttpRequest,
        caller: Caller,
        once: Once,
        game: UUID,
        round: int,
        body: SheetToSave,
    ) -> Reply:
        """Save my sheet, as a draft or as final. The last one saved counts either way.

        A short list is padded with blanks. Void answers are saved too, and their `outcome` in the
        reply says why. Save drafts at most every 3 seconds, and at the deadline. The table's last
        final sheet is answered with the review.
        """
        answers, arrived = tuple(body.answers), arrival_of(request)
        sheet = SaveSheet(caller.id, round, answers, arrived, body.final, body.revision)

        def save(locked: Locked[Game]) -> None:
            def write(merged: SaveSheet) -> None:
                play.perform_on(locked, caller.id, writing.save, merged)

            shared_sheets.save(game, caller, sheet, body.seen, write)

        return replies.act(game, caller, once, save)


class Dittos(Endpoint):
    @operation("declare_ditto", needs=access.PLAY, confined=True)
    def post(self, caller: Caller, once: Once, game: UUID, round: int, body: NewDitto) -> Reply:
        """Declare that two players' answers mean the same. It stands unless challenged."""
        pair = body.answer, body.matches
        return replies.as_player(game, caller, once, review.declare_ditto, round, *pair)


class Challenges(Endpoint):
    @operation("raise_challenge", needs=access.PLAY, confined=True, sample={"ditto": "d1-2"})
    def post(self, caller: Caller, once: Once, game: UUID, round: int, body: Disputed) -> Reply:
        """Put a ditto, or in Scattergories an answer, to the vote. This is not itself a vote."""
        body.require_one()
        move = review.challenge_answer if body.ditto is None else review.challenge_ditto
        return replies.as_player(game, caller, once, move, round, body.ditto or body.answer or "")


class Vote(Endpoint):
    @operation("vote", needs=access.PLAY, confined=True)
    def put(
        self, caller: Caller, once: Once, game: UUID, round: int, challenge: str, body: Ballot
    ) -> Reply:
        """Cast or change my vote, while it is open."""
        return replies.as_player(game, caller, once, review.vote, round, challenge, body.accept)


class Ready(Endpoint):
    @operation("mark_ready", needs=access.PLAY, confined=True)
    def post(self, caller: Caller, once: Once, game: UUID, round: int) -> Reply:
        """Say that I am done reviewing. A new ditto, challenge or verdict clears the mark."""
        return replies.as_player(game, caller, once, review.mark_ready, round)


class Rulings(Endpoint):
    @operation(
        "make_ruling",
        needs=access.PLAY,
        sample={"ditto": "d1-2", "stands": False, "reason": "Prearranged"},
    )
    def post(
        self, caller: Caller, once: Once, game: UUID, round: int, body: RefereeRuling
    ) -> Reply:
        """Rule on a ditto or an answer, outranking any vote. For referees and organizers.

        It can restore a void answer, and with `matches` declare a ditto that is missing. A closed
        round is scored again. In a finished game, which needs an organizer, the result is
        corrected too.
        """
        body.require_one()

        def rule(locked: Locked[Game]) -> None:
            body.make(locked, round, caller.id, access.authority(locked, caller))

        return replies.act(game, caller, once, rule)
