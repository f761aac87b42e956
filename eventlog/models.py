import uuid
from typing import ClassVar, Self

from django.db import models
from django.utils.translation import gettext_lazy


class Stream(models.Model):
    """One game or tournament. Its row is the lock that orders its commands."""

    id = models.UUIDField(primary_key=True)
    kind = models.CharField(gettext_lazy("kind"), max_length=40)
    version = models.PositiveIntegerField(gettext_lazy("version"), default=0)
    deadline = models.DateTimeField(gettext_lazy("deadline"), null=True)
    can_wait = models.BooleanField(db_default=False)  # its timer is served after the others'

    class Meta:
        # Translators: the events of one game, room or tournament.
        verbose_name = gettext_lazy("stream")
        verbose_name_plural = gettext_lazy("streams")
        indexes = [
            models.Index(
                name="eventlog_stream_due",
                fields=["deadline"],
                condition=models.Q(deadline__isnull=False),
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"


class StoredEvent(models.Model):
    stream = models.ForeignKey(Stream, models.PROTECT, db_index=False, related_name="events")
    version = models.PositiveIntegerField()
    type = models.CharField(max_length=60)
    schema = models.PositiveSmallIntegerField()
    at = models.DateTimeField()
    actor = models.UUIDField(null=True)
    # JSON kept as text, so that both databases and every backup hold the same bytes.
    data = models.TextField()

    class Meta:
        db_table = "eventlog_event"
        verbose_name = "event"
        constraints = [
            models.UniqueConstraint(name="eventlog_event_version", fields=["stream", "version"])
        ]

    def __str__(self) -> str:
        return f"{self.version}: {self.type}"


class Milestone(models.Model):
    """An event's place in the feed."""

    position = models.BigIntegerField(primary_key=True)
    stream = models.ForeignKey(Stream, models.PROTECT, db_index=False)
    version = models.PositiveIntegerField()
    scope = models.CharField(max_length=60, blank=True)

    class Meta:
        indexes = [models.Index(name="eventlog_milestone_scope", fields=["scope", "position"])]

    def __str__(self) -> str:
        return f"position {self.position}"


class FeedHead(models.Model):
    """The last position given out. A sequence would leave gaps, and commit out of order."""

    id = models.PositiveSmallIntegerField(primary_key=True)
    position = models.BigIntegerField()

    def __str__(self) -> str:
        return f"position {self.position}"


class Checkpoint(models.Model):
    """How far a consumer has followed the feed. Its id numbers a projection's generation."""

    consumer = models.CharField(max_length=60)
    position = models.BigIntegerField(default=0)
    live = models.BooleanField(default=False)
    edition = models.PositiveSmallIntegerField(db_default=1)  # of the code that wrote its rows
    advanced_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="eventlog_one_live_checkpoint",
                fields=["consumer"],
                condition=models.Q(live=True),
            )
        ]

    def __str__(self) -> str:
        return f"{self.consumer} at {self.position}"


class SkippedEntry(models.Model):
    """A feed entry that a consumer had to leave out, and the event that it could not read."""

    position = models.BigIntegerField(primary_key=True)
    stream = models.ForeignKey(Stream, models.PROTECT, db_index=False)
    version = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"position {self.position}"


class Pulse(models.Model):
    """When something could last be saved. See `outages`."""

    id = models.PositiveSmallIntegerField(primary_key=True)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.at)


class Restore(models.Model):
    """A time when this installation was loaded from a backup. See `restores`."""

    at = models.DateTimeField()
    head = models.BigIntegerField()  # of the feed, in the backup
    shift = models.BigIntegerField()  # added to later positions when they are published
    event = models.BigIntegerField()  # the id of the backup's last
    live = models.BooleanField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return str(self.at)


class ProjectedRow(models.Model):
    """A row derived from the feed. Start each index with `generation`."""

    projection: ClassVar[str]

    generation = models.BigIntegerField()

    class Meta:
        abstract = True

    @classmethod
    def live(cls) -> models.QuerySet[Self]:
        """The rows to show. One statement, so a rebuild's switch cannot fall in between."""
        current = Checkpoint.objects.filter(consumer=cls.projection, live=True).values("id")
        return cls._default_manager.filter(generation=models.Subquery(current))


class Note(models.Model):
    """Free text that an event refers to, such as a reason. Unlike the event, it can be erased."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    stream = models.ForeignKey(Stream, models.PROTECT)
    author = models.UUIDField(db_index=True)
    text = models.TextField()

    def __str__(self) -> str:
        return self.text
