"""What can be wrong with one card by itself. Pure."""

from collections.abc import Iterator

from decks.review import wording
from decks.review.findings import Flaw
from eventlog.translation import gettext as _
from matching.proofreading import foreign_language, typos

# In characters. Past these, a card or a list no longer reads at a glance across a room.
LONGEST_CARD = 100
LONGEST_CATEGORY = 60


def flaws_in(text: str, language: str, *, is_category: bool) -> Iterator[tuple[Flaw, str]]:
    foreign = foreign_language(text, language)
    if foreign == "another script":
        yield Flaw.OTHER_LANGUAGE, _("It seems to be in another script, unlike its deck.")
    elif foreign:
        # Translators: %(language)s is a name, such as "German", from Django's catalogue.
        yield (
            Flaw.OTHER_LANGUAGE,
            _("It seems to be in %(language)s, unlike its deck.") % {"language": _(foreign)},
        )
    else:
        yield from wording.flaws_in(text, language, with_die=is_category)
        if slips := [
            _("“%(typed)s” may be a typo for “%(meant)s”.") % {"typed": a, "meant": b}
            for a, b in dict(typos(text, language)).items()
        ]:
            yield Flaw.TYPO, " ".join(slips)
    longest = LONGEST_CATEGORY if is_category else LONGEST_CARD
    if len(text) > longest:
        yield (
            Flaw.TOO_LONG,
            _("It has %(count)s characters, and the big screen suits %(longest)s.")
            % {"count": len(text), "longest": longest},
        )
