"""Finding games: by join code, by player, and by the tournament round that they belong to."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet

from common.codes import random_code
from eventlog import store
from eventlog.aggregates import AGGREGATES
from games.models import Attendance, Listing, SeenCard, Sheet
from games.rules.pieces import PlayerId
from games.rules.state import GameOrRoom, Status

_CODE_LENGTH = 6
_RECENT_GAMES = 20
LISTED = ("code", "kind", "status", "heat")
_RUNNING = (Status.PLAYING, Status.PAUSED)


def unused_code() -> str:
    while True:
        code = random_code(_CODE_LENGTH)
        if not Listing.objects.filter(code=code).exists():
            return code


def listing_with(code: str) -> Listing | None:
    return Listing.objects.filter(code="".join(code.replace("-", "").split()).upper()).first()


def add(id: UUID, game: GameOrRoom, at: datetime, aggregate: str) -> None:
    known = {name: getattr(game, name) for name in LISTED}
    Listing.objects.create(id=id, created=at, aggregate=aggregate, **known)


def update(id: UUID, before: GameOrRoom, after: GameOrRoom, at: datetime) -> None:
    if after.status is not before.status:
        Listing.objects.filter(id=id).update(status=after.status)
    if after.seats is not before.seats:
        seated, earlier = after.seats.keys(), before.seats.keys()
        if joined := sorted(set(after.seats).difference(before.seats)):
            Attendance.objects.bulk_create(
                Attendance(game_id=id, player_id=p, joined=at) for p in joined
            )
        if len(earlier) + len(joined) > len(seated):
            Attendance.objects.filter(game_id=id, player_id__in=earlier - seated).delete()
    if shown := after.cards_seen - before.cards_seen:
        SeenCard.objects.bulk_create(SeenCard(game_id=id, card=card) for card in shown)


def games_of(player: PlayerId, aggregate: str = "game") -> list[UUID]:
    """Also those that they wrote in before being moved to another table."""
    seats, sheets = (
        model.objects.filter(player_id=player, game__aggregate=aggregate).values_list(
            "game_id", flat=True
        )
        for model in (Attendance, Sheet)
    )
    return list(seats.union(sheets))


def running() -> QuerySet[Listing]:
    return Listing.objects.filter(status__in=_RUNNING)


def as_created(listing: Listing) -> GameOrRoom:
    return store.replay(AGGREGATES[listing.aggregate], listing.id, until=1).state


def is_room(id: UUID) -> bool:
    return Listing.objects.filter(id=id, aggregate="room").exists()


def casual_games_running(player: PlayerId) -> list[UUID]:
    """They may have left some of these."""
    theirs = running().filter(attendance__player=player, heat=None, aggregate="game")
    return list(theirs.values_list("id", flat=True))


def heat_is_over(heat: UUID) -> bool:
    still_on = Listing.objects.filter(heat=heat).exclude(
        status__in=[Status.FINISHED, Status.ABANDONED]
    )
    return not still_on.exists()


# Registered by higher packages: the other players whose seats someone shares, such as their teams.
seat_sharers: list[Callable[[PlayerId], Iterable[PlayerId]]] = []


def plays_in_heat(player: PlayerId, heat: UUID) -> bool:
    seats = [player, *(other for shared_by in seat_sharers for other in shared_by(player))]
    return Attendance.objects.filter(player_id__in=seats, game__heat=heat).exists()


def seen_lately(players: Iterable[PlayerId]) -> Counter[UUID]:
    """For each card, how often these players have met it in their recent games."""
    games: Counter[UUID] = Counter()
    for player in players:
        theirs = Attendance.objects.filter(player_id=player).order_by("-joined")
        games.update(theirs.values_list("game_id", flat=True)[:_RECENT_GAMES])
    seen: Counter[UUID] = Counter()
    for game, card in SeenCard.objects.filter(game_id__in=list(games)).values_list(
        "game_id", "card"
    ):
        seen[card] += games[game]
    return seen
