"""Bots on the jury, so that a host can rehearse it."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from games.rules.pieces import AnswerId, PlayerId
from rooms.rules.events import Question, Verdicts
from rooms.rules.jury import MANY, Tally
from rooms.rules.state import Room

Examples = Mapping[UUID, Sequence[str]]

_BLUFFS_EVERY = 15


def examples_for(room: Room, position: int, known: Examples) -> Examples:
    """The jury needs something to find, so one bot in a while answers the wrong categories."""
    if not (room.settings.jury and position % _BLUFFS_EVERY == _BLUFFS_EVERY - 1):
        return known
    return {
        card: [text for texts in known.values() for text in texts if text not in fitting] or fitting
        for card, fitting in known.items()
    }


def verdicts(
    tally: Tally, known: Examples, texts: Mapping[AnswerId, str]
) -> dict[PlayerId, Verdicts]:
    """They know the cards' examples. Otherwise they side with the first person to read it."""
    room, answers = tally.room, tally.pool.round.answers
    bots = [player for player in room.board.active if room.seats[player].bot]

    def opinion(question: Question) -> bool | None:
        answer = answers[question[0]]
        if len(question) == 1:
            card = tally.round.cards[room.rules.prompt_of(answer.slot)]
            fits = texts[answer.id].casefold() in map(str.casefold, known.get(card.id, ()))
            if fits or room.seats[answer.player].bot:
                return fits
        votes = tally.votes.get(question, {})
        return next((votes[juror] for juror in votes if not room.seats[juror].bot), None)

    given: dict[PlayerId, Verdicts] = {}
    for n, question in enumerate([*tally.answers, *tally.pairs] if bots else []):
        served = any(room.seats[juror].bot for juror in tally.votes.get(question, ()))
        if not served and (accept := opinion(question)) is not None:
            in_turn, writers = (
                bots[n % len(bots) :] + bots[: n % len(bots)],
                tally.writers(question),
            )
            for bot in [b for b in in_turn if not writers & tally.bit_of.get(b, 0)][:MANY]:
                given[bot] = (*given.get(bot, ()), (question, accept))
    return given
