"""Striking a league's precedent, and restoring it. Rounds that have started are not affected."""

from collections.abc import Sequence
from uuid import UUID

from django.utils.translation import gettext as _

from decks.models import Card
from eventlog import feed
from eventlog.errors import NotFound
from matching import key_of
from rulings.models import Strike
from rulings.precedents import selectors
from rulings.rules.precedents import Precedent


def find(scope: str, card: UUID, texts: Sequence[str]) -> Precedent:
    languages = Card.objects.filter(id=card).values_list("deck__language", flat=True)
    key = key_of(texts, languages.first() or "")
    for precedent in selectors.of_league(scope, card).get(card, ()):
        if precedent.key == key or sorted(precedent.ruling.texts) == sorted(texts):
            return precedent
    raise NotFound(_("There is no such precedent."))


def strike(scope: str, card: UUID, texts: Sequence[str]) -> None:
    now = feed.head()
    Strike.objects.bulk_create(
        Strike(scope=scope, card=card, source=each.source, subject=each.subject, since=now)
        for each in find(scope, card, texts).evidence
        if not each.struck
    )


def restore(scope: str, card: UUID, texts: Sequence[str]) -> None:
    behind = {(each.source, each.subject) for each in find(scope, card, texts).evidence}
    standing = Strike.objects.filter(scope=scope, card=card, until=None)
    ids = [each.id for each in standing if (each.source, each.subject) in behind]
    standing.filter(id__in=ids).update(until=feed.head())
