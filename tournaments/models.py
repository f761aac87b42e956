"""Leagues and seasons are ordinary rows. Of a tournament, only what an event may not hold is."""

import uuid

from django.db import models
from django.utils import timezone

from accounts.models import Player
from tournaments.rules.state import league_scope

MAX_TITLE_LENGTH = 40


class League(models.Model):
    """Its organizers, referees and members are grants in its scope."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=MAX_TITLE_LENGTH)
    created = models.DateTimeField(default=timezone.now, editable=False)
    private = models.BooleanField(default=False)
    family_filter = models.BooleanField(default=False)
    approve_sign_ups = models.BooleanField(default=False)
    time_zone = models.CharField(max_length=64, default="UTC")
    listed = models.BooleanField(default=True)
    deleted = models.BooleanField(default=False)  # the row stays, as its events do

    def __str__(self) -> str:
        return self.name

    @property
    def scope(self) -> str:
        return league_scope(self.id)


class LeagueGuest(models.Model):
    """A player whom a league's organizer created. Only that league may issue their links."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    league = models.ForeignKey(League, models.PROTECT, related_name="guests")

    def __str__(self) -> str:
        return f"{self.player} of {self.league}"


class Viewer(models.Model):
    """The stand-in for whoever holds one viewing link. Its name is the link's label."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    league = models.ForeignKey(League, models.PROTECT, related_name="viewers")

    def __str__(self) -> str:
        return f"{self.player} of {self.league}"


class Season(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    league = models.ForeignKey(League, models.PROTECT, related_name="seasons")
    name = models.CharField(max_length=MAX_TITLE_LENGTH)
    best_of = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="How many of a member's tournaments count. Empty: all."
    )
    created = models.DateTimeField(default=timezone.now, editable=False)

    def __str__(self) -> str:
        return self.name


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

    class Meta:
        verbose_name = "tournament"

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
