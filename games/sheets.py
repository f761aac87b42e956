"""Storing and fetching sheets. Write only under the game's lock."""

from uuid import UUID

import msgspec

from eventlog import prepared, sql
from games.rules.context import Sheet
from games.rules.pieces import PlayerId

_decode = msgspec.json.Decoder(tuple[str, ...]).decode


def of_round(game: UUID, round: int) -> dict[PlayerId, Sheet]:
    rows = prepared.fetch(
        "SELECT player_id, answers, revision, final, arrived FROM games_sheet "
        "WHERE game_id = %s AND round = %s",
        *(game, round),
    )
    return {
        sql.as_uuid(player): Sheet(_decode(answers), revision, bool(final), sql.as_time(arrived))
        for player, answers, revision, final, arrived in rows
    }


def save(game: UUID, round: int, player: PlayerId, sheet: Sheet) -> None:
    answers = msgspec.json.encode(sheet.answers).decode()
    prepared.execute(
        "INSERT INTO games_sheet (game_id, round, player_id, answers, revision, final, arrived) "
        "VALUES (%s, %s, %s, %s, %s, %s, %s) ON CONFLICT (game_id, round, player_id) DO UPDATE "
        "SET answers = excluded.answers, revision = excluded.revision, final = excluded.final, "
        "arrived = excluded.arrived",
        *(game, round, player, answers, sheet.revision, sheet.final, sheet.arrived),
    )
