"""A tournament round as its referees see it: every table at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from games import directory, play, sheets
from games.rules.context import Sheets
from games.rules.hall import can_follow
from games.rules.pieces import Card
from games.rules.round_state import Round
from games.rules.state import Game
from tournaments.rules.events import Table
from tournaments.rules.state import Tournament


class Revealed(NamedTuple):
    table: Table
    game: Game
    round: Round
    sheets: Sheets


@dataclass(frozen=True)
class Hall:
    tournament: UUID
    state: Tournament
    number: int

    def __post_init__(self) -> None:
        self.state.round(self.number).require_tables()

    @property
    def tables(self) -> tuple[Table, ...]:
        return self.state.round(self.number).tables

    @cached_property
    def games(self) -> dict[Table, Game]:
        return {table: play.load(table.game).state for table in self.tables}

    @cached_property
    def first(self) -> Game:
        """It stands for them all, as to the deal and the settings."""
        return play.load(self.tables[0].game).state

    @property
    def heat(self) -> UUID:
        assert self.first.heat
        return self.first.heat

    @property
    def in_play(self) -> bool:
        return not directory.heat_is_over(self.heat)

    def cards(self, number: int) -> tuple[Card, ...]:
        return self.first.rules.draw(self.first.deal, number)[0]

    def is_on_paper(self, table: Table) -> bool:
        game = self.games[table]
        return game.result.paper if game.result else game.on_paper

    def revealed(self) -> Iterator[Revealed]:
        """Each card that a table has revealed, if its answers still bear on a result."""
        for table, game in self.games.items():
            for round in game.rounds:
                if can_follow(game, round.number):
                    yield Revealed(table, game, round, sheets.of_round(table.game, round.number))

    def drawn_in_sight_of(self, official: UUID) -> dict[int, Round]:
        """By number, each card that some table has drawn: their own, while they are playing."""
        playing = is_playing(official, self.heat)
        games = [game for game in self.games.values() if not playing or official in game.seats]
        rounds = [round for game in games for round in game.rounds if round.cards]
        return {r.number: r for r in sorted(rounds, key=lambda r: (r.number, r.revealed))}


def is_playing(official: UUID, heat: UUID) -> bool:
    """If so, they must learn nothing of what other tables have drawn or written."""
    return directory.plays_in_heat(official, heat) and not directory.heat_is_over(heat)
