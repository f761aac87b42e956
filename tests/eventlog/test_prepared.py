from datetime import UTC, datetime, timedelta, timezone
from uuid import uuid4

import pytest
from django.db import IntegrityError
from django.db.transaction import atomic

from eventlog import prepared, sql
from eventlog.models import Stream

STREAMS = "eventlog_stream (id, kind, version, deadline)"


@pytest.mark.parametrize("microsecond", [0, 250])
def test_values_are_stored_as_the_orm_looks_for_them(db, microsecond):
    id, due = uuid4(), datetime(2030, 1, 1, 12, 0, 0, microsecond, timezone(timedelta(hours=2)))
    prepared.insert(STREAMS, [(id, "50%s ?", 1, due)])
    assert Stream.objects.get(id=id, deadline=due).kind == "50%s ?"
    [(stored,)] = prepared.fetch("SELECT deadline FROM eventlog_stream WHERE id = %s", id)
    assert sql.as_time(stored) == due.astimezone(UTC)


def test_a_failure_is_djangos_and_undoes_its_transaction(committing_db):
    row = (uuid4(), "tally", 1, None)

    @atomic
    def insert_twice():
        prepared.insert(STREAMS, [row])
        prepared.insert(STREAMS, [row])

    with pytest.raises(IntegrityError):
        insert_twice()
    assert prepared.fetch("SELECT id FROM eventlog_stream") == []


def test_more_statements_and_values_than_are_kept_still_run(db):
    ids = [uuid4() for _ in range(100)]
    prepared.insert(STREAMS, [(id, "tally", 0, None) for id in ids])
    for version in range(400):
        moving = f"UPDATE eventlog_stream SET version = {version} WHERE kind = %s"
        assert prepared.execute(moving, "tally") == len(ids)
