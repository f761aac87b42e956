"""What a league's earlier tables and referees, taken together, have settled about a card."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import combinations
from uuid import UUID

from eventlog.events import Value
from matching import AnswerRuling, Rank, Ruling, identity

Key = tuple[str, ...]


class Evidence(Value, frozen=True):
    """What one table, or one referee, made of a pair of answers or of a single one."""

    source: UUID
    subject: str
    texts: tuple[str, ...]
    holds: bool  # the pair matched, or the answer stood
    by_referee: bool = False
    players: frozenset[str] = frozenset()
    struck: bool = False


class PrecedentEffect(StrEnum):
    MATCH = "match"  # declared without asking
    APART = "apart"  # neither declared nor suggested
    DOUBTED = "doubted"
    ACCEPTED = "accepted"  # not doubted, however odd it looks


class Precedent(Value, frozen=True):
    key: Key
    texts: tuple[str, ...]
    holds: bool
    by_referee: bool
    tables: int  # that decided so by themselves
    struck: bool
    evidence: tuple[Evidence, ...]

    @property
    def effect(self) -> PrecedentEffect:
        if len(self.key) == 2:
            return PrecedentEffect.MATCH if self.holds else PrecedentEffect.APART
        return PrecedentEffect.ACCEPTED if self.holds else PrecedentEffect.DOUBTED


def key_of(texts: Iterable[str], language: str) -> Key:
    """The same in either order, and however they are capitalized or spaced."""
    return tuple(sorted(identity(text, language) for text in texts))


def precedents(evidence: Iterable[Evidence], language: str) -> list[Precedent]:
    """From all that is known of one card, the oldest first."""
    about: dict[Key, list[Evidence]] = defaultdict(list)
    for each in evidence:
        about[key_of(each.texts, language)].append(each)
    return [found for key in about if (found := _precedent(key, about[key]))]


def as_rulings(league: Iterable[Precedent]) -> Iterator[Ruling | AnswerRuling]:
    for precedent in league:
        match precedent:
            case Precedent(struck=False, texts=(a, b)):
                yield Ruling(a, b, precedent.holds, Rank.PRECEDENT)
            case Precedent(struck=False, texts=(answer,)):
                yield AnswerRuling(answer, precedent.holds, Rank.PRECEDENT)


def as_hints(casual: Iterable[Precedent], league: Iterable[Precedent]) -> Iterator[Ruling]:
    """Anyone can stage a casual game, so all it can do is suggest a pair."""
    decided = {precedent.key for precedent in league}
    for precedent in casual:
        if precedent.effect is PrecedentEffect.MATCH and precedent.key not in decided:
            a, b = precedent.texts
            yield Ruling(a, b, True, Rank.HINT)


def _precedent(key: Key, evidence: Sequence[Evidence]) -> Precedent | None:
    ruled = [each for each in evidence if each.by_referee]
    voted = [each for each in evidence if not each.by_referee]
    holds = ruled[-1].holds if ruled else _settled_by_tables(voted, pair=len(key) == 2)
    if holds is None:
        return None
    return Precedent(
        key,
        texts=(ruled or voted)[-1].texts,
        holds=holds,
        by_referee=bool(ruled),
        tables=len({each.source for each in voted if each.holds == holds}),
        # More tables cannot bring back what was struck. A referee can.
        struck=any(each.struck for each in ruled[-1:] or voted),
        evidence=tuple(evidence),
    )


def _settled_by_tables(evidence: Sequence[Evidence], *, pair: bool) -> bool | None:
    against = {each.source for each in evidence if not each.holds}
    # A doubt costs the answer nothing unless a table votes again, so one table may raise it.
    if len(against) >= (2 if pair else 1):
        return False
    tables = {each.players for each in evidence}
    independent = any(one.isdisjoint(other) for one, other in combinations(tables, 2))
    return True if pair and independent and not against else None
