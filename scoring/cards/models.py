from django.db import models
from django.utils.translation import gettext_lazy

from decks.models import Card, Deck
from eventlog.models import ProjectedRow

PROJECTION = "cards"


class CardRow(ProjectedRow):
    projection = PROJECTION

    card = models.ForeignKey(
        Card, models.DO_NOTHING, db_constraint=False, db_index=False, related_name="%(class)ss"
    )
    game = models.UUIDField()
    heat = models.UUIDField(null=True)
    scope = models.CharField(max_length=60, blank=True, default="")

    class Meta:
        abstract = True


class CardPlay(CardRow):
    """One card in one round. Answers as written are read from the sheets when wanted."""

    round = models.PositiveSmallIntegerField()
    prompt = models.PositiveSmallIntegerField()  # the card's place in its list
    at = models.DateTimeField()
    authors = models.JSONField()  # whose answers were revealed
    slots = models.PositiveSmallIntegerField()  # the answers that there was room for
    answers = models.PositiveSmallIntegerField()
    letter = models.CharField(max_length=10, blank=True, default="")
    sheets = models.PositiveSmallIntegerField(default=0)
    struck = models.PositiveSmallIntegerField(default=0)
    groups = models.JSONField(default=list)  # of `rates.Group`; erasure writes them afresh
    challenges = models.PositiveSmallIntegerField()

    class Meta:
        indexes = [
            models.Index(name="cards_plays_of_game", fields=["generation", "game"]),
            models.Index(name="cards_plays_of_card", fields=["card", "generation", "-at"]),
        ]


class PlayedPair(CardRow):
    """Two answers that a player declared a ditto, or that a vote or a referee decided.

    With no `b`, one answer that was struck out or upheld.
    """

    ditto = models.CharField(max_length=20)
    a = models.TextField()
    b = models.TextField()
    pair = models.TextField()  # the key that a ruling on them would have
    declared = models.BooleanField()
    verdict = models.CharField(max_length=10, blank=True)

    class Meta:
        verbose_name_plural = gettext_lazy("pairs to rule on")
        indexes = [
            models.Index(name="cards_pairs_of_game", fields=["generation", "game"]),
            models.Index(name="cards_pairs_of_card", fields=["card", "generation"]),
        ]


class Dismissal(models.Model):
    """A ditto that a curator saw no need to rule on. By id, so that it keeps no answer text."""

    game = models.UUIDField()
    ditto = models.CharField(max_length=20)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="cards_one_dismissal", fields=["game", "ditto"])
        ]

    def __str__(self) -> str:
        return f"{self.ditto} of {self.game}"


class CardStatistics(Card):
    """Gives the statistics their own page in the admin."""

    class Meta:
        proxy = True
        verbose_name_plural = gettext_lazy("card statistics")


class Letters(Deck):
    """Gives a deck's heat maps a page in the admin."""

    class Meta:
        proxy = True
        verbose_name_plural = "letters"


class Playtest(Deck):
    """Gives a deck's playtests a page in the admin."""

    class Meta:
        proxy = True
