"""Who is ranked where, and every term that says why. All sums are exact fractions."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import Any
from uuid import UUID

from msgspec.structs import replace

from eventlog.events import Value
from games.rules.pieces import Placing, placed_by_hundredths
from leagues.rules.points import as_written
from tournaments.rules.events import PointsAdjusted, Stage, Table
from tournaments.rules.state import Round, Tournament
from tournaments.rules.terms import Ranking, TieBreak

# By game. A game that has no result yet is left out.
Results = Mapping[UUID, Sequence[Placing]]

_ZERO = Fraction(0)
_fraction = lru_cache(maxsize=4096)(Fraction)  # a large field has few different ones


class Played(Value, frozen=True):
    """One game, from one player's side."""

    round: int
    stage: Stage
    table: int
    game: UUID
    score: int
    place: int
    opponents: tuple[UUID, ...]  # none are listed in a room
    beaten: int
    level: int
    table_mean: Fraction  # of those who came
    no_show: bool = False
    field: int = 0  # how many opponents
    exact_score: Fraction = Fraction(0)  # a room's is to hundredths, and `score` is rounded
    by_score: bool = False
    multiplier: Fraction = Fraction(1)
    joker: bool = False

    @property
    def points(self) -> Fraction:
        worth = self.exact_score if self.by_score else self.share
        plain = self.multiplier == 1 and not self.joker  # multiplying fractions is slow
        return worth if plain else worth * self.multiplier * (2 if self.joker else 1)

    @property
    def share(self) -> Fraction:
        """From 0 to 1, with a mean of a half at a table of any size where everyone came."""
        if not self.field:
            return Fraction(not self.no_show)
        return _fraction(2 * self.beaten + self.level, 2 * self.field)

    @property
    def score_ratio(self) -> Fraction:
        total, among = self.table_mean.as_integer_ratio()
        return _fraction(self.score * among, total) if total else Fraction(not self.no_show)


class Standing(Value, frozen=True):
    player: UUID
    withdrawn: bool
    points: Fraction
    wins: int  # a shared first counts
    score_ratio: Fraction  # the mean of own score over the table's mean score
    opponents_points: Fraction  # the mean of their points, an opponent met twice counting twice
    games: tuple[Played, ...]  # qualifying games: the terms above come from these alone
    cut_games: tuple[Played, ...] = ()
    qualifying_rank: int = 0
    rank: int = 0
    disqualified: bool = False
    division: str | None = None
    adjustments: tuple[PointsAdjusted, ...] = ()  # counted in `points`

    @property
    def took_part(self) -> bool:
        return any(not game.no_show for game in self.games + self.cut_games)

    @property
    def exit(self) -> tuple[int, bool, int]:
        """After the cut, higher is better: the round reached, having come to it, the place."""
        if not self.cut_games:
            return 0, False, 0
        last = self.cut_games[-1]
        return last.round, not last.no_show, 0 if last.no_show else -last.place

    def term(self, tie_break: TieBreak) -> Fraction | int:
        return getattr(self, tie_break)


def standings(tournament: Tournament, results: Results) -> list[Standing]:
    """The whole field, best first; level players share a rank, and stand in order of entry.

    Whoever got further after the cut ranks higher, then whoever placed higher there. A round
    after the cut counts once all its tables have a result. The disqualified share last place.
    """
    complete = [
        round
        for round in tournament.rounds
        if round.stage is not Stage.QUALIFYING and not round.awaited(results)
    ]
    rows = qualifying_standings(tournament, results)
    if not complete:
        return rows
    games = _games_by_player(tournament, complete, results)
    rows = [replace(row, cut_games=games[row.player]) for row in rows]
    return [replace(row, rank=rank) for rank, row in _ranked(rows, _overall_merit)]


def qualifying_standings(tournament: Tournament, results: Results) -> list[Standing]:
    """By points and then the organizer's tie-breaks, as if there were no cut."""
    games = _games_by_player(tournament, tournament.qualifying_rounds, results)
    points = {player: _sum([game.points for game in played]) for player, played in games.items()}
    adjustments: dict[UUID, tuple[PointsAdjusted, ...]] = defaultdict(tuple)
    for one in tournament.adjustments:
        if one.player in points:  # not one who has since gone back to the waiting list
            adjustments[one.player] += (one,)
            points[one.player] += as_written(one.points)

    in_game: dict[UUID, list[Fraction]] = defaultdict(list)
    for player, theirs in games.items():
        for game in theirs:
            in_game[game.game].append(points[player])
    of_table = {game: _sum(each) for game, each in in_game.items()}

    def opponents_points(player: UUID, played: list[Played]) -> Fraction:
        met = sum(game.field for game in played)
        own = [points[player]] * len(played)
        return _sum([of_table[game.game] for game in played], less=own, over=met) if met else _ZERO

    def standing(player: UUID) -> Standing:
        entrant, played = tournament.entrants[player], [g for g in games[player] if not g.no_show]
        return Standing(
            player,
            withdrawn=entrant.withdrawn,
            points=points[player],
            wins=sum(game.place == 1 for game in played),
            score_ratio=_mean([game.score_ratio for game in played]),
            opponents_points=opponents_points(player, played),
            games=games[player],
            disqualified=entrant.disqualified,
            division=entrant.division,
            adjustments=adjustments[player],
        )

    rows = list(map(standing, games))
    terms = [[row.term(tie_break) for row in rows] for tie_break in tournament.terms.tie_breaks]
    orders = _as_integers([row.points for row in rows]), *map(_as_integers, terms)
    merits = dict(zip(games, zip(*orders, strict=True), strict=True))
    ranked = _ranked(rows, lambda row: () if row.disqualified else merits[row.player])
    return [replace(row, qualifying_rank=rank, rank=rank) for rank, row in ranked]


