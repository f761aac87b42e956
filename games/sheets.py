"""Storing and fetching sheets, a room's too."""

import secrets
from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

import msgspec
from django.db.models import F
from msgspec.structs import replace

from eventlog import prepared, sql
from games import changed_sheets, models
from games.rules.context import Sheet
from games.rules.pieces import PlayerId

_decode = msgspec.json.Decoder(tuple[str, ...]).decode
_SEAL_BYTES = 12


def of_round(
    game: UUID, round: int, players: Collection[PlayerId] | None = None
) -> dict[PlayerId, Sheet]:
    """Everyone's, or just these players'."""
    if players is not None and not players:
        return {}
    among = f"AND player_id IN {sql.placeholders([*players])}" if players else ""
    rows = prepared.fetch(
        "SELECT player_id, answers, revision, final, arrived, seals FROM games_sheet "
        f"WHERE game_id = %s AND round = %s {among}",
        *(game, round, *(players or ())),
    )
    return {
        sql.as_uuid(player): Sheet(
            _decode(answers), revision, bool(final), sql.as_time(arrived), tuple(seals.split())
        )
        for player, answers, revision, final, arrived, seals in rows
    }


def answers_only(game: UUID, round: int) -> list[tuple[str, ...]]:
    """Everyone's, which is several times quicker than their whole sheets."""
    reading = "SELECT answers FROM games_sheet WHERE game_id = %s AND round = %s"
    return [_decode(answers) for (answers,) in prepared.fetch(reading, game, round)]


def count_final(game: UUID, round: int) -> int:
    counting = "SELECT COUNT(*) FROM games_sheet WHERE game_id = %s AND round = %s AND final"
    return prepared.fetch(counting, game, round)[0][0]


def make_final(game: UUID, round: int) -> None:
    prepared.execute(
        "UPDATE games_sheet SET final = %s WHERE game_id = %s AND round = %s AND NOT final",
        *(True, game, round),
    )


def save_new(
    game: UUID, round: int, player: PlayerId, sheet: Sheet, *, locked: bool = True
) -> bool:
    """With a fresh salt for each answer."""
    slots = len(sheet.answers)
    chance = secrets.token_urlsafe(_SEAL_BYTES * slots)
    salted = replace(sheet, seals=tuple(chance[n::slots] for n in range(slots)))
    changed_sheets.add(game)
    return save(game, round, player, salted, locked=locked)


def save(game: UUID, round: int, player: PlayerId, sheet: Sheet, *, locked: bool = True) -> bool:
    """Without the lock, it replaces only an earlier draft. Says whether it was stored."""
    answers, seals = msgspec.json.encode(sheet.answers).decode(), " ".join(sheet.seals)
    only = (
        ""
        if locked
        else "WHERE NOT games_sheet.final AND games_sheet.revision <= excluded.revision"
    )
    stored = prepared.execute(
        "INSERT INTO games_sheet "
        "(game_id, round, player_id, answers, revision, final, arrived, seals) "
        "VALUES (%s, %s, %s, %s, %s, %s, %s, %s) ON CONFLICT (game_id, round, player_id) DO UPDATE "
        "SET answers = excluded.answers, revision = excluded.revision, final = excluded.final, "
        f"arrived = excluded.arrived, seals = excluded.seals {only}",
        *(game, round, player, answers, sheet.revision, sheet.final, sheet.arrived, seals),
    )
    return stored > 0


def discard(game: UUID, round: int) -> None:
    models.Sheet.objects.filter(game=game, round=round).delete()


def backdate(game: UUID, step: timedelta) -> None:
    """After the clock has stepped back, or every new draft would seem older than the stored one."""
    drafts = models.Sheet.objects.filter(game=game, final=False)
    drafts.update(arrived=F("arrived") + step)
