"""What a league's earlier tables and referees, taken together, have settled about a card."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import combinations
from uuid import UUID

from eventlog.events import Value
from matching.rulings import Author, Key, Ruling, key_of


class Evidence(Value, frozen=True):
    """What one table, or one referee, made of a pair of answers or of a single one."""

    source: UUID
    subject: str
    ruling: Ruling
    players: frozenset[str]
    struck: bool


class PrecedentEffect(StrEnum):
    MATCH = "match"  # declared without asking
    APART = "apart"  # neither declared nor suggested
    DOUBTED = "doubted"
    ACCEPTED = "accepted"  # not doubted, however odd it looks


class Precedent(Value, frozen=True):
    key: Key
    ruling: Ruling
    tables: int  # that decided so by themselves
    struck: bool
    evidence: tuple[Evidence, ...]

    @property
    def effect(self) -> PrecedentEffect:
        if len(self.key) == 2:
            return PrecedentEffect.MATCH if self.ruling.holds else PrecedentEffect.APART
        return PrecedentEffect.ACCEPTED if self.ruling.holds else PrecedentEffect.DOUBTED


def precedents(evidence: Iterable[Evidence], language: str) -> list[Precedent]:
    """From all that is known of one card, the oldest first."""
    about: dict[Key, list[Evidence]] = defaultdict(list)
    for each in evidence:
        about[key_of(each.ruling.texts, language)].append(each)
    return [found for key in about if (found := _precedent(key, about[key]))]


def in_force(league: Sequence[Precedent], casual: Iterable[Precedent]) -> list[Ruling]:
    """Casual games can only suggest a pair, and none that the league has settled or struck."""
    decided = {each.key for each in league}
    hints = (p for p in casual if p.effect is PrecedentEffect.MATCH and p.key not in decided)
    return [each.ruling for each in (*league, *hints) if not each.struck]


def _precedent(key: Key, evidence: Sequence[Evidence]) -> Precedent | None:
    ruled = [each for each in evidence if each.ruling.author is Author.REFEREE]
    voted = [each for each in evidence if each.ruling.author is not Author.REFEREE]
    holds = ruled[-1].ruling.holds if ruled else _settled_by_tables(voted, pair=len(key) == 2)
    if holds is None:
        return None
    agreed = [each for each in voted if each.ruling.holds == holds]
    return Precedent(
        key,
        (ruled or agreed)[-1].ruling,
        tables=len({each.source for each in agreed}),
        # More tables cannot bring back what was struck. A referee can.
        struck=any(each.struck for each in ruled[-1:] or voted),
        evidence=tuple(evidence),
    )


def _settled_by_tables(evidence: Sequence[Evidence], *, pair: bool) -> bool | None:
    against = {each.source for each in evidence if not each.ruling.holds}
    # A doubt costs the answer nothing unless a table votes again, so one table may raise it.
    if len(against) >= (2 if pair else 1):
        return False
    tables = {each.players for each in evidence}
    independent = any(one.isdisjoint(other) for one, other in combinations(tables, 2))
    return True if pair and independent and not against else None
