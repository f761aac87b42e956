"""A curator's rulings on two answers, or with no `b` on one. Every later reveal follows them."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from decks.editing import checked
from decks.models import Card, CardRuling
from decks.text import MAX_ANSWER
from decks.versions import lock_deck
from eventlog.errors import Invalid, Refusal
from matching import identity, key_of

MAX_RULINGS = 200  # every reveal of the card goes through them


def pair_key(a: str, b: str, language: str) -> str:
    """The same for every spelling and order of one pair."""
    return "\n".join(key_of((a, b) if b else (a,), language))


def check_ruling(card: Card, a: str, b: str) -> tuple[str, str]:
    a, b = checked("a", a, MAX_ANSWER), checked("b", b, MAX_ANSWER, blank=not b)
    if not b and not card.deck.needs.has_lists:
        raise Invalid(
            "b", _("In %(game)s no answer is wrong, so give two.") % {"game": card.deck.needs.title}
        )
    if b and identity(a, card.deck.language) == identity(b, card.deck.language):
        raise Invalid("b", _("These two are one answer, typed in two ways, and always match."))
    return a, b


@transaction.atomic
def rule(card: Card, a: str, b: str, same: bool, by: UUID | None) -> CardRuling:
    """Say whether two answers match, or one counts, in place of any earlier word."""
    a, b = check_ruling(card, a, b)
    pair = pair_key(a, b, lock_deck(card.deck_id).language)
    card.rulings.filter(pair=pair).delete()
    if card.rulings.count() >= MAX_RULINGS:
        raise Refusal(
            "limit_reached",
            _("A card can have at most %(max_rulings)s rulings.") % {"max_rulings": MAX_RULINGS},
        )
    return card.rulings.create(a=a, b=b, pair=pair, same=same, by_id=by)
