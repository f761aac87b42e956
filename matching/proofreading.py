"""Reading a card as a proofreader would: its language, and its typos."""

import re
from collections.abc import Iterator
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from matching.caches import recent
from matching.doubts import names
from matching.folding import caseless, unaccented
from matching.languages.lexicon import FAMILIAR, Lexicon, frequencies_in, lexicon
from matching.languages.spellings import one_spelling
from matching.languages.words import read
from matching.slips import slips

# Those that a stray card is recognised in, whatever its deck's language.
LANGUAGES = {
    **{"en": "English", "de": "German", "es": "Spanish", "fr": "French"},
    **{"pt": "Portuguese", "it": "Italian", "nl": "Dutch"},
}

_WORD = re.compile(r"[^\W\d_]+")
# Quotations, endings such as -ing and what has a digit are not the card's own words.
_MENTIONED = re.compile(
    r'"[^"]*"|“[^”]*”|„[^“”]*[“”]|«[^»]*»|(?<!\w)-\w+|\b\w*\d\w*|\w+n[\'’]t\b'
    r"|\w+qu(?=['’])"  # French elision: quelqu'un, lorsqu'il
)
_WITH_PRONOUNS = re.compile(r"(\w+[aei]r)(?:[mts]e|n?os|l[aeo]s?)")  # morderlo, abrigarse
_TWICE = re.compile(r"\b(\w+) \1\b(?!-)", re.IGNORECASE)
_LARGEST_ALPHABET = 60
# On the Zipf scale, where each step is ten times as often.
_UNSEEN = 2.0
_RAREST_MEANT = 2.5
_MUCH_COMMONER = 1.0
_FOREIGN = 1.6
_SURELY_FOREIGN = 2.8
_LITTLE_WORD = 6.5  # of, the, you


def foreign_language(text: str, language: str) -> str | None:
    """The name of the language that a text is in, if that is not this one."""
    own, words = lexicon(language), _WORD.findall(caseless(_MENTIONED.sub(" ", text), language))
    if not (words and own.frequencies):
        return None
    letters = unaccented("".join(words))
    if _is_alphabetic(own) and not letters.isascii() and own.trigrams.alphabet.isdisjoint(letters):
        return "another script"
    ours = [max(own.frequency(word), _UNSEEN) for word in words]
    best, found = 0.0, None
    for code in sorted(LANGUAGES.keys() - {own.language}):
        theirs = _familiar_in(code)
        leads = [
            theirs.get(word.replace("ß", "ss"), min(zipf, _RAREST_MEANT)) - zipf
            for word, zipf in zip(words, ours, strict=True)
        ]
        # One word that is plainly ours makes the others names or loans: "Songs from La Bamba".
        if sum(leads) > best and min(leads) > -_FOREIGN and _are_foreign(words, leads, own):
            best, found = sum(leads), LANGUAGES[code]
    return found if found and not any(_in_set_phrases(text, own)) else None


def typos(text: str, language: str) -> Iterator[tuple[str, str]]:
    """Each word that is probably misspelt, with what was meant."""
    known = lexicon(language)
    if not _is_alphabetic(known) or not (known.has_dictionary or known.language == "en"):
        return
    for twice in _TWICE.finditer(text) if known.language == "en" else ():
        if known.frequency(twice[1].lower()) >= _LITTLE_WORD:
            yield twice[0], twice[1]
    for at, typed in enumerate(_WORD.findall(_MENTIONED.sub(" ", text))):
        word = caseless(typed, language)
        if len(word) < 3 or (typed.isupper() and len(word) < 6):
            continue
        if not (meant := _meant(word, known)) or word in _in_set_phrases(text, known):
            continue
        if not (at and typed.istitle() and _is_name(word)):
            yield typed, meant.capitalize() if typed.istitle() else meant


def _are_foreign(words: list[str], leads: list[float], own: Lexicon) -> bool:
    """Loan words are commoner where they came from, so those in our dictionary prove less."""
    if sum(leads) >= _SURELY_FOREIGN and sum(lead >= _MUCH_COMMONER for lead in leads) > 1:
        return not all(_is_listed(word, own) for word in words) or sum(leads) > 2 * _SURELY_FOREIGN
    strangers = (lead for word, lead in zip(words, leads, strict=True) if not _is_listed(word, own))
    return sum(strangers) >= _FOREIGN and min(leads) > -_MUCH_COMMONER / 2


