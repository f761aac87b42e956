import uuid
from typing import ClassVar

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy

EVERYWHERE = ""  # the scope of the whole installation; others look like "league:<id>"


class Role(models.TextChoices):
    ADMIN = "admin", gettext_lazy("Admin")
    CURATOR = "curator", gettext_lazy("Curator")
    ORGANIZER = "organizer", gettext_lazy("Organizer")
    REFEREE = "referee", gettext_lazy("Referee")
    MEMBER = "member", gettext_lazy("Member")


class Players(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username=Player.normalize_username(username or ""))


class Player(AbstractBaseUser):
    """A guest, until they choose a username and password."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(gettext_lazy("name"), max_length=40)
    username = models.CharField(
        gettext_lazy("username"), max_length=150, unique=True, null=True, blank=True
    )
    # Translators: on the overall leaderboards.
    listed = models.BooleanField(
        gettext_lazy("listed"),
        null=True,
        help_text=gettext_lazy("The overall leaderboards show the name. Unknown: not asked yet."),
    )
    from_terminal = models.BooleanField(default=False, editable=False)  # with this username
    is_active = models.BooleanField(
        gettext_lazy("is active"),
        default=True,
        help_text=gettext_lazy("Off: no token or password works."),
    )
    created = models.DateTimeField(gettext_lazy("created"), default=timezone.now, editable=False)

    objects: ClassVar[Players] = Players()

    USERNAME_FIELD = "username"

    class Meta:
        verbose_name = gettext_lazy("player")
        verbose_name_plural = gettext_lazy("players")

    def __str__(self) -> str:
        return self.name

    @classmethod
    def normalize_username(cls, username: str) -> str:
        """Phones capitalize the first letter, so case must not matter."""
        return username and super().normalize_username(username).strip().casefold()

    # What Django's admin asks of a user.

    @cached_property
    def _roles(self) -> set[str]:
        grants = self.grants.filter(scope=EVERYWHERE) if self.is_active else self.grants.none()
        return set(grants.values_list("role", flat=True))

    @property
    def is_superuser(self) -> bool:
        return Role.ADMIN in self._roles

    @property
    def is_staff(self) -> bool:
        return self.is_superuser or Role.CURATOR in self._roles

    def has_module_perms(self, app_label: str) -> bool:
        return self.is_superuser or (self.is_staff and app_label in settings.CURATED_APPS)

    def has_perm(self, perm: str, obj: object = None) -> bool:
        return self.has_module_perms(perm.partition(".")[0])


class Grant(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="grants", db_index=False)
    scope = models.CharField(
        gettext_lazy("scope"),
        max_length=60,
        blank=True,
        db_index=True,
        help_text=gettext_lazy("Empty for the whole installation."),
    )
    role = models.CharField(gettext_lazy("role"), max_length=20, choices=Role)

    class Meta:
        # Translators: a role that a player has been given.
        verbose_name = gettext_lazy("grant")
        verbose_name_plural = gettext_lazy("grants")
        constraints = [
            models.UniqueConstraint(name="accounts_one_grant", fields=["player", "scope", "role"])
        ]

    def __str__(self) -> str:
        return f"{self.role} {self.scope}".strip()


class Credential(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, models.CASCADE)
    digest = models.CharField(max_length=64, unique=True)
    scope = models.CharField(max_length=60, blank=True)
    created = models.DateTimeField(default=timezone.now)
    # From a sign-in link: for a while, a new password can be set without the old one.
    resets_password = models.BooleanField(default=False, db_default=False)

    class Meta:
        abstract = True


class Token(Credential):
    """It never expires, because a guest has no other way back in. Deleting it revokes it."""

    def __str__(self) -> str:
        return f"Token of {self.created:%Y-%m-%d %H:%M}"


class Link(Credential):
    """Exchanged for a token that is confined to its scope."""

    single_use = models.BooleanField()
    expires = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Link to {self.scope}"


class Persona(models.Model):
    """How one scope knows a player, where that differs from their account."""

    scope = models.CharField(max_length=60)
    player = models.ForeignKey(Player, models.CASCADE, related_name="personas")
    name = models.CharField(max_length=40, blank=True, help_text="Empty: their own.")
    hidden = models.BooleanField(default=False, help_text="A stand-in is shown for the name.")
    barred = models.BooleanField(default=False, help_text="They may not join again.")
    same_as = models.ForeignKey(
        Player, models.CASCADE, null=True, related_name="+", help_text="Merged into this player."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(name="accounts_one_persona", fields=["scope", "player"])
        ]

    def __str__(self) -> str:
        return f"{self.player_id} in {self.scope}"


class AllowedName(models.Model):
    """One that the family filter would refuse, and that a scope's staff have let through."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    scope = models.CharField(max_length=60)
    name = models.CharField(max_length=40)
    key = models.TextField()  # the name, in any case

    class Meta:
        constraints = [
            models.UniqueConstraint(name="accounts_one_allowed_name", fields=["scope", "key"])
        ]

    def __str__(self) -> str:
        return self.name
