"""What a room stores beside the log while a jury sits."""

from django.conf import settings
from django.db import models


class Juror(models.Model):
    """One player's questions on one card, so that they need no lock but this row's.

    It lasts as long as the review, by the end of which its verdicts are all in the log.
    """

    room = models.ForeignKey("games.Listing", models.PROTECT, db_index=False)
    round = models.PositiveSmallIntegerField()
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, db_index=False)
    questions = models.TextField(db_default="[]")  # a JSON list of `jurors.Asked`; no text
    revision = models.IntegerField(db_default=0)
    due = models.DateTimeField(null=True)  # when to count what it has, if the log lacks any of it

    class Meta:
        constraints = [
            models.UniqueConstraint(name="rooms_one_juror", fields=["room", "round", "player"])
        ]
        indexes = [
            models.Index(name="rooms_due", fields=["due"], condition=models.Q(due__isnull=False))
        ]

    def __str__(self) -> str:
        return f"{self.player_id} on card {self.round} of {self.room_id}"
