"""What is stored beside the log: the sheets' text, and a directory for finding games."""

from django.conf import settings
from django.db import models


class Listing(models.Model):
    """Written with the events that it reflects, so it is never behind them."""

    id = models.UUIDField(primary_key=True)  # the game's
    code = models.CharField(max_length=6, unique=True)
    kind = models.CharField(max_length=40)
    status = models.CharField(max_length=10)
    heat = models.UUIDField(null=True, db_index=True)
    created = models.DateTimeField()
    aggregate = models.CharField(max_length=10, db_default="game")  # rooms are listed here too

    def __str__(self) -> str:
        return self.code


class Attendance(models.Model):
    game = models.ForeignKey(Listing, models.PROTECT, db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, db_index=False)
    joined = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(name="games_one_seat", fields=["game", "player"])]
        indexes = [models.Index(name="games_of_a_player", fields=["player", "-joined"])]

    def __str__(self) -> str:
        return f"{self.player_id} in {self.game_id}"


class SeenCard(models.Model):
    """A card that a game has drawn, so that later games can prefer others."""

    game = models.ForeignKey(Listing, models.PROTECT)
    card = models.UUIDField()

    def __str__(self) -> str:
        return str(self.card)


class Sheet(models.Model):
    """The only place where answer text is kept, so that erasing it changes no event."""

    game = models.ForeignKey(Listing, models.PROTECT, db_index=False)
    round = models.PositiveSmallIntegerField()
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT)
    answers = models.TextField()  # a JSON list, with a string for every slot
    revision = models.BigIntegerField()
    final = models.BooleanField()
    arrived = models.DateTimeField()
    seals = models.TextField(db_default="")  # space-separated; see `rules.seals`
    writers = models.TextField(db_default="")  # on a team's sheet: the phone that wrote each slot

    class Meta:
        constraints = [
            models.UniqueConstraint(name="games_one_sheet", fields=["game", "round", "player"])
        ]

    def __str__(self) -> str:
        return f"{self.player_id} in round {self.round} of {self.game_id}"


class HiddenAnswer(models.Model):
    """A text that a league's staff have hidden, whoever writes it."""

    scope = models.CharField(max_length=60)
    digest = models.CharField(max_length=64)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="games_hidden_once", fields=["scope", "digest"])
        ]

    def __str__(self) -> str:
        return f"{self.digest[:8]} in {self.scope}"
