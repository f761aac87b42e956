"""What a word or a set phrase may mean, and how two meanings stand to each other."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from matching.caches import recent
from matching.english import tables, wordnet
from matching.english.inflection import singulars, verb_base
from matching.english.wordnet import NOUN, VERB

Shares = dict[int, float]  # synset -> how likely it is the one meant

_NOUN_BIAS = 3  # answers name things far more often than running text does
_NEGLIGIBLE = 0.01


@dataclass(frozen=True)
class Meaning:
    """The senses of a term. Each measure runs from 0 to 1, and is 0 for a term WordNet lacks."""

    senses: Shares

    def __bool__(self) -> bool:
        return bool(self.senses)

    def synonymy(self, other: "Meaning") -> float:
        if self.senses.keys().isdisjoint(other.senses):
            return 0
        shared = sorted(self.senses.keys() & other.senses.keys())
        return sum(sqrt(self.senses[sense] * other.senses[sense]) for sense in shared)

    def kinship(self, other: "Meaning") -> float:
        """One is derived from the other (honest, honesty), or listed as similar."""
        return max(_overlap(self._kin, other.senses), _overlap(self.senses, other._kin))

    def shared_kin(self, other: "Meaning") -> float:
        """Both lead to the same word, as "begin" and "found" do to "founder"."""
        return _overlap(self._kin, other._kin)

    def kind_of(self, other: "Meaning") -> float:
        return _overlap(self._ancestors, other.senses)

    def share_under(self, other: "Meaning") -> float:
        """How much of its use is a kind of the other, in any sense of that."""
        kinds = (s for s in self.senses if not wordnet.ancestors(s).isdisjoint(other.senses))
        return sum(self.senses[sense] for sense in kinds)

    def descent(self, other: "Meaning") -> float:
        """One is general and the other specific."""
        return max(self.kind_of(other), other.kind_of(self))

    def parenthood(self, other: "Meaning") -> float:
        """One is only a step more specific than the other."""
        return max(_overlap(self._parents, other.senses), _overlap(self.senses, other._parents))

    def siblinghood(self, other: "Meaning") -> float:
        return max(0.0, _overlap(self._parents, other._parents) - self.synonymy(other))

    def opposition(self, other: "Meaning") -> float:
        return _overlap(self._opposites, other.senses)

    def is_near(self, other: "Meaning") -> bool:
        """A quick test that synonyms, kin, siblings and parents pass, and most words do not."""
        if not (self.senses and other.senses):
            return False
        return not set(self.neighbourhood).isdisjoint(other.neighbourhood)

    def is_linked_to(self, other: "Meaning") -> bool:
        links = (self.synonymy, self.kinship, self.shared_kin, self.descent, self.siblinghood)
        return any(link(other) > 0.05 for link in links)

    @cached_property
    def is_name(self) -> bool:
        return sum(share for s, share in self.senses.items() if wordnet.synset(s).is_name) > 0.6

    @cached_property
    def physicality(self) -> float:
        """It is a thing, a person or a place, and not an act, a state or an idea."""
        return self.kind_of(meaning("physical", "entity"))

    @cached_property
    def neighbourhood(self) -> tuple[int, ...]:
        """Its senses, with their parents and kin. A set would take five times the memory."""
        found = list(self.senses)
        for each in map(wordnet.synset, self.senses):
            found += each.parents + each.kin
        return tuple(found)

    @cached_property
    def _parents(self) -> Shares:
        return self._spread(lambda sense: wordnet.synset(sense).parents)

    @cached_property
    def _ancestors(self) -> Shares:
        return self._spread(wordnet.ancestors)

    @cached_property
    def _kin(self) -> Shares:
        return self._spread(lambda sense: wordnet.synset(sense).kin)

    @cached_property
    def _opposites(self) -> Shares:
        return self._spread(lambda sense: wordnet.synset(sense).opposites)

    def _spread(self, links: Callable[[int], Iterable[int]]) -> Shares:
        reached: Shares = {}
        for sense, share in self.senses.items():
            for linked in links(sense):
                reached[linked] = reached.get(linked, 0) + share
        return reached


_UNKNOWN = Meaning({})


def meaning(*words: str) -> Meaning:
    """The meaning of words taken as one dictionary entry, in whatever form they stand."""
    if len(words) == 1:
        return _of_a_word(words[0])
    return _of_a_phrase(words) if words else _UNKNOWN


# Phrases are many and seldom come again, so they have a cache of their own.
@recent(8192)
def _of_a_word(word: str) -> Meaning:
    return _look_up((word,))


def _look_up(words: tuple[str, ...]) -> Meaning:
    start, last = "".join(words[:-1]), words[-1]
    uses = wordnet.uses(start + last)
    for form in singulars(last):
        if form != last:
            uses |= wordnet.uses(start + form, NOUN) or wordnet.uses(start + form)
    if (verb := verb_base(words[0])) and not wordnet.share_as(NOUN, start + last) > 0.9:
        uses |= wordnet.uses(verb + "".join(words[1:]), VERB)
    if not uses:
        return _UNKNOWN
    parts = tables.wordnet().parts
    for sense in uses:
        if parts[sense] == NOUN:
            uses[sense] *= _NOUN_BIAS
    total = sum(uses.values())
    return Meaning({sense: n / total for sense, n in uses.items() if n / total > _NEGLIGIBLE})


_of_a_phrase = recent(1024)(_look_up)


def _overlap(ours: Shares, theirs: Shares) -> float:
    if ours.keys().isdisjoint(theirs.keys()):
        return 0.0
    return min(1.0, max(sqrt(ours[sense] * theirs[sense]) for sense in ours.keys() & theirs.keys()))
