from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta, Struct

from accounts.players import Named
from common.http.paging import Page
from leagues.adjustments import Adjustment
from tournaments.rules.events import Stage
from tournaments.rules.state import TournamentStatus
from tournaments.rules.terms import Ranking, TieBreak

Term = Literal["cut", "points", "wins", "score_ratio", "opponents_points", "disqualified"]


class StandingGame(Struct):
    """One game, from one player's side."""

    round: Annotated[int, Meta(description="Of the tournament.")]
    stage: Stage
    table: int
    game: UUID
    url: str
    paper: Annotated[bool, Meta(description="The result was entered by hand.")]
    corrected: bool
    score: int
    place: int
    opponents: Annotated[list[UUID], Meta(description="Empty in a room.")]
    beaten: int
    level: int
    points: Annotated[
        float | None,
        Meta(
            description="(beaten + level / 2) / opponents, or by score `exact_score`; times the "
            "multiplier, and twice that with the joker. Null after the cut."
        ),
    ]
    table_mean: float
    score_ratio: float
    no_show: Annotated[bool, Meta(description="They did not come, and beat nobody.")]
    field: Annotated[int, Meta(description="How many opponents.")]
    room: Annotated[bool, Meta(description="`game` is a room, whose score is rounded here.")]
    kind: str
    exact_score: Annotated[float, Meta(description="To hundredths.")]
    multiplier: float
    joker: bool


class ExactTerms(Struct):
    """The fractions that are compared, such as 7/3."""

    points: str
    score_ratio: str
    opponents_points: str


class StandingRow(Struct):
    """Points and tie-breaks come from the qualifying rounds alone."""

    rank: Annotated[int, Meta(description="Level players share one: 1, 2, 2, 4.")]
    player: Named
    points: float
    wins: Annotated[int, Meta(description="A shared first counts.")]
    score_ratio: Annotated[float, Meta(description="The mean of score over the table's mean.")]
    opponents_points: Annotated[float, Meta(description="The mean of the opponents' points.")]
    exact: ExactTerms
    decided_by: Annotated[
        Term | None, Meta(description="What puts this rank behind the one above. Null for first.")
    ]
    qualifying_rank: int
    withdrawn: bool
    games: list[StandingGame]
    disqualified: Annotated[bool, Meta(description="Listed last, whatever their points.")]
    division: str | None
    division_rank: int | None
    joker: Annotated[int | None, Meta(description="The round that they have chosen to double.")]
    adjustments: Annotated[list[Adjustment], Meta(description="Counted in `points`.")]


class PodiumPlace(Struct):
    rank: int
    player: Named


class Podium(Struct):
    """Everyone in the first three ranks, as things stand."""

    division: Annotated[str | None, Meta(description="Null: of the whole field.")]
    places: list[PodiumPlace]


class StandingsPage(Page[StandingRow]):
    """Follow `next` until it is null."""

    status: TournamentStatus
    tie_breaks: Annotated[list[TieBreak], Meta(description="In the order that they decide.")]
    results_awaited: Annotated[int, Meta(description="Tables that still need one.")]
    divisions: list[str]
    podiums: list[Podium]
    final_withheld: Annotated[
        bool, Meta(description="The final is over, and `stage=announced` still leaves it out.")
    ]
    ranking: Ranking


class StandingOpponent(Struct):
    player: Named
    points: float
    met: Annotated[int, Meta(description="In qualifying rounds; each meeting counts in the mean.")]


class StandingRound(Struct):
    """One card or letter of a game."""

    game: UUID
    number: int
    tie_break: bool
    points: int
    url: Annotated[str, Meta(description="Its answers, dittos and votes.")]


class StandingExplained(Struct):
    standing: StandingRow
    tie_breaks: list[TieBreak]
    ranking: Ranking
    opponents: list[StandingOpponent]
    rounds: Annotated[
        list[StandingRound],
        Meta(description="Of the games played online, once all tables of that round have ended."),
    ]
