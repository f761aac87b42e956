"""Every release reads the events that earlier ones stored.

Each file in samples/ is one whole game: an event's type, schema and stored JSON on each line.
Never edit one. tests/eventlog/test_samples.py checks that every event type has a sample.
"""

from pathlib import Path
from uuid import uuid4

import pytest

from eventlog import clock, sql, store
from eventlog.aggregates import Aggregate
from eventlog.events import Event
from games.play import GAME
from games.rules import events
from tests.games.tabletop import id_of

SAMPLES = {
    file.stem: [
        (type_name, int(schema), data)
        for type_name, schema, data in (
            line.split(" ", 2) for line in file.read_text("utf-8").splitlines()
        )
    ]
    for file in sorted(Path(__file__).with_name("samples").glob("*.log"))
}

# The result's revision, whether it is ranked, and each player's score and place.
RESULTS = {
    "double_ditto_casual": (
        1,
        False,
        {"ana": (0, 5), "ben": (3, 2), "cy": (4, 1), "di": (2, 3), "eve": (0, 5), "flo": (0, 4)},
    ),
    "double_ditto_on_paper": (2, True, {"ana": (14, 1), "ben": (9, 2), "cy": (9, 2), "di": (0, 4)}),
    "scattergories_final": (2, True, {"ana": (3, 2), "ben": (3, 1), "cy": (0, 3)}),
    "scattergories_never_started": None,
}


def replayed(aggregate, rows):
    """Put the rows in the log as an earlier release left them, and read them back."""
    stream = uuid4()
    sql.insert("eventlog_stream (id, kind, version)", [(stream, aggregate.kind, len(rows))])
    sql.insert(
        "eventlog_event (stream_id, version, at, type, schema, data)",
        [(stream, version, clock.now(), *row) for version, row in enumerate(rows, 1)],
    )
    return store.load(aggregate, stream).state


@pytest.mark.parametrize("name", SAMPLES)
def test_a_stored_game_still_comes_to_its_result(db, name):
    game = replayed(GAME, SAMPLES[name])
    assert game.ended
    if RESULTS[name] is None:
        assert game.result is None
        return
    revision, ranked, placings = RESULTS[name]
    assert (game.result.revision, game.result.ranked) == (revision, ranked)
    assert {p.player: (p.score, p.place) for p in game.result.placings} == {
        id_of(player): placing for player, placing in placings.items()
    }
    if not game.result.paper:
        assert game.scores == {player: game.totals.get(player, 0) for player in game.seats}


class TeaServed(Event, frozen=True, tag="tea_served"):
    """Schema 1 had `cups`, 2 measured it, and 3 added milk."""

    schema = 3

    millilitres: int
    milk: bool

    @classmethod
    def upcast(cls, data, schema):
        return {"millilitres": data["cups"] * 250} if schema == 1 else data | {"milk": False}


TEA = Aggregate(
    kind="tea",
    events=[TeaServed],
    begin=lambda event: [event],
    evolve=lambda served, event: [*served, event],
    scope=lambda served: "",
)


def test_old_events_are_upcast_one_schema_at_a_time_when_read(db):
    rows = [
        ("tea_served", 1, '{"cups":2}'),
        ("tea_served", 2, '{"millilitres":300}'),
        ("tea_served", 3, '{"millilitres":100,"milk":true}'),
    ]
    assert replayed(TEA, rows) == [
        TeaServed(500, False),
        TeaServed(300, False),
        TeaServed(100, True),
    ]


def test_an_event_from_a_later_release_is_not_guessed_at():
    with pytest.raises(LookupError, match="later release"):
        TEA.decode("tea_served", 4, "{}")


def test_a_raised_schema_needs_an_upcast(monkeypatch):
    monkeypatch.setattr(events.PlayerLeft, "schema", 2)
    with pytest.raises(LookupError, match="player_left has no upcast from schema 1"):
        GAME.decode("player_left", 1, "{}")
