"""The middle step of a reveal: gathering what the judge needs, with no lock held."""

from uuid import UUID

from eventlog.events import Event, Value
from games import advice, own_cards, sheets
from games.judge import Hearing
from games.rules import hall, reveal
from games.rules.context import Context
from games.rules.evolve import after
from games.rules.hall import HallRuling
from games.rules.questions import Ask, Name
from games.rules.state import Game


class Opinion(Value, frozen=True):
    """On one sealing of a round, under the rulings for every table that were then in force."""

    sealing: tuple[int, tuple[UUID, ...]]
    reading: reveal.Reading
    rulings: list[HallRuling]
    found: hall.Found


def hear(id: UUID, game: Game) -> Hearing[Opinion]:
    round = game.round
    cards, written = own_cards.filled_in(round.cards), sheets.of_round(id, round.number)
    ids = [card.id for card in cards]
    on_cards = {} if game.own_cards else advice.on_cards(game.scope, game.heat, game.language, ids)
    in_hall = advice.in_hall(game.heat, round.number)

    def work(ask: Ask, name: Name) -> Opinion:
        reading = reveal.read(game, cards, written, on_cards, ask)
        found = hall.find(game, round, reading.answers, written, in_hall, name)
        return Opinion(_sealing(game), reading, in_hall, found)

    return Hearing(work, game.language, f"round {round.number} of game {id}")


def still_holds(opinion: Opinion, game: Game) -> bool:
    """Ask under the game's lock. Whoever rules later then finds the round revealed."""
    in_hall = advice.in_hall(game.heat, game.round.number)
    return (opinion.sealing, opinion.rulings) == (_sealing(game), in_hall)


def events_of(opinion: Opinion, game: Game, context: Context) -> list[Event]:
    revealed = reveal.record(game, opinion.reading, context)
    if not opinion.found:
        return revealed
    number, note = game.round.number, opinion.rulings[-1].note
    game = after(game, revealed)
    return revealed + hall.follow(game, number, opinion.rulings, opinion.found, note, context)


def _sealing(game: Game) -> tuple[int, tuple[UUID, ...]]:
    return game.round.number, game.round.sealed