def _in_set_phrases(text: str, own: Lexicon) -> Iterator[str]:
    """Déjà vu and hors d'oeuvres are English, though none of their words is."""
    words = _WORD.findall(text.lower()) if own.language == "en" else []
    for run in (words[at : at + n] for n in (2, 3) for at in range(len(words) - n + 1)):
        if len(whole := "".join(run)) > 5 and _is_listed(whole, own):
            yield from run


@recent(16_384)
def _meant(word: str, known: Lexicon) -> str | None:
    may_lack_marks = known.language != "en" and known.marked_forms(word)
    if may_lack_marks and (marked := read(word, known).meant[0]) != word:
        is_likelier = known.frequency(marked) > known.frequency(word) and "ß" not in marked
        is_variant = known.language == "pt" and one_spelling(marked, "pt") == word  # jibóia, jiboia
        is_a_verb = known.language == "fr" and known.lemma(word) == f"{word}r"  # parfume
        is_right = is_variant or is_a_verb or word != unaccented(word)
        return marked if is_likelier and not is_right else None
    if _is_listed(word, known) or known.trigrams.alphabet.isdisjoint(word):
        return None
    frequency = known.frequency(word)
    lead = 2 * _MUCH_COMMONER if frequency >= FAMILIAR else _MUCH_COMMONER
    least = max(frequency + lead, _RAREST_MEANT if len(word) > 4 else FAMILIAR + 1)
    near = [each for each in _one_slip_from(word, known) if known.frequency(each) >= least]
    if not near and len(word) > 7 and not _is_compound(word, known):
        familiar = known.familiar.get(word[0], ())
        close = process.extract(word, familiar, scorer=OSA.distance, score_cutoff=2)
        near = [each for each, *_ in close if known.frequency(each) >= least]
    listed = sorted(each for each in near if _is_listed(each, known))
    if not (listed or frequency) and known.language == "en":
        return _run_together(word, known)
    if not listed or frequency >= FAMILIAR + _MUCH_COMMONER / 2:
        return None
    # Of several, the one with its first letter, and then with only a doubling wrong.
    return min(listed, key=lambda w: (w[0] != word[0], slips(word, w), -known.frequency(w)))


def _one_slip_from(word: str, known: Lexicon) -> Iterator[str]:
    for at in range(len(word) + 1):
        start, end = word[:at], word[at:]
        yield start + end[1:]
        yield start + end[1::-1] + end[2:]
        for letter in known.trigrams.alphabet:
            yield start + letter + end
            yield start + letter + end[1:]


def _run_together(word: str, known: Lexicon) -> str | None:
    for at in range(2, len(word) - 1):
        rarer, commoner = sorted(map(known.frequency, (word[:at], word[at:])))
        if rarer >= FAMILIAR + _MUCH_COMMONER / 2 and commoner >= _LITTLE_WORD:
            return f"{word[:at]} {word[at:]}"
    return None


def _is_compound(word: str, known: Lexicon) -> bool:
    parts = ((word[:at], word[at:]) for at in range(3, len(word) - 2))
    return any(min(map(known.frequency, pair)) >= FAMILIAR for pair in parts)


@recent(16_384)
def _is_listed(word: str, known: Lexicon) -> bool:
    if known.language == "es" and (verb := _WITH_PRONOUNS.fullmatch(word)):
        return bool(known.lemma(word) or known.lemma(verb[1]))
    if known.language != "en":
        return bool(known.lemma(word))
    from matching.english import inflection, tables  # brings NumPy: too slow to import unasked

    word = unaccented(word)
    return (
        inflection.in_dictionary(word)
        or inflection.is_name(word)
        or bool(inflection.adjective_base(word))
        or word in tables.other_words()
        or known.frequency(word) >= inflection.EVERYDAY
    )


def _is_name(word: str) -> bool:
    return unaccented(word) in names()[0]


def _is_alphabetic(known: Lexicon) -> bool:
    return 1 < len(known.trigrams.alphabet) <= _LARGEST_ALPHABET


@cache
def _familiar_in(language: str) -> dict[str, float]:
    """A small part of a lexicon, as seven whole ones would not fit a small server."""
    return frequencies_in(language, FAMILIAR)
