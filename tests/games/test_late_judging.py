"""When the matcher runs out of time, play goes on, and the right scores come late."""

import threading
from datetime import timedelta
from uuid import UUID

import pytest

import matching
from eventlog import cache, verification
from games import erasure, runner
from tests.support.room import Room
from tests.support.services import eventually
from tests.support.table import Table, double_ditto

SHEETS = {"ana": "brie, sofa", "ben": "Brie, sofas", "cy": "violin"}
COPIES_ONLY, RIGHT = {"ana": 1, "ben": 1, "cy": 0}, {"ana": 3, "ben": 3, "cy": 0}


class SlowMatcher:
    def __init__(self, clock):
        self.clock, self.judge = clock, matching.judge
        self.released, self.broken = threading.Event(), False

    def __call__(self, *args, **options):
        assert not self.broken
        self.released.wait(60)
        return self.judge(*args, **options)

    def catch_up(self, played):
        self.broken = False
        self.released.set()

        def is_judged():
            self.clock.time = max(self.clock.time, state_of(played).rejudge_at)
            self.clock.advance(0)
            return not state_of(played).unjudged

        eventually(is_judged)


@pytest.fixture
def matcher(monkeypatch, settings, clock):
    matching.warm_up("en")
    settings.JUDGE_SECONDS = 0.05
    monkeypatch.setattr("matching.judge", slow := SlowMatcher(clock))
    yield slow
    slow.released.set()


def state_of(played):
    return runner.runner_of(id := UUID(played.id)).load(id).state


def restart():
    cache.clear()
    runner._overdue.clear()


def seen(played):
    view = played["cy"].get(played.path)
    return view["status"], view["unjudged"]


@pytest.mark.parametrize("mishap", ["slow", "broken", "restarted"])
def test_a_table_plays_on_and_its_closed_card_is_scored_again(api, matcher, mishap, caplog):
    matcher.broken = mishap == "broken"
    table = double_ditto(api, *SHEETS, rounds=2, draw_seconds=120).draw().write(**SHEETS)
    assert (table.close_round(), seen(table)) == (COPIES_ONLY, ("playing", [1]))
    assert table.id in caplog.text
    if mishap == "restarted":
        restart()
    matcher.catch_up(table)
    assert (table.column("score"), seen(table)) == (RIGHT, ("playing", []))
    assert verification.faults() == []


def test_no_result_is_ranked_without_the_judgement(api, matcher, clock, project):
    table = double_ditto(api, *SHEETS, rounds=1).draw().write(**SHEETS)
    for _ in range(20):
        clock.advance(30)
    project()
    assert (seen(table), api.all("/leaderboards/double_ditto")) == (("playing", [1]), [])
    assert len(table.events()) < 25, "it is looked for less and less often"

    matcher.catch_up(table)
    assert table.round()["phase"] == "review", "a new ditto can still be challenged"
    clock.advance(10)
    assert (table.column("score"), seen(table)) == (RIGHT, ("finished", []))
    assert not table.game()["corrected"]


def test_casual_play_that_is_never_judged_ends_after_a_day_with_no_result(api, matcher, clock):
    matcher.broken, began = True, clock.time
    table = double_ditto(api, *SHEETS, rounds=1).draw().write(**SHEETS)
    room = Room.gather(api, *SHEETS, rounds=1).start().play(**SHEETS)
    while not state_of(room).ended and clock.time - began < timedelta(hours=25):
        clock.time = state_of(room).rejudge_at
        clock.advance(0)
    assert clock.time - began > timedelta(hours=23)
    assert seen(table) == seen(room) == ("abandoned", [])
    assert verification.faults() == []


def test_a_deserted_table_waits_for_it_too(api, matcher):
    table = double_ditto(api, *SHEETS, rounds=3).draw().write(**SHEETS)
    table.close_round()
    for name in ("ana", "ben"):
        table[name].post(f"{table.path}/leave")
    assert seen(table) == ("playing", [1])
    matcher.catch_up(table)
    assert (table.column("score"), seen(table)) == (RIGHT, ("finished", []))


def test_a_late_match_takes_a_scattergories_point_away(api, matcher):
    sheets = {"ana": ["sofa"], "ben": ["sofas"], "cy": ["stool"]}
    table = Table.gather(api, "scattergories", sheets, rounds=2, letters="ST").start().draw()
    if table.round()["letter"] == "T":
        sheets = {"ana": ["table"], "ben": ["tables"], "cy": ["toaster"]}
    assert table.write(**sheets).close_round() == {"ana": 1, "ben": 1, "cy": 1}
    matcher.catch_up(table)
    assert table.column("score") == {"ana": 0, "ben": 0, "cy": 1}


def test_a_live_room_plays_on_and_finishes_once_it_is_judged(api, matcher):
    room = Room.gather(api, *SHEETS, rounds=2).start().play(**SHEETS).play(**SHEETS)
    assert (room.scores(), seen(room)) == ({"ana": 2, "ben": 2, "cy": 0}, ("playing", [1, 2]))
    assert room.host.refusal("POST", f"{room.path}/finish") == (409, "still_judging")
    restart()
    matcher.catch_up(room)
    assert (room.scores(), seen(room)) == ({"ana": 6, "ben": 6, "cy": 0}, ("finished", []))
    assert verification.faults() == []


def test_a_room_at_own_pace_waits_past_its_review(api, matcher, clock):
    closes = (clock.time + timedelta(hours=1)).isoformat()
    terms = {"rounds": 2, "pace": "own", "closes_at": closes, "review_seconds": 60}
    room = Room.gather(api, *SHEETS, **terms).start().take(1, **SHEETS).take(2, **SHEETS)
    for _ in range(3):
        clock.advance(3600)
    assert seen(room) == ("playing", [1, 2])
    matcher.catch_up(room)
    assert (room.scores(), seen(room)) == ({"ana": 6, "ben": 6, "cy": 0}, ("finished", []))


def test_what_the_host_has_parted_meanwhile_stays_apart(api, matcher):
    room = Room.gather(api, *SHEETS).start().draw().write(**SHEETS)
    room.rule(a="sofa", b="sofas", same=False)
    matcher.catch_up(room)
    assert room.scores() == COPIES_ONLY


def test_what_the_jury_has_struck_out_meanwhile_stays_out(api, matcher):
    sheets = {"ana": "sofa, swamp", "ben": "sofas", "cy": "stool"}
    room = Room.gather(api, *sheets, kind="scattergories", letters="S", rounds=1).start().draw()
    room.write(**sheets).judge(*sheets, reject=["swamp"])
    assert room.scores() == {"ana": 1, "ben": 1, "cy": 1}
    matcher.catch_up(room)
    assert room.close().scores() == {"ana": 0, "ben": 0, "cy": 1}


def test_an_erasure_before_a_restart_joins_no_wrong_answers(api, matcher):
    sheets = {"di": "harp, oboe", **SHEETS}
    room = Room.gather(api, *sheets).start().draw().write(**sheets)
    erasure.erase_player(UUID(room.id), UUID(room["di"].id), UUID(room.host.id))
    restart()
    matcher.catch_up(room)
    assert room.scores() == {"di": 0, **RIGHT}
