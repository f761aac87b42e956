"""What a prompt asks for, and which words of an answer only repeat it."""

import re
from dataclasses import dataclass
from itertools import takewhile

from matching import folding
from matching.caches import recent
from matching.comparing import Words
from matching.english import wordnet
from matching.english.fillers import FRAMING, GRAMMAR, NEGATIONS, word_set
from matching.english.inflection import singular, verb_base
from matching.english.meaning import meaning
from matching.english.numbers import in_figures
from matching.english.wordnet import NOUN

_ASKS_FOR_ACTION = word_set("do doe doing did activity chore hobby habit reason way why how")
_ASKS_FOR_REASON = word_set("reason why excuse complaint complain advantage benefit")
_ASKS_FOR_PLACE = word_set("place where somewhere location spot room")
_ASKS_FOR_NAME = word_set("name surname")
_PLACING = word_set("in at on inside around under")
_ENDS_THE_REQUEST = _PLACING | word_set(
    """that which who where when why you people someone person they with without from for to by
    about made make making is are associated related containing using beside besides"""
)
_MATERIALS = ("food", "material", "metal")
_NOUN_OF = re.compile(r"^(an? |the )?(?P<noun>\w+) (of|in|on|at|for|from) (?P<rest>.+)")
_EITHER = re.compile(r"(\w+) (?:and|or) (\w+)")


@dataclass(frozen=True, eq=False)
class Prompt:
    words: frozenset[str]  # singular, and only those that say something
    kinds: frozenset[str]  # those that name what is wanted: the "cheese" of "Types of cheese"
    places: frozenset[str]  # those that say where it is: the "garage" of "Things in a garage"
    asks_for_action: bool
    asks_for_reason: bool
    asks_for_place: bool
    asks_for_name: bool


@recent(256)
def read_prompt(text: str) -> Prompt:
    written = folding.words(text)
    words = [singular(word) for word in written]
    request = takewhile(lambda word: word not in _ENDS_THE_REQUEST, written)
    places = (word for at, word in enumerate(words) if not _PLACING.isdisjoint(words[:at][-3:]))
    return Prompt(
        words=frozenset(words) - GRAMMAR,
        kinds=frozenset(map(singular, request)),
        places=frozenset(places),
        asks_for_action=not _ASKS_FOR_ACTION.isdisjoint(words),
        asks_for_reason=not _ASKS_FOR_REASON.isdisjoint(words),
        asks_for_place=not _ASKS_FOR_PLACE.isdisjoint(words[:4]),
        asks_for_name=not _ASKS_FOR_NAME.isdisjoint(topic(text)),
    )


def topic(card: str) -> Words:
    """What a card asks for: "Name a kind of cheese" and "Types of cheeses" both ask for cheese."""
    words = [singular(word) for word in in_figures(folding.words(card))]
    if len(words) > 1 and words[0] == "name" and card.lower().split()[0] == "name":
        del words[0]  # the order to name something, not the "names" of "Names of rivers"
    plain = " ".join(words).replace("cannot", "cant").replace("can not", "cant")
    plain = _NOUN_OF.sub(_as_a_compound, _EITHER.sub(_in_order, plain))
    return tuple(word for word in plain.split() if word not in FRAMING)


def _as_a_compound(match: re.Match[str]) -> str:
    """A breed of dog is a dog breed, but things on a desk are not things in one."""
    return match[0] if match["noun"] in FRAMING else f"{match['rest']} {match['noun']}"


def _in_order(match: re.Match[str]) -> str:
    return " and ".join(sorted(match.groups()))


def without_echoes(words: Words, prompt: Prompt) -> Words:
    """Drop what only repeats the prompt, unless it is known to make another thing of the rest."""
    if prompt.words.isdisjoint(map(singular, words)):
        return words
    kept = tuple(word for word in words if singular(word) not in prompt.words)
    if GRAMMAR.issuperset(kept):
        return words
    while kept[-1] in GRAMMAR and kept[-1] != words[-1]:  # "salt in the soup" leaves "salt in"
        kept = kept[:-1]
    while kept[0] in GRAMMAR - NEGATIONS and kept[0] != words[0]:
        kept = kept[1:]
    return words if _is_another_thing(words, kept) else kept


def may_be_another_thing(words: Words, kept: Words, prompt: Prompt) -> bool:
    """Whether a noun of the prompt is joined to another noun: rice pudding, chocolate milk."""
    if meaning(*words).synonymy(meaning(*kept)) > 0.5:
        return False
    for at in range(len(words) - 1):
        front, head = words[at], words[at + 1]
        if (front in kept) == (head in kept) or not _are_a_compound(front, head, at, prompt):
            continue
        if head in kept and not _goes_without_saying(singular(front), prompt):
            return True
        if front in kept and singular(head) not in prompt.kinds:
            return True
    return False


def _are_a_compound(front: str, head: str, at: int, prompt: Prompt) -> bool:
    if front in GRAMMAR or head in GRAMMAR or verb_base(front):
        return False
    least = 0.8 if at == 0 and prompt.asks_for_action else 0.5  # there a verb is expected
    return wordnet.share_as(NOUN, singular(front)) > least or not meaning(front)


def _goes_without_saying(word: str, prompt: Prompt) -> bool:
    """River Thames, or garage shelves. What a thing is made of always tells."""
    is_material = any(meaning(word).share_under(meaning(kind)) > 0.4 for kind in _MATERIALS)
    return word in prompt.kinds | prompt.places and not is_material


def _is_another_thing(words: Words, kept: Words) -> bool:
    whole, rest = meaning(*words), meaning(*kept)
    if not whole or whole.synonymy(rest) or whole.descent(rest):
        return False
    if words[: len(kept)] != kept:
        return True  # a sea horse is no horse
    head = meaning(*words[len(kept) :])
    # A doghouse is no house; and a grape is a fruit in itself, but not a grapefruit.
    return not whole.kind_of(head) or rest.kind_of(head) > 0.3
