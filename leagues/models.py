"""A league, its guests and its seasons are ordinary rows."""

import secrets
import uuid

import msgspec
from django.db import models
from django.utils import timezone

from accounts.models import Player
from leagues.rules.schemes import Scheme
from leagues.rules.scopes import league_scope

MAX_TITLE_LENGTH = 40


def new_secret() -> str:
    return secrets.token_hex(32)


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
    # Here, since a backup leaves out the installation's secret key.
    calendar_secret = models.CharField(max_length=64, default=new_secret, editable=False)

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
    shows_code = models.BooleanField(default=False)  # it is given the tournaments' sign-up codes

    def __str__(self) -> str:
        return f"{self.player} of {self.league}"


class Season(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    league = models.ForeignKey(League, models.PROTECT, related_name="seasons")
    name = models.CharField(max_length=MAX_TITLE_LENGTH)
    best_of = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="How many of a member's tournaments count. Empty: all."
    )
    scheme_json = models.TextField(default="{}", editable=False)
    created = models.DateTimeField(default=timezone.now, editable=False)

    def __str__(self) -> str:
        return self.name

    @property
    def scheme(self) -> Scheme:
        return msgspec.json.decode(self.scheme_json, type=Scheme)

    @scheme.setter
    def scheme(self, scheme: Scheme) -> None:
        self.scheme_json = msgspec.json.encode(scheme).decode()
