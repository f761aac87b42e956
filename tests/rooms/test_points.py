"""A room's points are the rulebook's, averaged over every table that could be seated."""

from fractions import Fraction
from itertools import combinations
from math import floor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eventlog.transactions import rehearsal
from games.rules.settings import ChosenPoints
from tests.games import tabletop
from tests.support.room import Room

NAMES = ["ana", "ben", "cy", "di", "eve", "flo", "gus"]
WORDS = ["pig", "Pig", "pond", "pink pig", "pear", "apple", ""]
KINDS = {"double_ditto": {}, "scattergories": {"letters": "P", "alliteration": True}}


HOUSE = st.fixed_dictionaries(dict.fromkeys(["only", "unique", "shared"], st.integers(0, 20)))


def at_a_table(kind, sheets, **house):
    """By a game's own rules. A third seat, if it needs one, writes nothing."""
    sheets = {"blank": []} | sheets if len(sheets) < 3 else sheets
    table = tabletop.Table(kind, *sheets, rounds=1, tie_breaks=False, **KINDS[kind], **house)
    return table.start().draw().write(**sheets).points


@pytest.mark.parametrize(
    ("kind", "house"),
    [*((kind, st.none()) for kind in KINDS), ("scattergories", HOUSE)],
    ids=[*KINDS, "house points"],
)
def test_a_score_is_the_mean_of_all_tables_counted_one_by_one(api, clock, kind, house):
    host, *people = api.guests("Host", *NAMES)
    sheet = st.lists(st.sampled_from(WORDS), max_size=2)

    @settings(max_examples=25)
    @given(st.lists(sheet, min_size=3, max_size=7), st.integers(2, 7), house)
    def check(written, size, worth):
        sheets = dict(zip(NAMES, written, strict=False))
        players = people[: len(sheets)]
        with rehearsal():
            terms = {"kind": kind, "rounds": 1, "table_size": size, "points": worth, **KINDS[kind]}
            scores = Room.gather(api, *players, host=host, **terms).start().play(**sheets).scores()

        seatings = list(combinations(sheets, min(size, len(sheets))))
        chosen = worth and ChosenPoints(**worth)
        tables = {
            seats: at_a_table(kind, {n: sheets[n] for n in seats}, points=chosen)
            for seats in seatings
        }
        for name in sheets:
            points = [table[name] for seats, table in tables.items() if name in seats]
            hundredths = floor(Fraction(100 * sum(points), len(points)) + Fraction(1, 2))
            assert scores[name] == hundredths / 100

    check()


@pytest.mark.parametrize(("kind", "most"), [("double_ditto", 20), ("scattergories", 12)])
def test_a_room_that_fits_at_one_table_is_one(api, kind, most):
    for bots, size in ((most, most), (most + 1, 6)):
        room = Room.gather(api, kind=kind).do("bots", {"count": bots}).start()
        assert room.view()["settings"]["table_size"] == size


def test_only_those_who_saved_a_sheet_are_seated(api, clock):
    room = Room.gather(api, *NAMES[:5], table_size=2).start().draw()
    room.write(ana="brie", ben="brie").write(cy=[], final=False)
    clock.advance(60)
    [answer] = room.round("ana")["answers"]
    assert (answer["count"], answer["chance"], room.round()["handed_in"]) == (2, 0.5, 3)
    assert room.scores() == {"ana": 0.5, "ben": 0.5, "cy": 0, "di": 0, "eve": 0}
