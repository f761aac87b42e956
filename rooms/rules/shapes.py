"""A room as clients are shown it: counts, the largest groups and the caller's own line."""

from typing import Annotated, Literal
from uuid import UUID

from msgspec import Struct

from eventlog.events import Time
from games.rules.pieces import Abandonment, Outcome
from games.rules.round_state import Phase
from games.rules.shapes import SheetView, said
from games.rules.state import Status, Takeover
from matching import DoubtReason
from rooms.rules.jury_shapes import JuryCount, RoomAppeal, RoomJury
from rooms.rules.settings import RoomSettings


class RoomPlayer(Struct):
    id: UUID
    name: str


class RoomStanding(Struct):
    place: int
    player: RoomPlayer
    score: Annotated[float, said("With any card that is still in review.")]
    moved: Annotated[int, said("Places gained with the latest card.")]


class RoomSeat(Struct):
    id: UUID
    name: str
    place: Annotated[int | None, said("Null once removed.")]
    score: float
    moved: int
    active: bool
    removed: bool
    next_round: Annotated[int | None, said("At own pace, the card that is mine to draw next.")]


class RoomAnswer(Struct):
    slot: int
    text: str
    outcome: Annotated[Outcome, said("In the whole room. `chance` says what it is worth.")]
    worth: int
    doubt: DoubtReason | None
    group: Annotated[str | None, said("The commonest answer that it counts as.")] = None
    count: Annotated[int | None, said("How many wrote that, me included.")] = None
    chance: Annotated[float | None, said("The share of tables at which it scores.")] = None
    struck_out: Annotated[JuryCount | None, said("By the jury. I may appeal.")] = None


class AnswerGroup(Struct):
    id: str
    slot: Annotated[int, said("The first line of its prompt.")]
    text: Annotated[str, said("`***` if it is hidden from the caller. Empty once erased.")]
    count: int
    also: Annotated[list[str], said("The commonest of the other answers in it.")]
    fault: Annotated[Outcome | None, said("Why it does not count.")]
    doubt: DoubtReason | None
    hidden: bool


class RoomVote(Struct):
    id: str
    slot: int
    texts: Annotated[list[str], said("Do these two match, or does this one stand?")]
    deadline: Time | None
    my_vote: bool | None


class RoomClaim(Struct):
    slot: int
    texts: Annotated[
        list[str], said("Two that should match or not, or one that should stand or not.")
    ]
    status: Literal["waiting", "granted", "refused"]


class RoomRoundView(Struct):
    """A card, as this caller may see it. At own pace, their own until the room closes."""

    number: int
    phase: Phase
    language: Annotated[str, said("The deck's, in which the cards and answers are written.")]
    prompts: list[str] = []
    letter: str | None = None
    timer_starts: Time | None = None
    deadline: Annotated[Time | None, said("Null while paused, or waiting for the host.")] = None
    judging: bool = False
    handed_in: Annotated[int | None, said("Final sheets; after the reveal, all sheets.")] = None
    sheet: SheetView | None = None
    answers: Annotated[list[RoomAnswer], said("The caller's own. No blanks.")] = []
    points: Annotated[float | None, said("The caller's.")] = None
    groups: Annotated[list[AnswerGroup], said("The largest for each prompt.")] = []
    lone: Annotated[list[AnswerGroup], said("A few that only one player wrote.")] = []
    votes: list[RoomVote] = []
    claims: Annotated[list[RoomClaim], said("The caller's own.")] = []
    claims_left: int = 0
    jury: Annotated[RoomJury | None, said("From the reveal, unless it is switched off.")] = None
    appeal: Annotated[RoomAppeal | None, said("The caller's own.")] = None


class RoomView(Struct):
    """A room, as this caller may see it."""

    id: UUID
    kind: str
    code: Annotated[str | None, said("For its players, its host and its screen.")]
    host: UUID
    settings: RoomSettings
    status: Status
    version: Annotated[int, said("Of the last event. A saved sheet does not change it.")]
    server_time: Time
    rounds_total: int
    language: str
    scope: Annotated[str | None, said("`league:<id>` for a tournament's round.")]
    locked: bool
    player_count: int
    newest: Annotated[list[RoomPlayer], said("In the lobby, for the host and the screen.")]
    top: Annotated[list[RoomStanding], said("The first ten, and all who share the podium.")]
    closed_at: Annotated[Time | None, said("At own pace, once the window has closed.")]
    review_until: Time | None
    takeover: Takeover | None
    abandoned_because: Abandonment | None
    hosting: Annotated[bool, said("The caller may use the host's routes.")]
    me: RoomSeat | None
    round: RoomRoundView | None
    league_filter: Annotated[bool, said("Its league keeps the family filter on.")] = False
    unjudged: Annotated[
        list[int], said("Rounds whose judging is not finished. The result waits for them.")
    ] = []
    skips: Annotated[int, said("Cards skipped so far. When it rises, drop any draft.")] = 0
    seat_links: Annotated[list[UUID], said("Whose seats the latest links were for.")] = []
