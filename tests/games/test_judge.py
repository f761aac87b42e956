"""A reveal's three steps, when the judge or the process fails between them."""

from uuid import UUID

import pytest

from eventlog import cache, side_tables, verification
from games import play
from games.models import Attendance, Listing, SeenCard, Sheet
from tests.support.table import double_ditto

SHEETS = {"ana": "brie, sofa", "ben": "Brie, sofas", "cy": "violin"}


@pytest.fixture
def table(api, clock):
    return double_ditto(api, *SHEETS).draw()


def reveals(table):
    return [event["type"] for event in table.events()].count("answers_revealed")


def test_the_last_sheet_is_answered_with_the_review(table):
    table.write(ana="brie", ben="brie")
    reply = table["cy"].put(table.round_path("answers"), {"answers": [], "final": True})
    assert reply["round"]["phase"] == "review"


def test_a_reveal_that_was_lost_after_the_seal_is_made_once_by_the_timer(table, clock, monkeypatch):
    with monkeypatch.context() as dying:
        dying.setattr("games.clerk.submit", lambda *args, **options: None)
        table.write(ana="brie", ben="brie", final=False)
        clock.advance(20)
        assert play.load(UUID(table.id)).state.judging
    cache.clear()
    clock.advance(60)
    assert not play.load(UUID(table.id)).state.judging
    assert (reveals(table), table.close_round()["ana"]) == (1, 1)


@pytest.mark.parametrize(
    ("damage", "derived"),
    [
        (lambda: Sheet.objects.update(answers='["brie", "forged"]'), False),
        (lambda: Sheet.objects.all().delete(), False),
        (lambda: Attendance.objects.all().delete(), True),
        (lambda: SeenCard.objects.all().delete(), True),
        (lambda: Listing.objects.update(status="finished"), True),
    ],
)
def test_verify_names_a_damaged_game_and_rebuild_mends_what_is_derived(table, damage, derived):
    table.play_round(**SHEETS)
    assert verification.faults() == []
    damage()
    faults = verification.faults()
    assert faults
    assert all(table.id in fault for fault in faults)
    side_tables.mend()
    assert verification.faults() == ([] if derived else faults)
