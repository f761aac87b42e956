import secrets
import uuid

from django.db import models

from accounts.models import EVERYWHERE, Link, Player

MAX_ADDRESS_LENGTH = 254


def new_key() -> str:
    return secrets.token_hex(16)


class Kind(models.TextChoices):
    """Each has a template of its name."""

    CONFIRM = "confirm"
    SIGN_IN = "sign_in"
    OPENED = "opened"
    LAST_CALL = "last_call"
    JURY = "jury"
    RESULT = "result"


class Address(models.Model):
    """A confirmed one stays until the one that is to replace it has been confirmed."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="addresses")
    # If it was given through an entrant's link, it reaches no further and lasts no longer.
    link = models.ForeignKey(Link, models.CASCADE, null=True, related_name="+")
    text = models.CharField(max_length=MAX_ADDRESS_LENGTH)
    folded = models.CharField(max_length=MAX_ADDRESS_LENGTH, db_index=True)
    created = models.DateTimeField()
    confirmed = models.BooleanField(default=False)
    reminders = models.BooleanField(default=True)
    proven = models.BooleanField()  # given with the account's password, or before it had one
    language = models.CharField(max_length=20, default="en")  # in which it was given or confirmed
    # Not hashed, since mails carry them.
    confirm_key = models.CharField(max_length=32, default=new_key, db_index=True)
    unsubscribe_key = models.CharField(max_length=32, default=new_key, unique=True)

    def __str__(self) -> str:
        return f"Address of {self.player_id}"

    @property
    def scope(self) -> str:
        return self.link.scope if self.link else EVERYWHERE


class Reminder(models.Model):
    """One that a room is still to be given. When it is due, it turns into a mail for each."""

    room = models.UUIDField()
    kind = models.CharField(max_length=10, choices=Kind)
    since = models.DateTimeField()  # the event that called for it
    due = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.kind} for {self.room}"


class Mail(models.Model):
    """One that is still to go. It is written as it is sent, from what is true by then."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    kind = models.CharField(max_length=10, choices=Kind)
    address = models.ForeignKey(Address, models.CASCADE, null=True)
    asked_for = models.CharField(max_length=MAX_ADDRESS_LENGTH, blank=True)  # a sign-in's, folded
    language = models.CharField(max_length=20, blank=True)  # a sign-in's; else the address's
    room = models.UUIDField(null=True)
    seat = models.UUIDField(null=True)  # whom the room knows them as
    counted = models.BooleanField(default=False)  # against the mailbox's quota
    failures = models.PositiveSmallIntegerField(default=0)
    due = models.DateTimeField(db_index=True)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"


class Quota(models.Model):
    """How much of one sort of mail a mailbox has had lately."""

    key = models.CharField(primary_key=True, max_length=64)  # keyed, so it gives no address away
    used = models.PositiveSmallIntegerField()
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.used} until {self.until:%Y-%m-%d %H:%M}"
