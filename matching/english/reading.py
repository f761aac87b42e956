"""Reading an answer: the plainer and plainer ways to write it, under one prompt."""

import re
from dataclasses import dataclass
from functools import lru_cache

from matching import folding
from matching.comparing import Words
from matching.english.fillers import FRAMING, GRAMMAR, NEGATIONS, without_fillers
from matching.english.forms import forms, is_act
from matching.english.inflection import is_real, singular, verb_base
from matching.english.meaning import Meaning, meaning
from matching.english.numbers import in_figures, numbers_in
from matching.english.vectors import Vector, vector
from matching.judgement import Reason

_AND = re.compile(r"&|(?<=\w\w)[ '’‘-]+n[ '’-]+(?=\w\w)", re.IGNORECASE)  # rock 'n' roll
_ASKS_FOR_ACTION = frozenset({"do", "doing", "activity", "chore", "hobby", "reason", "way", "why"})


@dataclass(frozen=True)
class Prompt:
    words: frozenset[str]  # singular, and only those that say something
    asks_for_action: bool


@dataclass(frozen=True, eq=False)
class Reading:
    core: Words  # without fillers, and with numbers in figures
    letters: str  # the core run together
    gist: Words  # the core without words of the prompt
    echoes: frozenset[str]  # those words of the prompt
    spellings: dict[str, Reason]  # each way to write it, and the step that first led there
    numbers: tuple[str, ...]
    negated: bool
    well_spelt: bool
    meaning: Meaning
    vector: Vector
    prompt: Prompt

    def is_an_example(self) -> bool:
        """Of a kind that the prompt names, as rugby is under "Team sports"."""
        return any(self.meaning.kind_of(meaning(word)) > 0.3 for word in self.prompt.words)


@lru_cache(maxsize=256)
def read_prompt(text: str) -> Prompt:
    words = frozenset(map(singular, folding.words(text)))
    return Prompt(words - GRAMMAR, asks_for_action=not words.isdisjoint(_ASKS_FOR_ACTION))


def topic(card: str) -> Words:
    """What a card asks for: "Name a kind of cheese" and "Types of cheeses" both ask for cheese."""
    words = [singular(word) for word in in_figures(folding.words(card))]
    if len(words) > 1 and words[0] == "name" and card.lower().split()[0] == "name":
        del words[0]  # the order to name something, not the "names" of "Names of rivers"
    return tuple(word for word in words if word not in FRAMING)


@lru_cache(maxsize=2048)
def read(text: str, prompt: Prompt) -> Reading:
    written = _words(text)
    figured = in_figures(written)
    core = without_fillers(figured)
    ordered = without_fillers(in_figures(_words(_uninverted(text)))) if "," in text else core
    gist = _without_echoes(ordered, prompt)
    steps = (
        (Reason.WORD_FORM, written),
        (Reason.NUMBER, figured),
        (Reason.FILLER, core),
        (Reason.WORD_ORDER, ordered),
        (Reason.WORD_ORDER, _rearranged(ordered)),
        (Reason.PROMPT, gist),
    )
    spellings: dict[str, Reason] = {}
    for step, words in steps:
        for form in forms(words, prompt.asks_for_action):
            spellings.setdefault(form, step)
    return Reading(
        core=ordered,
        letters="".join(ordered),
        gist=gist,
        echoes=frozenset(map(singular, set(ordered) - set(gist))),
        spellings=spellings,
        numbers=numbers_in(figured),
        negated=not NEGATIONS.isdisjoint(core),
        well_spelt=all(map(is_real, core)),
        meaning=meaning(*ordered) or meaning(*gist),
        vector=vector(*gist),
        prompt=prompt,
    )


def difference(one: Words, other: Words) -> tuple[Words, Words]:
    """What is left of two answers without the start and the end that they share."""
    while one and other and singular(one[0]) == singular(other[0]):
        one, other = one[1:], other[1:]
    while one and other and singular(one[-1]) == singular(other[-1]):
        one, other = one[:-1], other[:-1]
    return one, other


def _words(text: str) -> Words:
    return tuple(folding.words(_AND.sub(" and ", text))) or (folding.fold(text),)


def _uninverted(text: str) -> str:
    """A name or title as an index lists it, put back in order: "Curie, Marie"."""
    last, _, first = text.partition(",")
    is_number = last[-1:].isdigit() and first[:1].isdigit()
    return text if "," in first or is_number else f"{first} {last}"


def _rearranged(words: Words) -> Words:
    """Only grammar makes order free. Otherwise it matters: a houseboat is no boathouse."""
    match words:
        case (one, "and" | "or" as link, other):
            return (min(one, other), link, max(one, other))
        case (thing, action) if action.endswith("ing") and verb_base(action) and is_act(action):
            return (action, thing)  # dog walking
    return words


def _without_echoes(words: Words, prompt: Prompt) -> Words:
    """Drop what only repeats the prompt, unless it makes another thing of the rest."""
    kept = tuple(word for word in words if singular(word) not in prompt.words)
    if kept == words or GRAMMAR.issuperset(kept):
        return words
    while kept[-1] in GRAMMAR and kept[-1] != words[-1]:  # "salt in the soup" leaves "salt in"
        kept = kept[:-1]
    while kept[0] in GRAMMAR - NEGATIONS and kept[0] != words[0]:
        kept = kept[1:]
    return words if _is_another_thing(words, kept) else kept


def _is_another_thing(words: Words, kept: Words) -> bool:
    whole, rest = meaning(*words), meaning(*kept)
    if not whole or whole.synonymy(rest) or whole.descent(rest):
        return False
    if words[: len(kept)] != kept:
        return True  # a sea horse is no horse
    head = meaning(*words[len(kept) :])
    # A doghouse is no house; and a grape is a fruit in itself, but not a grapefruit.
    return not whole.kind_of(head) or rest.kind_of(head) > 0.3
