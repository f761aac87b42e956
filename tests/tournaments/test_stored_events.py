"""Every release reads the events that earlier ones stored.

Each file in samples/ is one whole tournament. Never edit one: for a new event type or schema
version, add another.
"""

from pathlib import Path

import msgspec
import pytest

from tests.games.test_stored_events import replayed
from tournaments.aggregate import TOURNAMENT

FOLDER = Path(__file__).with_name("samples")
# Its status, and how many entrants and rounds it has.
ENDS = {
    "cancelled": ("cancelled", 0, 0),
    "played_to_a_final": ("finished", 5, 2),
}


def sample(name):
    lines = (FOLDER / f"{name}.log").read_text("utf-8").splitlines()
    return [(type, int(schema), data) for type, schema, data in (x.split(" ", 2) for x in lines)]


@pytest.mark.parametrize("name", ENDS)
def test_a_stored_tournament_still_comes_to_its_end_and_no_event_has_changed(db, name):
    state = replayed(TOURNAMENT, sample(name))
    assert (state.status, len(state.entrants), len(state.rounds)) == ENDS[name]
    for type, schema, data in sample(name):
        if (event := TOURNAMENT.decode(type, schema, data)).schema == schema:
            assert msgspec.to_builtins(event).keys() == msgspec.json.decode(data).keys()
