"""Making a stored event unreadable."""

from django.db import connection

from eventlog import append_only, cache, sql
from eventlog.models import Milestone


def garble(stream, version=None):
    """By default, the stream's latest milestone. Returns its version."""
    version = version or Milestone.objects.filter(stream=stream).latest("position").version
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
        for name in append_only.triggers():
            table = f" ON {name.partition('_no_')[0]}" if connection.vendor == "postgresql" else ""
            cursor.execute(f"DROP TRIGGER {name}{table}")
    garbling = "UPDATE eventlog_event SET data = '{\"oops' WHERE stream_id = %s AND version = %s"
    sql.execute(garbling, stream, version)
    cache.clear()
    return version
