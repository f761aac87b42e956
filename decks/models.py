import re
from collections import Counter
from uuid import UUID, uuid4

from django.conf import settings
from django.core.validators import RegexValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from decks.kinds import DeckKind, kind_choices, kind_named
from decks.text import MAX_ANSWER, MAX_CARD, MAX_NAME, MAX_NOTE, MAX_TAGS, join_tags
from eventlog.errors import found

LANGUAGE_TAG = r"^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}\Z"
_LEAGUE = "league:"


def scope_of(league: UUID | None) -> str:
    return f"{_LEAGUE}{league}" if league else ""


def _curator() -> models.ForeignKey:
    return models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, related_name="+"
    )


def tagged(tag: str) -> models.Q:
    """Matches the decks or cards that have this tag."""
    return models.Q(tags__regex=f"(^|, ){re.escape(join_tags([tag]))}(,|$)")


class Audience(models.TextChoices):
    KIDS = "kids", gettext_lazy("Kids")
    FAMILY = "family", gettext_lazy("Family")
    TEENS = "teens", gettext_lazy("Teens")
    ADULTS = "adults", gettext_lazy("Adults")


class Deck(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    name = models.CharField(gettext_lazy("name"), max_length=MAX_NAME)
    kind = models.CharField(gettext_lazy("game"), max_length=40, choices=kind_choices)
    language = models.CharField(
        gettext_lazy("language"),
        max_length=20,
        default="en",
        validators=[
            RegexValidator(LANGUAGE_TAG, gettext_lazy("Give a language code such as en or pt-BR."))
        ],
        help_text=gettext_lazy(
            "A code such as en or pt-BR. It tells the matcher which language answers are in."
        ),
    )
    audience = models.CharField(
        gettext_lazy("audience"), max_length=10, choices=Audience, default=Audience.FAMILY
    )
    tags = models.CharField(
        gettext_lazy("tags"),
        max_length=MAX_TAGS,
        blank=True,
        help_text=gettext_lazy("Comma-separated."),
    )
    archived = models.BooleanField(
        gettext_lazy("archived"),
        default=False,
        help_text=gettext_lazy("Players are not offered an archived deck."),
    )
    # Opaque here, since leagues stand above decks. Blank for a deck that everyone may use.
    scope = models.CharField(gettext_lazy("league"), max_length=60, blank=True, default="")
    never_rolled = models.JSONField(default=dict, editable=False)  # letters, by list name
    starter = models.BooleanField(default=False, editable=False)
    practice = models.BooleanField(default=False, editable=False)
    published = models.ForeignKey(
        "DeckVersion", models.SET_NULL, null=True, editable=False, related_name="+"
    )
    # Counts those changes to the draft that a player could notice.
    revision = models.PositiveIntegerField(default=0, editable=False)
    published_revision = models.PositiveIntegerField(default=0, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        verbose_name = gettext_lazy("deck")
        verbose_name_plural = gettext_lazy("decks")
        ordering = ["name", "id"]

    def __str__(self) -> str:
        return self.name

    def card(self, id: UUID) -> "Card":
        return found(self.cards.filter(id=id).first(), _("There is no such card."))

    @property
    def needs(self) -> DeckKind:
        return kind_named(self.kind)

    @property
    def league(self) -> UUID | None:
        return UUID(self.scope.removeprefix(_LEAGUE)) if self.scope else None

    @league.setter
    def league(self, league: UUID | None) -> None:
        self.scope = scope_of(league)

    @property
    def is_for_families(self) -> bool:
        return self.audience in (Audience.KIDS, Audience.FAMILY)

    @property
    def has_changes(self) -> bool:
        return self.revision != self.published_revision

    def list_sizes(self) -> Counter[str]:
        """Of the draft's lists, in order. The spares are under a blank name."""
        cards = self.cards.filter(retired=False) if self.needs.has_lists else self.cards.none()
        return Counter(cards.values_list("list_name", flat=True))

    def next_position(self) -> int:
        return self.cards.aggregate(last=models.Max("position", default=0))["last"] + 1


class DeckVersion(models.Model):
    """The deck as it was published. Never changed, so games and caches can rely on it."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    deck = models.ForeignKey(Deck, models.PROTECT, related_name="versions")
    number = models.PositiveIntegerField()
    language = models.CharField(max_length=20)
    card_count = models.PositiveIntegerField()
    note = models.CharField(max_length=MAX_NOTE, blank=True)
    published_by = _curator()
    published_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["deck", "number"], name="one_deck_version")]

    def __str__(self) -> str:
        return _("Version %(number)s") % {"number": self.number}


class Snapshot(models.Model):
    """A version's cards in one row: one short write to publish, and one read to deal.

    It stands apart from the version so that listing decks never loads their cards.
    """

    version = models.OneToOneField(DeckVersion, models.CASCADE, primary_key=True)
    cards = models.TextField()

    def __str__(self) -> str:
        return str(self.version)


class Import(models.Model):
    """One file's worth of cards. They are hidden until `done`, so they all appear at once."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="imports")
    source = models.CharField(max_length=255)
    # What was read, kept only while a curator looks at the preview.
    entries = models.TextField(blank=True)
    done = models.BooleanField(default=False)
    by = _curator()
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.source


class VisibleCards(models.Manager["Card"]):
    def get_queryset(self) -> models.QuerySet["Card"]:
        unfinished = Import.objects.filter(done=False)
        return super().get_queryset().exclude(imported__in=unfinished)


class Card(models.Model):
    """A card in the draft. Its id is its identity in every version, ruling and statistic."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    deck = models.ForeignKey(
        Deck,
        models.CASCADE,
        related_name="cards",
        db_index=False,
        verbose_name=gettext_lazy("deck"),
    )
    text = models.CharField(gettext_lazy("text"), max_length=MAX_CARD)
    key = models.TextField(editable=False)
    list_name = models.CharField(
        gettext_lazy("list"),
        max_length=MAX_NAME,
        blank=True,
        help_text=gettext_lazy("A card in no list is a spare."),
    )
    tags = models.CharField(
        gettext_lazy("tags"),
        max_length=MAX_TAGS,
        blank=True,
        help_text=gettext_lazy("Comma-separated."),
    )
    examples = models.JSONField(default=list, blank=True)
    retired = models.BooleanField(
        gettext_lazy("retired"),
        default=False,
        help_text=gettext_lazy("A retired card is left out of the next version."),
    )
    position = models.PositiveIntegerField(editable=False)
    imported = models.ForeignKey(
        Import, models.CASCADE, null=True, editable=False, related_name="+"
    )
    added_in = models.PositiveIntegerField(
        editable=False
    )  # the first revision that may have held it
    changed_by = _curator()
    changed_at = models.DateTimeField(default=timezone.now, editable=False)

    objects = VisibleCards()

    class Meta:
        verbose_name = gettext_lazy("card")
        verbose_name_plural = gettext_lazy("cards")
        ordering = ["deck_id", "position"]
        indexes = [models.Index(fields=["deck", "position"], name="cards_in_order")]

    def __str__(self) -> str:
        return self.text


class Dismissal(models.Model):
    """A warning of the review that a curator has waved away, for cards with these words."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="+", db_index=False)
    key = models.TextField()
    warning = models.CharField(max_length=20)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["deck", "key", "warning"], name="one_dismissal")
        ]

    def __str__(self) -> str:
        return f"{self.warning}: {self.key}"


class CardRuling(models.Model):
    """A curator's word on two answers to a card, or with no `b` on one. Reveals follow it."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    card = models.ForeignKey(Card, models.CASCADE, related_name="rulings")
    a = models.CharField(gettext_lazy("answer"), max_length=MAX_ANSWER)
    b = models.CharField(gettext_lazy("other answer"), max_length=MAX_ANSWER)
    pair = models.TextField(editable=False)  # see rulings.pair_key
    same = models.BooleanField(gettext_lazy("they match"))
    by = _curator()
    at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        verbose_name = gettext_lazy("ruling")
        verbose_name_plural = gettext_lazy("rulings")
        ordering = ["at", "id"]

    def __str__(self) -> str:
        if not self.b:
            return (
                _("%(answer)s counts") % {"answer": self.a}
                if self.same
                else _("%(answer)s is out") % {"answer": self.a}
            )
        return f"{self.a} {'=' if self.same else '≠'} {self.b}"
