import uuid

from django.db import models
from django.utils import timezone

from accounts.models import Player
from leagues.models import League

MAX_URL_LENGTH = 2000


class ApiKey(models.Model):
    """Lets someone's software act for one league. Deleting it revokes it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    league = models.ForeignKey(League, models.PROTECT, related_name="keys")
    maker = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    name = models.CharField(max_length=40)
    digest = models.CharField(max_length=64, unique=True)
    scopes = models.JSONField()
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name


class Webhook(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    league = models.ForeignKey(League, models.PROTECT, related_name="webhooks")
    maker = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    url = models.CharField(max_length=MAX_URL_LENGTH)
    types = models.JSONField(default=list)  # none: every type
    active = models.BooleanField(default=True)
    after = models.BigIntegerField()  # where the feed stood when it was made
    # Not hashed, since signing needs them.
    secret = models.CharField(max_length=60)
    old_secret = models.CharField(max_length=60, blank=True)
    rotated = models.DateTimeField(null=True)
    # A sender holds it until then, so that a receiver gets one request at a time.
    held_until = models.DateTimeField()
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Webhook {self.id}"


class Delivery(models.Model):
    """One feed entry for one webhook. It holds no body, so there is nothing in it to erase."""

    class Status(models.TextChoices):
        PENDING = "pending"
        DELIVERED = "delivered"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True)
    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries", db_index=False)
    position = models.BigIntegerField()
    type = models.CharField(max_length=60)
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    failures = models.PositiveSmallIntegerField(default=0)  # since it was queued or resent
    due = models.DateTimeField(null=True)  # None unless it is pending
    created = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="integrations_once", fields=["webhook", "position"])
        ]
        indexes = [
            models.Index(
                name="integrations_delivery_due",
                fields=["due"],
                condition=models.Q(due__isnull=False),
            )
        ]

    def __str__(self) -> str:
        return f"{self.type} at {self.position}"


class Attempt(models.Model):
    """What the receiver sent back is never kept, but for its status."""

    delivery = models.ForeignKey(Delivery, models.CASCADE, related_name="attempts")
    at = models.DateTimeField()
    milliseconds = models.PositiveIntegerField()
    status = models.PositiveSmallIntegerField(null=True)
    error = models.CharField(max_length=20, blank=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.error or str(self.status)