def of_division(rows: Iterable[Standing], division: str) -> list[Standing]:
    """In the same order, ranked among themselves."""
    members = [row for row in rows if row.division == division]
    qualified = {row.player: n for n, row in _ranked(members, lambda row: -row.qualifying_rank)}
    return [
        replace(row, rank=rank, qualifying_rank=qualified[row.player])
        for rank, row in _ranked(members, lambda row: -row.rank)
    ]


def division_ranks(rows: Sequence[Standing]) -> dict[UUID, int]:
    divisions = {row.division for row in rows if row.division}
    return {row.player: row.rank for name in divisions for row in of_division(rows, name)}


def podium(rows: Iterable[Standing]) -> list[Standing]:
    """Everyone in the first three ranks who has played, and may win something."""
    return [row for row in rows if row.rank <= 3 and row.took_part and not row.disqualified]


def _overall_merit(row: Standing) -> tuple[int, ...]:
    if row.disqualified:
        return ()
    if not row.cut_games:
        return *row.exit, -row.qualifying_rank
    # The final alone decides, so finalists who are level in it stay level.
    return *row.exit, 0 if row.cut_games[-1].stage is Stage.FINAL else -row.qualifying_rank


def _ranked(
    rows: Iterable[Standing], merit: Callable[[Standing], Any]
) -> Iterator[tuple[int, Standing]]:
    """1, 2, 2, 4."""
    merits = sorted(((merit(row), row) for row in rows), key=lambda pair: pair[0], reverse=True)
    rank, last = 0, None
    for position, (own, row) in enumerate(merits, 1):
        if own != last:
            rank, last = position, own
        yield rank, row


def _games_by_player(
    tournament: Tournament, rounds: Iterable[Round], results: Results
) -> dict[UUID, tuple[Played, ...]]:
    games: dict[UUID, tuple[Played, ...]] = dict.fromkeys(tournament.field, ())
    for round in rounds:
        for table in round.tables:
            placings = _with_paper(round, results[table.game]) if table.game in results else ()
            for player, game in _played_at(tournament, round, table, placings):
                games[player] += (game,)
    return games


def _with_paper(round: Round, placings: Sequence[Placing]) -> Sequence[Placing]:
    if not round.paper_scores:
        return placings
    typed = {player: int(100 * as_written(score)) for player, score in round.paper_scores.items()}
    totals = {one.player: int(100 * one.exact_score) for one in placings} | typed
    return placed_by_hundredths(totals)


def _played_at(
    tournament: Tournament, round: Round, table: Table, placings: Sequence[Placing]
) -> Iterator[tuple[UUID, Played]]:
    """No-shows come behind all who came, and beat nobody. With nobody there, nothing was played."""
    came = [placing for placing in placings if placing.player not in round.absent]
    if not came:
        return
    absent = [player for player in table.players if player in round.absent]
    everyone = [*(placing.player for placing in came), *absent]
    table_mean = _mean([placing.score for placing in came])
    multiplier = as_written(tournament.terms.plan(round.number).multiplier)

    def played(own: Placing, ahead: int, level: int, beaten: int) -> Played:
        player = own.player
        return Played(
            round.number,
            round.stage,
            table.number,
            table.game,
            own.score,
            place=ahead + 1,
            opponents=() if round.room else tuple(other for other in everyone if other != player),
            beaten=beaten,
            level=level,
            table_mean=table_mean,
            no_show=player in absent,
            field=len(everyone) - 1,
            exact_score=own.exact_score,
            by_score=tournament.terms.ranking is Ranking.SCORE,
            multiplier=multiplier,
            joker=tournament.joker_of(player) == round.number,
        )

    places = sorted(placing.place for placing in came)
    for own in came:
        ahead = bisect_left(places, own.place)
        level = bisect_right(places, own.place) - ahead - 1
        beaten = len(everyone) - 1 - ahead - level
        yield own.player, played(own, ahead, level, beaten)
    for player in absent:
        yield player, played(Placing(player, 0, len(came) + 1), ahead=len(came), level=0, beaten=0)


def _as_integers(values: Sequence[Fraction | int]) -> list[int]:
    """In the same order. Comparing fractions is slow, and a large field is full of ties."""
    ratios = [value.as_integer_ratio() for value in values]
    ascending = sorted(set(ratios), key=lambda ratio: _fraction(*ratio))
    return list(map({ratio: n for n, ratio in enumerate(ascending)}.__getitem__, ratios))


def _mean(values: Sequence[Fraction | int]) -> Fraction:
    return _sum(values, over=len(values)) if values else _ZERO


def _sum(
    values: Sequence[Fraction | int], less: Sequence[Fraction] = (), over: int = 1
) -> Fraction:
    """In integers: `sum` reduces after every step, which is slow for a large field."""
    numerator, denominator = 0, 1
    for sign, some in ((1, values), (-1, less)):
        for value in some:
            above, below = value.as_integer_ratio()
            common = lcm(denominator, below)
            numerator = numerator * (common // denominator) + sign * above * (common // below)
            denominator = common
    return _fraction(numerator, denominator * over)
