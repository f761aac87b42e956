"""Every event type has a sample of each schema that it has had, and the sample still reads.

A sample is one whole stream, with an event's type, schema and stored JSON on each line. Never edit
one: for a new event type or schema version, add another under samples/<aggregate>/.
"""

from pathlib import Path

import msgspec
import pytest

from eventlog.aggregates import AGGREGATES
from tests.games.test_stored_events import replayed

TESTS = Path(__file__).parents[1]
FILES = [
    *(("game", file) for file in sorted(TESTS.glob("games/samples/*.log"))),
    *(("tournament", file) for file in sorted(TESTS.glob("tournaments/samples/*.log"))),
    *((file.parent.name, file) for file in sorted(TESTS.glob("eventlog/samples/*/*.log"))),
]
OURS = {kind: each for kind, each in AGGREGATES.items() if "tests" not in each.evolve.__module__}


def rows_of(file):
    lines = (line.split(" ", 2) for line in file.read_text("utf-8").splitlines())
    return [(type_name, int(schema), data) for type_name, schema, data in lines]


@pytest.mark.parametrize("kind", sorted(OURS))
def test_every_event_type_has_a_sample_of_every_schema_it_has_had(kind):
    sampled = {row[:2] for of, file in FILES if of == kind for row in rows_of(file)}
    events = OURS[kind].events
    assert sampled == {(e.type_name(), n) for e in events for n in range(1, e.schema + 1)}


@pytest.mark.parametrize(("kind", "file"), FILES, ids=[f"{k} {file.stem}" for k, file in FILES])
def test_it_replays_and_no_event_has_changed_its_shape_without_a_new_schema(db, kind, file):
    assert replayed(OURS[kind], rows_of(file)) is not None
    for type_name, schema, data in rows_of(file):
        if (event := OURS[kind].decode(type_name, schema, data)).schema == schema:
            assert msgspec.json.decode(msgspec.json.encode(event)) == msgspec.json.decode(data)
