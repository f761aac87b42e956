"""A game as clients are shown it."""

from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta, Struct

from eventlog.events import Time
from games.rules.pieces import Abandonment, Outcome, Suggestion, Verdict, VoteRule
from games.rules.round_state import Phase
from games.rules.settings import Settings
from games.rules.state import Status, Takeover
from matching import DoubtReason


def said(description: str) -> Meta:
    return Meta(description=description)


class SeatView(Struct):
    id: UUID
    name: str
    score: int
    place: int
    active: Annotated[bool, said("False once they have left or been removed.")]
    silent: Annotated[bool, said("Did nothing for a round, so the table does not wait for them.")]
    bot: bool
    label: Annotated[str, said("The name, numbered if an earlier seat has the same.")]
    first_round: Annotated[int, said("Past `rounds_total`, they came too late to play.")]
    removed: bool
    absent: Annotated[bool, said("A no-show, who is in no result.")]
    can_rejoin: Annotated[bool, said("They have left, and the code would seat them again.")]


class SheetView(Struct):
    revision: int
    final: bool


class AnswerView(Struct):
    id: str
    player: UUID
    slot: Annotated[int, said("Its line on the sheet, from 0.")]
    text: Annotated[str, said("Empty if it has been erased.")]
    outcome: Annotated[Outcome, said("Provisional until the round is closed.")]
    worth: Annotated[int, said("Above 1 only with alliteration.")]
    doubt: Annotated[DoubtReason | None, said("A doubted answer falls on a tied vote.")]
    hidden: Annotated[bool, said("Its text is `***` for all but its writer and the staff.")]


class DittoView(Struct):
    id: str
    answer: str
    matches: str
    by: Annotated[UUID | None, said("Null is the matcher, or a ruling.")]
    reason: Annotated[str | None, said("The matcher's. `identical` cannot be challenged.")]
    status: Literal["standing", "challenged", "upheld", "overturned"]


class ChallengeView(Struct):
    id: str
    by: UUID
    ditto: str | None
    answer: str | None
    deadline: Annotated[Time | None, said("Null if the game paused or ended in mid-vote.")]
    voted: list[UUID]
    my_vote: bool | None
    ballots: Annotated[dict[UUID, bool] | None, said("Null until the vote closes.")]
    result: Annotated[Verdict | None, said("`upheld`: the answer or ditto stands.")]
    decided_by: Annotated[VoteRule | None, said("The rule that gave the result.")]


class RoundView(Struct):
    """A round, as this caller may see it."""

    number: int
    phase: Phase
    leader: UUID
    tie_break: bool
    writers: Annotated[list[UUID], said("Who has a sheet in this round.")]
    timer_starts: Annotated[Time | None, said("When the writing timer starts.")]
    deadline: Annotated[
        Time | None, said("Of this phase. Null while paused, on paper and once closed.")
    ]
    prompts: list[str]
    letter: str | None
    submitted: Annotated[list[UUID], said("Whose sheets are final.")]
    ready: list[UUID]
    waiting_for: Annotated[list[UUID], said("Who could move the round on by acting now.")]
    sheet: Annotated[SheetView | None, said("The caller's. Null until saved.")]
    answers: Annotated[list[AnswerView], said("Before the reveal, the caller's own. No blanks.")]
    dittos: list[DittoView]
    suggestions: Annotated[list[Suggestion], said("Those that could still change a score.")]
    challenges: list[ChallengeView]
    points: Annotated[dict[UUID, int], said("Provisional in review, and empty before it.")]
    judging: Annotated[bool, said("Writing is over, and the reveal is moments away.")]
    language: Annotated[str, said("The deck's, in which the cards and answers are written.")]


class Rematch(Struct):
    game: UUID
    code: str


class GameView(Struct):
    """A game, as this caller may see it."""

    id: UUID
    kind: str
    code: Annotated[str | None, said("The join code. Only its players see it.")]
    host: UUID | None
    settings: Settings
    status: Status
    version: Annotated[int, said("Of the last event. A saved draft does not change it.")]
    server_time: Time
    rounds_total: Annotated[int, said("Not counting tie-break rounds.")]
    winners: list[UUID]
    players: Annotated[list[SeatView], said("In seat order.")]
    round: Annotated[RoundView | None, said("Null in the lobby; the last one once ended.")]
    ranked: bool
    scope: Annotated[str | None, said("`league:<id>` for a tournament's table.")]
    referee_called_by: Annotated[UUID | None, said("Set until the table is resumed.")]
    abandoned_because: Abandonment | None
    rematch: Rematch | None
    me: Annotated[UUID | None, said("The caller's seat.")]
    language: str
    own_cards: Annotated[int, said("How many cards the host gave, in place of a deck.")]
    takeover: Takeover | None
    on_paper: Annotated[bool, said("No clock runs, and an organizer enters the result.")]
    held: Annotated[bool, said("The whole room is paused.")]
    corrected: Annotated[bool, said("Its result has been changed since it ended.")]
    paper: Annotated[bool, said("Its result was entered by hand.")]
    seat_links: Annotated[list[UUID], said("Whose seats the latest links were for.")] = []
    skips: Annotated[int, said("Cards skipped so far. When it rises, drop any draft.")] = 0
    last_ruling: Annotated[str | None, said("Its reason. Both are for the players.")] = None
    league_filter: Annotated[bool, said("Its league keeps the family filter on.")] = False
    unjudged: Annotated[
        list[int], said("Rounds whose judging is not finished. The result waits for them.")
    ] = []
