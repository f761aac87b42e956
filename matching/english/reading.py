"""Reading an answer: the plainer and plainer ways to write it, under one prompt."""

import re

from msgspec import Struct

from matching import folding
from matching.caches import recent
from matching.comparing import Words
from matching.english import wordnet
from matching.english.fillers import GRAMMAR, NEGATIONS, PARTICLES, without_fillers
from matching.english.forms import forms, is_act
from matching.english.inflection import is_real, singular, stem, verb_base
from matching.english.meaning import Meaning, meaning
from matching.english.numbers import in_figures, numbers_in
from matching.english.prompts import Prompt, may_be_another_thing, without_echoes
from matching.english.vectors import Vector, vector
from matching.english.wordnet import ADJECTIVE, VERB
from matching.judgement import Reason

_AND = re.compile(r"&|(?<=\w\w)[ '’‘-]+n[ '’-]+(?=\w\w)", re.IGNORECASE)  # rock 'n' roll
_NONE = frozenset[str]()


class Reading(Struct, frozen=True, eq=False):
    core: Words  # without fillers, and with numbers in figures
    letters: str  # the core run together
    essence: Words  # the core without words that surely only repeat the prompt
    echoes: frozenset[str]  # those words of the prompt
    gist: Words  # the core without words that may only repeat it
    stems: frozenset[str]  # of the words in the gist that say something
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


@recent(2048)
def read(text: str, prompt: Prompt) -> Reading:
    written = _words(text)
    figured = in_figures(written)
    in_order = _particle_first(in_figures(_words(_uninverted(text))) if "," in text else figured)
    core = without_fillers(in_order, is_a_place := prompt.asks_for_place)
    gist = without_echoes(core, prompt)
    essence = core if gist == core or may_be_another_thing(core, gist, prompt) else gist
    steps = (
        (Reason.WORD_FORM, written),
        (Reason.NUMBER, figured),
        (Reason.FILLER, core if figured == in_order else without_fillers(figured, is_a_place)),
        (Reason.WORD_ORDER, core),
        (Reason.WORD_ORDER, _rearranged(core)),
        (Reason.PROMPT, essence),
    )
    spellings: dict[str, Reason] = {}
    last = None
    for step, words in steps:
        if words != last:
            for form in forms(last := words, prompt.asks_for_action, prompt.asks_for_reason):
                spellings.setdefault(form, step)
    return Reading(
        core=core,
        letters="".join(core),
        essence=essence,
        echoes=_NONE if essence == core else frozenset(map(singular, set(core) - set(essence))),
        gist=gist,
        stems=frozenset([stem(word) for word in gist if word not in GRAMMAR]),
        spellings=spellings,
        numbers=() if "".join(figured).isalpha() else numbers_in(figured),
        negated=not NEGATIONS.isdisjoint(core),
        well_spelt=all(map(is_real, core)),
        meaning=meaning(*core) if gist == core else meaning(*core) or meaning(*gist),
        vector=vector(gist),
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


def _particle_first(words: Words) -> Words:
    """To turn the lights off is to turn off the lights."""
    if len(words) < 3 or words[-1] not in PARTICLES or words[0] in GRAMMAR:
        return words
    verb = stem(words[0])
    is_phrasal = wordnet.knows(verb + words[-1], VERB)
    return (words[0], words[-1], *words[1:-1]) if is_phrasal else words


def _rearranged(words: Words) -> Words:
    """Only grammar makes order free. Otherwise it matters: a houseboat is no boathouse."""
    match words:
        case (one, "and" | "or" as link, other):
            return (min(one, other), link, max(one, other))
        case (thing, action) if action.endswith("ing") and verb_base(action) and is_act(action):
            return (action, thing)  # dog walking
        case (*thing, "is" | "are" | "was" | "were", state) if wordnet.knows(state, ADJECTIVE):
            return (state, *thing)  # the food is cold
    return words
