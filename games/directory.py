"""Finding games: by join code, by player, and by the tournament round that they belong to."""

import secrets
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from uuid import UUID

from eventlog.events import Event
from games.models import Attendance, Listing, SeenCard
from games.rules import events as e
from games.rules.pieces import PlayerId
from games.rules.state import Game, Status

# No 0, O, 1, I or L: codes are read aloud and across a room.
_CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_CODE_LENGTH = 6
_RECENT_GAMES = 20


def unused_code() -> str:
    while True:
        code = "".join(secrets.choice(_CODE_ALPHABET) for _ in range(_CODE_LENGTH))
        if not Listing.objects.filter(code=code).exists():
            return code


def game_with(code: str) -> UUID | None:
    typed = "".join(code.replace("-", "").split()).upper()
    return Listing.objects.filter(code=typed).values_list("id", flat=True).first()


def add(id: UUID, game: Game, at: datetime) -> None:
    Listing.objects.create(
        id=id, code=game.code, kind=game.kind, status=game.status, heat=game.heat, created=at
    )


def update(id: UUID, before: Game, after: Game, events: Sequence[Event], at: datetime) -> None:
    if after.status is not before.status:
        Listing.objects.filter(id=id).update(status=after.status)
    if after.seats is not before.seats:
        if joined := [player for player in after.seats if player not in before.seats]:
            Attendance.objects.bulk_create(
                Attendance(game_id=id, player_id=p, joined=at) for p in joined
            )
        if gone := [player for player in before.seats if player not in after.seats]:
            Attendance.objects.filter(game_id=id, player_id__in=gone).delete()
    for event in events:
        if isinstance(event, e.CardDrawn):
            again = event.round > 1 and after.rounds[event.round - 2].cards == event.cards
            if not again:
                SeenCard.objects.bulk_create(SeenCard(game_id=id, card=c.id) for c in event.cards)


def games_of(player: PlayerId) -> list[UUID]:
    return list(Attendance.objects.filter(player_id=player).values_list("game_id", flat=True))


def heat_is_over(heat: UUID) -> bool:
    still_on = Listing.objects.filter(heat=heat).exclude(
        status__in=[Status.FINISHED, Status.ABANDONED]
    )
    return not still_on.exists()


def plays_in_heat(player: PlayerId, heat: UUID) -> bool:
    return Attendance.objects.filter(player_id=player, game__heat=heat).exists()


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
