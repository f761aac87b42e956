"""A team plays under a player's id, so seats, votes and results need know nothing of teams."""

from django.db import models
from django.utils import timezone

from accounts.models import Player
from common.codes import random_code
from leagues.models import League

# The pages tell it from other codes by its length.
_CODE_LENGTH = 10


def new_code() -> str:
    return random_code(_CODE_LENGTH)


class Team(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    league = models.ForeignKey(League, models.PROTECT, related_name="teams")
    code = models.CharField(max_length=_CODE_LENGTH, unique=True, default=new_code)

    def __str__(self) -> str:
        return str(self.player)


class Teammate(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="people", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    captain = models.BooleanField(default=False)
    joined = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(name="teams_joined_once", fields=["team", "player"])]

    def __str__(self) -> str:
        return f"{self.player} of {self.team}"


class Appearance(models.Model):
    """Someone played for a team on one night. It outlasts their place in the team."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="appearances", db_index=False)
    tournament = models.UUIDField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                name="teams_one_appearance", fields=["team", "tournament", "player"]
            )
        ]

    def __str__(self) -> str:
        return f"{self.player} for {self.team}"
