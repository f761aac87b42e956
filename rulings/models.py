"""What precedents are made from. `since`, `until` and the like are positions in the feed, so that
every table of a round can be judged by things as they stood when it started."""

from django.db import models
from django.utils.translation import gettext_lazy

from eventlog.models import ProjectedRow

PROJECTION = "precedents"


class Heat(ProjectedRow):
    """A tournament round, under the id that its games share."""

    projection = PROJECTION

    heat = models.UUIDField()
    tournament = models.UUIDField()
    round = models.PositiveSmallIntegerField()
    playing = models.JSONField()  # the games that have yet to end
    started = models.BigIntegerField()
    ended = models.BigIntegerField(null=True)
    voided = models.BigIntegerField(null=True)

    class Meta:
        indexes = [
            models.Index(name="rulings_by_heat", fields=["generation", "heat"]),
            models.Index(name="rulings_heats_of_tournament", fields=["generation", "tournament"]),
        ]


class Finding(ProjectedRow):
    """What one table, or one referee, made of two answers to a card or of a single one."""

    projection = PROJECTION

    scope = models.CharField(max_length=60, blank=True)  # blank: a casual game
    heat = models.UUIDField(null=True)
    card = models.UUIDField()
    language = models.CharField(max_length=20)
    source = models.UUIDField()  # the game, or the docket
    subject = models.CharField(max_length=40)  # the ditto, answer or ruling there
    texts = models.JSONField()
    # In place of `texts`, for a docket's ruling: no event says when a note is erased.
    notes = models.JSONField()
    holds = models.BooleanField()
    by_referee = models.BooleanField()
    players = models.JSONField()
    since = models.BigIntegerField()
    until = models.BigIntegerField(null=True)

    class Meta:
        verbose_name_plural = gettext_lazy("shared precedents")
        indexes = [
            models.Index(name="rulings_findings_on_card", fields=["generation", "card", "scope"]),
            models.Index(name="rulings_findings_in_scope", fields=["generation", "scope"]),
            models.Index(name="rulings_findings_of_source", fields=["generation", "source"]),
        ]


class Strike(models.Model):
    """A finding behind a precedent that an organizer struck. By id, so that it keeps no text."""

    scope = models.CharField(max_length=60)
    card = models.UUIDField()
    source = models.UUIDField()
    subject = models.CharField(max_length=40)
    since = models.BigIntegerField()
    until = models.BigIntegerField(null=True)  # when it was restored

    class Meta:
        indexes = [models.Index(name="rulings_strikes", fields=["scope", "card"])]

    def __str__(self) -> str:
        return f"{self.subject} of {self.source}"
