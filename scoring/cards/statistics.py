"""Reading how cards have played."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import reduce
from operator import or_
from typing import Any, TypeVar

import msgspec
from django.db.models import Case, Count, F, FloatField, Q, QuerySet, Subquery, Sum, Value, When
from django.db.models.functions import Cast, Coalesce, NullIf
from msgspec import Struct

from decks.models import Card
from eventlog.models import Checkpoint
from games import masks
from games.models import Listing, Sheet
from games.rules.kinds import KINDS
from games.rules.state import Status
from leagues.models import League
from matching import identity
from rooms.access import scope_of
from scoring.cards.models import PROJECTION, CardPlay, CardRow

C = TypeVar("C", bound=Card)

ENOUGH_PLAYS = 3
RECENT_PLAYS = 50


class AnswerCount(Struct):
    text: str
    count: int


def shown(path: str = "") -> Q:
    """The live rows, but none of a tournament round that is still on: curators play too.

    A private league's count only on its own decks.
    """
    live = Checkpoint.objects.filter(consumer=PROJECTION, live=True).values("id")
    running = Listing.objects.filter(heat__isnull=False, status__in=[Status.PLAYING, Status.PAUSED])
    private = [league.scope for league in League.objects.filter(private=True)]
    owner = F("deck__scope" if path else "card__deck__scope")
    return (
        Q(**{f"{path}generation": Subquery(live)})
        & (Q(**{f"{path}heat": None}) | ~Q(**{f"{path}heat__in": running.values("heat")}))
        & (~Q(**{f"{path}scope__in": private}) | Q(**{f"{path}scope": owner}))
    )


def with_statistics(cards: QuerySet[C]) -> QuerySet[Any]:
    """Adds `plays`, `ditto_rate`, `blank_rate`, `challenges`, and `dull`: why, or null."""

    plays = shown("cardplays__")

    def total(field: str) -> Coalesce:
        return Coalesce(Sum(f"cardplays__{field}", filter=plays), 0)

    def share(part: Any, whole: Any) -> Any:
        return Cast(part, FloatField()) / NullIf(Cast(whole, FloatField()), Value(0.0))

    dittos_score = [k.name for k in KINDS.values() if k.scoring_outcome is k.when_shared]
    counted: QuerySet[Any] = cards.annotate(
        plays=Count("cardplays", filter=plays),
        ditto_rate=share(total("dittos"), total("answers")),
        blank_rate=share(total("slots") - total("answers"), total("slots")),
        challenges=total("challenges"),
    )
    return counted.annotate(
        dull=Case(
            When(plays__lt=ENOUGH_PLAYS, then=None),
            When(blank_rate__gte=0.5, then=Value("too_hard")),
            When(ditto_rate__gte=0.9, then=Value("too_obvious")),
            When(ditto_rate__lte=0.2, deck__kind__in=dittos_score, then=Value("too_open")),
        )
    )


def in_order(cards: QuerySet[Any], order: str) -> QuerySet[Any]:
    """By a figure, falling if it starts with "-". Cards without that figure come last."""
    figure = F(order.lstrip("-"))
    by = figure.desc(nulls_last=True) if order.startswith("-") else figure.asc(nulls_last=True)
    return cards.order_by(by, "position", "id")


def masks_for(card: Card, plays: Iterable[CardRow]) -> Callable[[str], bool]:
    """What is masked where any of these was played stays out of sight for all of them."""
    places = [place for play in plays for place in (play.scope, scope_of(play.game))]
    return masks.in_scopes([card.deck.scope, *places], card.deck.language)


def commonest_answers(card: Card, most: int) -> list[AnswerCount]:
    """Over the card's latest plays, each answer in its commonest spelling."""
    latest = CardPlay.objects.filter(shown(), card_id=card.id).order_by("-at")[:RECENT_PLAYS]
    plays = {(play.game, play.round): play for play in latest}
    if not plays:
        return []
    rounds = reduce(or_, (Q(game_id=game, round=round) for game, round in plays))
    sheets = Sheet.objects.filter(rounds).values_list("game_id", "round", "player_id", "answers")

    kind = KINDS[card.deck.kind]
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    authors = {key: set(play.authors) for key, play in plays.items()}
    for game, round, player, answers in sheets:
        play = plays[game, round]
        for slot, text in enumerate(msgspec.json.decode(answers)):
            if text and kind.prompt_of(slot) == play.prompt and player.hex in authors[game, round]:
                spellings[identity(text, card.deck.language)][text] += 1
    is_masked = masks_for(card, plays.values())
    counts = [
        AnswerCount(max(sorted(texts), key=texts.__getitem__), texts.total())
        for texts in spellings.values()
        if not any(map(is_masked, texts))
    ]
    return sorted(counts, key=lambda answer: (-answer.count, answer.text))[:most]
