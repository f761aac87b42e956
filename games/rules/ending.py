"""Places, and when a game is over."""

from collections.abc import Iterable, Mapping
from itertools import dropwhile

from eventlog.events import Event
from games.rules import drawing
from games.rules import events as e
from games.rules.context import Context
from games.rules.pieces import Abandonment, Placing, PlayerId, Result
from games.rules.round_state import Phase, Round
from games.rules.state import Game, Status

MAX_TIE_BREAKS = 3
_BLANK_ROUNDS = 3


def places(game: Game, scores: Mapping[PlayerId, int]) -> dict[PlayerId, int]:
    """Level players share a place (1, 1, 3). Whoever left comes behind all who stayed."""
    standing: dict[PlayerId, tuple[int, ...]] = {
        player: (game.seats[player].active, score) for player, score in scores.items()
    }
    best = max(standing.values(), default=None)
    leaders = {player for player in standing if standing[player] == best}
    for round in _tie_breaks_between(game, leaders):
        for player in leaders:
            standing[player] += (round.points.get(player, -1),)
    ranking = sorted(standing.values(), reverse=True)
    return {player: ranking.index(standing[player]) + 1 for player in standing}


def result(game: Game, scores: Mapping[PlayerId, int], *, paper: bool = False) -> Result:
    contestants = _contestants(game)
    place = places(game, {player: scores[player] for player in contestants})
    return Result(
        kind=game.kind,
        revision=game.result.revision + 1 if game.result else 1,
        ranked=game.ranked,
        paper=game.result.paper if game.result else paper,
        placings=tuple(Placing(player, scores[player], place[player]) for player in contestants),
    )


def if_deserted(game: Game) -> list[Event]:
    people = [player for player in game.active if not game.seats[player].bot]
    if people and (len(game.active) > 1 or game.status is Status.LOBBY or game.on_paper):
        return []
    if people and game.rounds and game.rounds[0].phase is Phase.CLOSED:
        return [] if game.unjudged else [e.GameFinished(result(game, game.scores))]
    return [e.GameAbandoned(Abandonment.DESERTED)]


def between_rounds(game: Game, context: Context) -> Event:
    played, length = len(game.rounds), game.rounds_total
    lately = game.rounds[:length][-_BLANK_ROUNDS:]
    if len(lately) == min(_BLANK_ROUNDS, length) and not any(_was_played(game, r) for r in lately):
        return e.GameAbandoned(Abandonment.NO_ANSWERS)
    if played < length:
        return drawing.start_round(game, game.active, context)
    leaders = [player for player, place in places(game, game.scores).items() if place == 1]
    may_break_tie = game.tie_breaks and game.rules.can_break_tie(game.deal, played + 1)
    if len(leaders) > 1 and may_break_tie and played < length + MAX_TIE_BREAKS:
        return drawing.start_round(game, leaders, context)
    return e.GameFinished(result(game, game.scores))


def _was_played(game: Game, round: Round) -> bool:
    """Bots always answer, so among them it takes a sign of life from a person."""
    if game.has_bots:
        return any(not game.seats[player].bot for player in round.acted)
    return bool(round.answers)


def _contestants(game: Game) -> list[PlayerId]:
    """Whoever came too late for any round has lost nothing. If all the others left, they win."""
    if game.in_tournament:
        return [player for player in game.seats if player not in game.absent]
    played = [p for p in game.seats if any(p in round.writers for round in game.rounds)]
    return played if any(game.seats[player].active for player in played) else list(game.seats)


def _tie_breaks_between(game: Game, leaders: set[PlayerId]) -> Iterable[Round]:
    """From the first that they all played: a ruling or a departure can change who is level."""
    closed = (round for round in game.rounds if round.tie_break and round.phase is Phase.CLOSED)
    return dropwhile(lambda round: not leaders.issubset(round.writers), closed)
