"""Words that pad an answer without changing it."""

from matching.comparing import Words
from matching.english import wordnet
from matching.english.inflection import adjective_base, singular, stem, verb_base
from matching.english.meaning import meaning
from matching.english.wordnet import ADJECTIVE, NOUN, VERB


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Dropped wherever they stand, except last: the "a" of "vitamin A" stays.
_DETERMINERS = word_set("a an the some my your his her its our their ones someones own")
_INTENSIFIERS = word_set("very really too so just more much always extremely quite")
_IDLE = _DETERMINERS | _INTENSIFIERS | {"of"}
# Dropped only from the start: "because they are late", "to have a nap".
_OPENERS = word_set(
    """because cause cuz if when for to maybe probably um uh
    i im you youre he hes she shes it its we they theyre thats there theres due
    am is are was were be being been"""
)
_PREPOSITIONS = word_set("in at on inside into with by during")
_PORTIONS = word_set("pair piece slice sheet bit bunch set cup glass bottle can bowl mug")
_GOING = word_set("go goes going went")
_LIGHT_VERBS = _GOING | word_set(
    """get gets getting got have has having had take takes taking took
    use uses using do does doing did"""
)
_BEFORE_AN_ADJECTIVE = word_set("feel feels feeling felt become becomes becoming lot far way")
# After a light verb these make another verb of it: "take off", "get out".
PARTICLES = word_set("up down in out on off over away back by along around through apart it")
_OBJECTS = word_set("it me you him them us someone somebody")
_BEFORE_AN_OBJECT = word_set("to at with about")
_AFTERTHOUGHTS = word_set("something stuff etc lol")

_NOT = word_set("not dont doesnt didnt isnt arent wasnt")
NEGATIONS = _NOT | word_set("no non never without cant cannot wont")
GRAMMAR = (
    _DETERMINERS
    | _INTENSIFIERS
    | _OPENERS
    | PARTICLES
    | NEGATIONS
    | word_set("and or of at with from that which who what than as might would could something")
)
# What cards say to ask for anything at all.
FRAMING = _DETERMINERS | word_set(
    """list type kind sort variety example thing item something stuff of that which is are
    you person might would could can may find found"""
)


def without_fillers(words: Words, is_a_place: bool = False) -> Words:
    """The words that carry an answer; always at least one."""
    while len(words) > 1 and (idle := _idle_start(words, is_a_place)):
        words = words[idle:]
    if len(words) < 2 or _is_set_phrase(words):
        return words
    if denial := _denial(words):
        return denial
    *body, last = _without_pronouns(words)
    kept = tuple(word for word in body if word not in _IDLE)
    is_afterthought = last in _AFTERTHOUGHTS and kept and _may_act(kept[-1])
    return kept if is_afterthought else (*kept, last)


def _idle_start(words: Words, is_a_place: bool) -> int:
    """How many words at the start say nothing."""
    first, second = words[:2]
    if first in _PREPOSITIONS:
        return _only_points(words, is_a_place)
    if second == "of" and singular(first) in _PORTIONS and len(words) > 2:
        return 2
    if _is_set_phrase(words):
        return 0
    if first in _LIGHT_VERBS:
        return second not in PARTICLES or (first in _GOING and second == "by")
    if first in _BEFORE_AN_ADJECTIVE and len(words) == 2:
        return wordnet.share_as(ADJECTIVE, adjective_base(second) or second) > 0.5
    return first in _OPENERS or first in _IDLE


def _only_points(words: Words, is_a_place: bool) -> bool:
    """In a hammock, or by bus. But by the pool is not in it, and on time is an idiom."""
    preposition, *rest = words
    if preposition == "by" and rest[0] in _DETERMINERS:
        return False
    if is_a_place or not wordnet.knows("".join(words[:-1]) + singular(words[-1])):
        return True
    is_a_thing = meaning(*rest).kind_of(meaning("physical", "object")) > 0.5
    return is_a_thing and preposition in ("at", "in") and not wordnet.knows("".join(words), VERB)


def _denial(words: Words) -> Words | None:
    """One way to write each: "no money" for "lack of money", "not fit" for "doesn't fit"."""
    match words:
        case ("can", "not", *rest) | ("cant" | "cannot", *rest) if rest:
            return ("cant", *without_fillers(tuple(rest)))
        case (denial, "have" | "having" | "has", *rest) if denial in _NOT and rest:
            return ("no", *without_fillers(tuple(rest)))
        case ("lack" | "lacks" | "lacking" | "without", *rest):
            return ("no", *without_fillers(tuple(rest)))
        case (denial, *rest) if denial in _NOT:
            return ("not", *without_fillers(tuple(rest)))
    return None


def _without_pronouns(words: Words) -> Words:
    """Whom it is done to goes without saying: "lie to me", "wake them up"."""
    verb = stem(words[0])
    if wordnet.share_as(VERB, verb) < 0.3 or wordnet.knows(verb + "".join(words[1:])):
        return words
    kept = (words[0], *(word for word in words[1:] if word not in _OBJECTS))
    if words[-1] == "her":
        kept = kept[:-1]
    leads_to_one = kept[-1] != words[-1] and kept[-1] in _BEFORE_AN_OBJECT and len(kept) > 1
    return kept[:-1] if leads_to_one else kept


def _is_set_phrase(words: Words) -> bool:
    """A he-man is not a man, nor a go-kart a kart."""
    return wordnet.knows("".join(words[:-1]) + singular(words[-1]), NOUN)


def _may_act(word: str) -> bool:
    return wordnet.share_as(NOUN, verb_base(word) or word) < 0.9
