"""Why one entrant is ranked behind another."""

from collections.abc import Sequence

from tournaments.rules.standings import Standing
from tournaments.rules.terms import TieBreak

CUT = "cut"
POINTS = "points"
DISQUALIFIED = "disqualified"


def deciding_terms(standings: Sequence[Standing], order: Sequence[TieBreak]) -> list[str | None]:
    """For each row, what puts it behind the nearest row of a better rank. None for the leaders."""
    terms: list[str | None] = []
    for index, row in enumerate(standings):
        if index == 0:
            terms.append(DISQUALIFIED if row.disqualified else None)
        elif (above := standings[index - 1]).rank == row.rank:
            terms.append(terms[-1])
        else:
            terms.append(_between(above, row, order))
    return terms


def _between(above: Standing, below: Standing, order: Sequence[TieBreak]) -> str:
    if below.disqualified:
        return DISQUALIFIED
    if above.exit != below.exit:
        return CUT
    if above.points != below.points:
        return POINTS
    return next(term.value for term in order if above.term(term) != below.term(term))
