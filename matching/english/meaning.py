"""What a word or a set phrase may mean, and how two meanings stand to each other."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import sqrt

from matching.english import wordnet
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
        return not self._neighbourhood.isdisjoint(other._neighbourhood)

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
    def _neighbourhood(self) -> frozenset[int]:
        synsets = map(wordnet.synset, self.senses)
        return frozenset(self.senses).union(*[each.parents + each.kin for each in synsets])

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


@lru_cache(maxsize=4096)
def meaning(*words: str) -> Meaning:
    """The meaning of words taken as one dictionary entry, in whatever form they stand."""
    *first, last = words or ("",)
    start = "".join(first)
    uses = wordnet.uses(start + last)
    for form in singulars(last):
        if form != last:
            uses |= wordnet.uses(start + form, NOUN) or wordnet.uses(start + form)
    if words and (verb := verb_base(words[0])) and not wordnet.share_as(NOUN, start + last) > 0.9:
        uses |= wordnet.uses(verb + "".join(words[1:]), VERB)
    for sense in uses:
        if wordnet.part_of(sense) == NOUN:
            uses[sense] *= _NOUN_BIAS
    total = sum(uses.values())
    return Meaning({sense: n / total for sense, n in uses.items() if n / total > _NEGLIGIBLE})


def _overlap(ours: Shares, theirs: Shares) -> float:
    if ours.keys().isdisjoint(theirs.keys()):
        return 0.0
    return min(1.0, max(sqrt(ours[sense] * theirs[sense]) for sense in ours.keys() & theirs.keys()))
