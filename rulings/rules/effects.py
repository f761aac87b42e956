"""What a change of rulings does at one table."""

from uuid import UUID

from eventlog.events import Value
from games.rules.groups import Groups, tally
from games.rules.pieces import Placing, PlayerId
from games.rules.round_state import Round
from games.rules.state import Game


class PointsChange(Value, frozen=True):
    player: PlayerId
    before: int
    after: int


class TableEffect(Value, frozen=True):
    """A game that has no result yet has no placings."""

    number: int
    game: UUID
    points: tuple[PointsChange, ...]  # on that card
    placings_before: tuple[Placing, ...]
    placings: tuple[Placing, ...]


def effect_on(table: int, id: UUID, card: int, before: Game, after: Game) -> TableEffect | None:
    """None if the rulings find nothing to change there."""
    old, new = revealed(before, card), revealed(after, card)
    if not old or not new or old is new or _standing(old) == _standing(new):
        return None
    was, now = tally(before, old)[0], tally(after, new)[0]
    changes = tuple(PointsChange(p, was[p], now[p]) for p in now if was[p] != now[p])
    return TableEffect(table, id, changes, _placings(before), _placings(after))


def revealed(game: Game, card: int) -> Round | None:
    return next((round for round in game.rounds[card - 1 : card] if round.revealed), None)


def _standing(round: Round) -> object:
    groups = Groups(round)
    answers = [(groups.of(id), round.counts(id)) for id in round.answers]
    return answers, round.open_challenges


def _placings(game: Game) -> tuple[Placing, ...]:
    return game.result.placings if game.result else ()
