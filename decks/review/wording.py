"""Cards whose wording leaves too few answers. Pure. The patterns are in `phrases/`."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from decks.review.findings import Flaw
from eventlog.translation import gettext as _
from matching import unaccented
from matching.folding import base_language
from matching.languages.lexicon import lexicon

_SUM = re.compile(r"\d ?[+×*÷] ?\d|\d [x/-] \d+ ?[=?]")
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”|„[^“”]*[“”]|«[^»]*»')
_NO_WORD = re.compile(r"[\W_]+")
_INFINITIVE = re.compile(r"([aei]r|[dtv]re|en)$")


@dataclass(frozen=True)
class Phrases:
    """Each is searched for in a card's plain words. See `phrases/en.toml`."""

    request: re.Pattern[str]
    yes_or_no: re.Pattern[str]
    clause: re.Pattern[str]
    open_question: re.Pattern[str]
    fact: re.Pattern[str]
    fact_about_a_name: re.Pattern[str]
    many_answers: re.Pattern[str]
    few: re.Pattern[str]
    small_sets: dict[int, re.Pattern[str]]  # by how many members they have


def flaws_in(text: str, language: str, *, with_die: bool) -> Iterator[tuple[Flaw, str]]:
    if not (phrases := _phrases(base_language(language))):
        return
    said = _QUOTED.sub(" it ", text)
    plain = _NO_WORD.sub(" ", unaccented(said)).strip()
    asked = phrases.request.sub("", plain)
    is_question = "?" in said and asked == plain
    if phrases.yes_or_no.search(asked) or (is_question and _is_closed(said, plain, language)):
        yield Flaw.YES_OR_NO, _("It asks for yes or no, or this or that: only two answers.")
    elif _is_a_fact(said, asked, phrases):
        yield Flaw.ONE_ANSWER, _("It seems to have one right answer, which everyone would write.")
    elif with_die and (few := _too_few(asked, phrases)):
        yield Flaw.SMALL_SET, few


def _is_closed(text: str, plain: str, language: str) -> bool:
    """A question with a verb, and no word such as "which"."""
    phrases = _phrases(base_language(language))
    if not phrases or phrases.open_question.search(plain):
        return False
    first = _NO_WORD.sub(" ", text).lower().strip().partition(" ")[0]
    lemma = lexicon(language).lemma(first) or first
    is_verb = not first.startswith(lemma) and _INFINITIVE.search(lemma)
    return bool(is_verb or phrases.clause.search(plain))


def _is_a_fact(text: str, asked: str, phrases: Phrases) -> bool:
    later = [word for word in _NO_WORD.split(text.strip("¿¡ "))[1:] if len(word) > 3]
    has_a_name = 0 < sum(map(str.istitle, later)) < len(later)  # and is not in Title Case
    is_about_a_name = has_a_name and phrases.fact_about_a_name.search(asked)
    is_narrow = is_about_a_name or phrases.fact.search(asked) or _SUM.search(text)
    return bool(is_narrow) and not phrases.many_answers.search(asked)


def _too_few(asked: str, phrases: Phrases) -> str | None:
    for size, pattern in phrases.small_sets.items():
        if pattern.fullmatch(asked):
            return _("There are only %(size)s, so most letters of the die have no answer.") % {
                "size": size
            }
    return (
        _("There are only a few, so most letters of the die have no answer.")
        if phrases.few.search(asked)
        else None
    )


@cache
def _phrases(language: str) -> Phrases | None:
    file = files("decks.review") / "phrases" / f"{language}.toml"
    if not file.is_file():
        return None
    found = tomllib.loads(file.read_text("utf-8"))
    before, after, sets = map(found.pop, ("before_a_set", "after_a_set", "small_sets"))
    return Phrases(
        **{
            name: re.compile(rf"\b({'|'.join(each) or '(?!)'})\b ?") for name, each in found.items()
        },
        small_sets={
            int(size): re.compile(f"(({before}) )*({'|'.join(each)})( ({after}) .*)?")
            for size, each in sets.items()
        },
    )
