"""What an event may not hold of a tournament, and the keys to find it by."""

import uuid

from django.db import models
from django.utils import timezone

from accounts.models import Player
from leagues.models import MAX_TITLE_LENGTH, League, Season


class Repeat(models.Model):
    """A night that repeats. See `rules/repeats.py` for its dates."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    league = models.ForeignKey(League, models.PROTECT, related_name="+")
    by = models.UUIDField()  # in whose name its nights are made
    anchor = models.DateTimeField()
    anchor_week = models.PositiveIntegerField()
    every_weeks = models.PositiveSmallIntegerField()
    skip = models.TextField(blank=True, default="")  # ISO dates, with spaces between
    until = models.DateField(null=True, blank=True)
    stopped = models.BooleanField(default=False)
    problem = models.TextField(blank=True, default="")

    def __str__(self) -> str:
        return f"A repeating night of {self.league}"


class Listing(models.Model):
    """A tournament's name and sign-up code, and the keys to find it by. It has its stream's id."""

    id = models.UUIDField(primary_key=True, editable=False)
    league = models.ForeignKey(League, models.PROTECT, related_name="tournaments")
    season = models.ForeignKey(Season, models.PROTECT, null=True, related_name="tournaments")
    name = models.CharField(max_length=MAX_TITLE_LENGTH)
    code = models.CharField(max_length=12, unique=True, null=True, blank=True)  # None: closed
    created = models.DateTimeField(default=timezone.now, editable=False)
    starts_at = models.DateTimeField(null=True, blank=True, db_index=True)
    venue = models.CharField(max_length=200, blank=True, default="")
    description = models.TextField(blank=True, default="")
    listed = models.BooleanField(default=True)
    deleted = models.BooleanField(default=False)
    repeat = models.ForeignKey(
        Repeat, models.PROTECT, null=True, blank=True, related_name="nights", db_index=False
    )
    week = models.PositiveIntegerField(null=True, blank=True)  # of its repeat. None: skipped

    class Meta:
        verbose_name = "tournament"
        constraints = [
            models.UniqueConstraint(name="tournaments_one_night", fields=["repeat", "week"])
        ]

    def __str__(self) -> str:
        return self.name


class Entry(models.Model):
    """Leads from a player to the tournaments that they have entered."""

    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    tournament = models.ForeignKey(Listing, models.PROTECT, related_name="entries")
    opened_game = models.UUIDField(null=True, blank=True)  # the latest that they have had open

    class Meta:
        constraints = [
            models.UniqueConstraint(name="tournaments_one_entry", fields=["player", "tournament"])
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.tournament}"


class SignUpRequest(models.Model):
    """A sign-up that waits for the league's staff, or that they have declined."""

    tournament = models.ForeignKey(Listing, models.PROTECT, related_name="requests", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    claims = models.ForeignKey(
        Player, models.CASCADE, null=True, related_name="+", help_text="Who they say they are."
    )
    division = models.CharField(max_length=100, blank=True)
    declined = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="tournaments_one_request", fields=["tournament", "player"])
        ]

    def __str__(self) -> str:
        return f"{self.player} for {self.tournament}"


class TableGame(models.Model):
    """Leads from a game back to its tournament, which the game itself knows nothing of."""

    game = models.UUIDField(primary_key=True)
    tournament = models.ForeignKey(Listing, models.PROTECT, related_name="tables")
    round = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"Round {self.round}, table {self.table}"
