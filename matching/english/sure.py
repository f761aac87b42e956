"""The rules that join two answers without asking anyone."""

from rapidfuzz.distance import OSA

from matching.comparing import Words
from matching.english import wordnet
from matching.english.derivation import are_derived
from matching.english.distinct import numbers_differ
from matching.english.fillers import without_fillers, word_set
from matching.english.inflection import EVERYDAY, frequency, is_real, singular, stem, verb_base
from matching.english.meaning import meaning
from matching.english.reading import Reading, difference
from matching.english.spelling import resemble, respelling, sound
from matching.english.vectors import has_vector, likeness_of
from matching.english.wordnet import ADJECTIVE, VERB
from matching.judgement import Reason, strength

_USUAL_VERBS = word_set("eat drink watch listen play read wear ride smoke")
_MOST_RESPELT = 3  # words in one answer
_AGREEMENT = 2.15  # of at most 3: the dictionary's vote, and twice usage's


def reason(one: Reading, other: Reading) -> Reason | None:
    """Why two answers surely mean the same, if they do."""
    if numbers_differ(one, other):
        return None
    return (
        _same_words(one, other)
        or _same_but_respelt(one, other)
        or _synonymous(one, other)
        or _derived(one, other)
        or _verb_understood(one, other)
    )


def _same_words(one: Reading, other: Reading) -> Reason | None:
    """They share a spelling. The reason is the last step that either had to take to reach it."""
    shared = one.spellings.keys() & other.spellings.keys()
    if not shared:
        return None
    steps = (min(one.spellings[each], other.spellings[each], key=strength) for each in shared)
    step = max(steps, key=strength)
    return step if step != Reason.PROMPT or _echo_alike(one, other) else None


def _echo_alike(one: Reading, other: Reading) -> bool:
    """Under a prompt about a bride and a groom, "bride's aunt" is not "groom's aunt"."""
    return one.echoes <= other.echoes or other.echoes <= one.echoes


def _same_but_respelt(one: Reading, other: Reading) -> Reason | None:
    found = _respelt(one.core, other.core) if resemble(one.letters, other.letters) else None
    if not found and (one.echoes or other.echoes) and _echo_alike(one, other):
        return _respelt(one.essence, other.essence)
    return found


def _respelt(one: Words, other: Words) -> Reason | None:
    ours, theirs = difference(one, other)
    if len(ours) == len(theirs):
        pairs = [(a, b) for a, b in zip(ours, theirs, strict=True) if singular(a) != singular(b)]
        reasons = [respelling(a, b) for a, b in pairs] if len(pairs) <= _MOST_RESPELT else []
        if reasons and all(reasons):
            return reasons[0]
    elif _is_respaced(ours, theirs):
        return respelling("".join(ours), "".join(theirs))
    return None


def _is_respaced(one: Words, other: Words) -> bool:
    """Run together, real words look like a typo. Then they must sound right and mean nothing."""
    if min(len(one), len(other)) != 1:
        return False
    if not all(map(is_real, one + other)):
        return True
    ours, theirs = "".join(one), "".join(other)
    is_close = sound(ours) == sound(theirs) and OSA.distance(ours, theirs) == 1
    return is_close and not (meaning(*one) and meaning(*other))


def _derived(one: Reading, other: Reading) -> Reason | None:
    if len(one.essence + other.essence) > 2 or not _echo_alike(one, other):
        return None
    return Reason.WORD_FORM if are_derived(*one.essence, *other.essence) else None


def _verb_understood(one: Reading, other: Reading) -> Reason | None:
    """Asked what people do, "TV" says to watch it, and "coffee" to drink it."""
    if not one.prompt.asks_for_action:
        return None
    for action, thing in ((one.core, other.core), (other.core, one.core)):
        verb, *rest = action
        if rest and stem(verb) in _USUAL_VERBS and not meaning(*action):
            named = without_fillers(tuple(rest))
            if difference(named, thing) == ((), ()) and wordnet.share_as(VERB, thing[0]) < 0.5:
                return Reason.FILLER
    return None


def _synonymous(one: Reading, other: Reading) -> Reason | None:
    if _are_synonyms(one.core, other.core):
        return Reason.SYNONYM
    if one.echoes or other.echoes:
        if not _echo_alike(one, other):
            return None
        if _are_synonyms(one.essence, other.essence):
            return Reason.SYNONYM
    # One word may stand in for another in a phrase, but not a set one: a big toe is no large toe.
    if min(len(one.core), len(other.core)) < 2 or meaning(*one.core) or meaning(*other.core):
        return None
    ours, theirs = difference(one.core, other.core)
    if not ours or not theirs or ours == one.core:
        return None
    is_synonym = _are_synonyms(ours, theirs) or _differ_in_degree(ours, theirs)
    return Reason.SYNONYM if is_synonym else None


def _are_synonyms(one: Words, other: Words) -> bool:
    """The dictionary gives both the same usual sense, and usage agrees."""
    ours, theirs = meaning(*one), meaning(*other)
    if not ours.is_near(theirs):
        return False
    synonymy, alike = ours.synonymy(theirs), likeness_of(one, other)
    if synonymy < 0.45:
        # WordNet sometimes files a synonym one step down, but no two kinds are used this alike.
        return alike >= 0.9 and len(one + other) == 2 and ours.parenthood(theirs) > 0.9
    if verb_base(one[-1]) == other[-1] or verb_base(other[-1]) == one[-1]:
        return False  # fencing may be a fence, or a sport
    if one[-1] == other[-1] and synonymy < 0.58:
        return False  # a wheel can be a steering wheel, but is not usually
    usage_can_tell = len(one + other) == 2 and all(map(has_vector, one + other))
    return synonymy + 2 * alike > _AGREEMENT or (synonymy > 0.75 and not usage_can_tell)


def _differ_in_degree(one: Words, other: Words) -> bool:
    """An everyday adjective and a stronger one for it: a big crowd, a huge crowd."""
    both = one + other
    return (
        len(both) == 2
        and max(map(frequency, both)) >= EVERYDAY
        and all(wordnet.share_as(ADJECTIVE, word) > 0.6 for word in both)
        and not any(word.endswith(("ed", "er", "est", "ing")) for word in both)
        and likeness_of(one, other) > 0.7
    )
