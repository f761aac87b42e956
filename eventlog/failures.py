"""Saying why the database failed, in the log and to whoever asked."""

import logging
import math
import shutil
import sqlite3
import time
from pathlib import Path

import psycopg
from django.db import connection
from django.utils.translation import gettext_noop

log = logging.getLogger(__name__)

DISK_FULL = gettext_noop("The server's disk is full, so nothing can be saved.")
_NO_ROOM_BYTES = 1024 * 1024
_REMEMBERED_SECONDS = 5
_full_at = -math.inf


def report(what: str, error: Exception) -> str:
    """Log a database error. Returns its cause, untranslated, in words that give nothing away."""
    global _full_at
    cause = cause_of(error)
    if cause == DISK_FULL:
        _full_at = time.monotonic()
    log.warning("%s failed. %s The database said: %s", what, cause, error)
    return cause


def cause_of(error: Exception) -> str:
    match error.__cause__:
        case psycopg.errors.DiskFull() | sqlite3.Error(sqlite_errorname="SQLITE_FULL"):
            return DISK_FULL
        case sqlite3.Error(sqlite_errorname=name) if "IOERR" in name or "CANTOPEN" in name:
            return (
                DISK_FULL
                if _has_no_room()
                else gettext_noop("The server's disk is full or has failed.")
            )
        case sqlite3.Error(sqlite_errorname=name) if "READONLY" in name:
            return gettext_noop("The server may not write to its disk.")
    return gettext_noop("The database cannot be reached.")


def disk_was_just_full() -> bool:
    """A small write can still fit where a command does not."""
    return time.monotonic() - _full_at < _REMEMBERED_SECONDS


def _has_no_room() -> bool:
    folder = Path(connection.settings_dict["NAME"]).parent
    return folder.exists() and shutil.disk_usage(folder).free < _NO_ROOM_BYTES
