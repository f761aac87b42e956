"""What an account leaves beside its own row."""

from collections.abc import Iterator
from uuid import UUID

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.db import connection

from accounts.models import Grant, Link, Token
from common.http.models import Receipt
from eventlog import sql
from leagues.models import LeagueGuest
from mail import addresses

_WAIT_FOR_READERS_MS = 200


def of_account(player: UUID) -> None:
    addresses.erase(player)
    for table in (Token, Link, Grant, LeagueGuest):
        table.objects.filter(player_id=player).delete()
    Receipt.objects.filter(caller=player).delete()
    Session.objects.filter(pk__in=list(_sessions_of(player))).delete()


def in_sqlites_journal() -> None:
    """Old pages stay in the write-ahead log until it is emptied. Writers wait meanwhile, so a
    long reader such as a backup is not waited for."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return
    [(usual,)] = sql.fetch("PRAGMA busy_timeout")
    sql.fetch(f"PRAGMA busy_timeout = {_WAIT_FOR_READERS_MS}")
    try:
        sql.fetch("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        sql.fetch(f"PRAGMA busy_timeout = {usual}")


def _sessions_of(player: UUID) -> Iterator[str]:
    store = SessionStore()
    for key, data in Session.objects.values_list("session_key", "session_data"):
        try:
            content = signing.loads(data, salt=store.key_salt)
        except signing.BadSignature:
            yield key  # from before the secret key changed: of no use, and perhaps theirs
        else:
            if content.get(SESSION_KEY) == str(player):
                yield key
