"""A judgement that comes after its round was revealed with identical answers only."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from eventlog.events import Event
from games.rules import events as e
from games.rules.context import Moment
from games.rules.groups import Groups, straddles
from games.rules.pieces import Abandonment, AnswerId, Suggestion
from games.rules.round_state import Round
from games.rules.state import GameOrRoom
from matching import DoubtReason

_FIRST_RETRY_SECONDS = 5
_MOST_DOUBLINGS = 7
_DELAYS_IN_A_DAY = 141


class Findings(Protocol):
    @property
    def dittos(self) -> Iterable[Suggestion]: ...
    @property
    def suggestions(self) -> Iterable[Suggestion]: ...
    @property
    def doubts(self) -> Mapping[AnswerId, DoubtReason]: ...


def delayed(play: GameOrRoom, number: int, context: Moment) -> Event:
    """Each wait is twice the last, so that a broken matcher does not fill the log.

    Casual play is given up after a day, as when it is paused. A league's waits for its staff.
    """
    if play.delays >= _DELAYS_IN_A_DAY and not play.scope:
        return e.GameAbandoned(Abandonment.IDLE)
    seconds = _FIRST_RETRY_SECONDS * 2 ** min(play.delays, _MOST_DOUBLINGS)
    return e.JudgingDelayed(number, context.after(seconds))


def finished(round: Round, found: Findings, ids: Mapping[AnswerId, AnswerId]) -> e.JudgingFinished:
    """What people have decided meanwhile stands: no ditto joins answers that they parted.

    `ids` are the round's for the judge's, which differ if an answer or a seat has gone since.
    """

    def known(pairs: Iterable[Suggestion]) -> list[Suggestion]:
        both = (pair for pair in pairs if pair.answer in ids and pair.matches in ids)
        return [Suggestion(ids[pair.answer], ids[pair.matches], pair.reason) for pair in both]

    apart = [(parting.these, parting.those) for parting in round.partings]
    apart += [((d.answer,), (d.matches,)) for d in round.dittos.values() if not round.stands(d.id)]
    as_they_are = Groups(round)
    groups, dittos = {answer: as_they_are.of(answer) for answer in round.answers}, []
    for pair in known(found.dittos):
        one, other = groups[pair.answer], groups[pair.matches]
        joined = one | other
        bridged = (sides for sides in apart if straddles(joined, *sides))
        if one != other and all(straddles(one, *s) or straddles(other, *s) for s in bridged):
            groups.update(dict.fromkeys(joined, joined))
            dittos.append(pair)
    doubts = {ids[answer]: reason for answer, reason in found.doubts.items() if answer in ids}
    return e.JudgingFinished(round.number, tuple(dittos), tuple(known(found.suggestions)), doubts)
