"""Copy one game's rows until the log holds so many events, and print the copies' ids."""

import sys
from uuid import UUID, uuid4

import django
from django.db import connection, transaction

import config  # noqa: F401  names the settings
from eventlog import sql

# Each table's column for the game, and the columns that are copied as they are.
_ROWS = {
    "eventlog_event": ("stream_id", "version, type, schema, at, actor, data"),
    "games_sheet": ("game_id", "round, player_id, answers, revision, final, arrived"),
    "games_attendance": ("game_id", "player_id, joined"),
    "games_seencard": ("game_id", "card"),
}


@transaction.atomic
def copy(game: UUID, events: int) -> None:
    [(stored,)] = sql.fetch("SELECT count(*) FROM eventlog_event")
    [(length,)] = sql.fetch("SELECT version FROM eventlog_stream WHERE id = %s", game)
    for number in range((events - stored) // length):
        new = uuid4()
        sql.insert("eventlog_stream (id, kind, version)", [(new, "game", length)])
        sql.execute(
            "INSERT INTO games_listing (id, code, kind, status, created) "
            "SELECT %s, %s, kind, status, created FROM games_listing WHERE id = %s",
            *(new, f"0{stored // length + number:05x}", game),
        )
        for table, (key, columns) in _ROWS.items():
            sql.execute(
                f"INSERT INTO {table} ({key}, {columns}) "
                f"SELECT %s, {columns} FROM {table} WHERE {key} = %s",
                *(new, game),
            )
        print(new)


if __name__ == "__main__":
    django.setup()
    copy(UUID(sys.argv[1]), int(sys.argv[2]))
    # So that the measurement does not run beside the write-back of all this.
    sql.execute(
        "CHECKPOINT" if connection.vendor == "postgresql" else "PRAGMA wal_checkpoint(TRUNCATE)"
    )
