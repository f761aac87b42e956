"""One round, in both games: drawing, writing, review."""

import pytest

from games.rules import drawing, review
from games.rules import events as e
from tests.games.tabletop import double_ditto, refused, scattergories

PLAYERS = ("ana", "ben", "cy")

# Drawing


@pytest.mark.parametrize("game", [double_ditto, scattergories])
def test_a_round_goes_from_drawing_to_closed_and_the_next_begins(game):
    table = game(*PLAYERS)
    assert (table.phase, table.round()["prompts"], table.round()["letter"]) == ("drawing", [], None)
    assert (table.draw().phase, table.points) == ("writing", {})
    assert table.write(ana="pear", ben="plum", cy="").phase == "review"
    table.close_round()
    assert (table.number, table.phase) == (2, "drawing")


def test_the_host_leads_first_and_then_each_next_seat():
    table, leaders = double_ditto(*PLAYERS), []
    for _ in range(4):
        leaders.append(table.round()["leader"])
        table.play_round(ana="brie")
    assert leaders == ["ana", "ben", "cy", "ana"]


def test_only_the_leader_draws_and_only_once():
    table = double_ditto(*PLAYERS)
    with refused("not_your_turn"):
        table.do("ben", drawing.draw, 1)
    table.draw()
    table.jump(1).draw()
    assert len(table.happened(e.CardDrawn)) == 1


def test_the_server_draws_for_a_ditto_master_who_goes_silent():
    table = double_ditto(*PLAYERS)
    assert table.wait(19).phase == "drawing"
    assert table.wait(1).phase == "writing"
    assert table.happened(e.CardDrawn)[0].by is None


def test_with_no_time_to_draw_the_card_comes_at_once():
    assert double_ditto(*PLAYERS, draw_seconds=0).phase == "writing"


# Writing


@pytest.mark.parametrize(("game", "seconds"), [(double_ditto, 15), (scattergories, 180)])
def test_the_timer_starts_once_the_card_has_been_read(game, seconds):
    table = game(*PLAYERS).draw()
    assert table.round()["timer_starts"] == "2030-01-01T00:00:03Z"
    assert table.seconds_left() == 3 + seconds


def test_nobody_writes_before_the_draw():
    with refused("wrong_phase"):
        double_ditto(*PLAYERS).write(ana="brie")


def test_the_last_sheet_saved_counts_final_or_not():
    table = double_ditto(*PLAYERS).draw()
    table.write(ana="edam", final=False).write(ana="brie", final=False).write(ben="brie")
    assert table.wait(19).points == {"ana": 1, "ben": 1, "cy": 0}


def test_nine_of_twelve_answers_count_though_never_sent_as_final():
    table = scattergories("ana", "ben").draw()
    table.write(ana="pa, pe, pi, po, pu, py, pea, pie, paw", final=False)
    assert table.wait(184).points == {"ana": 9, "ben": 0}


def test_a_draft_makes_no_event_and_each_sheet_is_submitted_once():
    table = double_ditto(*PLAYERS).draw()
    before = list(table.log)
    assert table.write(ana="brie", ben="feta", final=False).log == before
    table.write(ben="feta").wait(19)
    submitted = [(event.player, event.final) for event in table.happened(e.AnswerSubmitted)]
    assert submitted == [(table["ben"], True), (table["ana"], False)]


def test_a_final_sheet_cannot_be_changed():
    table = double_ditto(*PLAYERS).draw().write(ana="brie")
    with refused("already_final"):
        table.write(ana="feta")


def test_a_sheet_has_no_more_lines_than_the_game_gives():
    with refused("invalid"):
        double_ditto(*PLAYERS).draw().write(ana="brie, feta, edam")


def test_a_sheet_is_in_time_until_the_grace_has_passed():
    table = double_ditto(*PLAYERS).draw().wait(18.9).write(ana="brie")
    with refused("too_late"):
        table.jump(0.1).write(ben="brie")
    assert [answer["player"] for answer in table.wait(0).round()["answers"]] == ["ana"]


def test_a_sheet_is_judged_by_when_it_reached_the_server():
    table = double_ditto(*PLAYERS).draw().write(ana="brie")
    in_time = table.wait(18).now
    table.queue_is_clear = False
    table.wait(3).write(ben="brie", arrived=in_time)
    table.queue_is_clear = True
    assert table.wait(0).points == {"ana": 1, "ben": 1, "cy": 0}


def test_the_reveal_waits_for_the_servers_queue_however_long_it_is():
    table = double_ditto(*PLAYERS).draw().write(ana="brie")
    table.queue_is_clear = False
    assert table.wait(600).phase == "writing"
    table.queue_is_clear = True
    assert table.wait(0).phase == "review"


def test_a_delayed_blank_revision_does_not_replace_a_later_one():
    table = double_ditto(*PLAYERS).draw().write(ana="brie", final=False, revision=2)
    for stale in (1, 2):
        with refused("stale_revision"):
            table.write(ana="", final=False, revision=stale)
    assert [answer["text"] for answer in table.round("ana")["answers"]] == ["brie"]
    assert table.write(ana="feta").round("ana")["sheet"] == {"revision": 3, "final": True}


def test_an_unnumbered_draft_does_not_replace_one_that_arrived_after_it():
    table = double_ditto(*PLAYERS).draw()
    earlier = table.now
    table.wait(1).write(ana="brie", final=False)
    with refused("stale_revision"):
        table.write(ana="br", final=False, arrived=earlier)


def test_a_sheet_for_round_one_that_arrives_in_round_two_lands_in_neither():
    table = double_ditto(*PLAYERS).draw().write(ana="brie", ben="feta").wait(19)
    table.close_round()
    with refused("too_late"):
        table.draw().write(cy="brie", round=1)
    assert [table.round("cy", number)["sheet"] for number in (1, 2)] == [None, None]


# Review


def test_answers_are_read_from_the_leader_round_the_table():
    table = double_ditto(*PLAYERS)
    table.play_round(ana="brie")
    table.reveal(cy="one, two", ana="three", ben=["", "four"])
    assert [a["text"] for a in table.round()["answers"]] == ["four", "one", "two", "three"]


def test_review_lasts_four_seconds_an_answer_and_at_least_thirty():
    assert double_ditto(*PLAYERS).reveal(ana="brie").seconds_left() == 30
    assert scattergories(*PLAYERS).reveal(ana=["pea"] * 12).seconds_left() == 48
    assert double_ditto(*PLAYERS, review_seconds=5).reveal(ana="brie").seconds_left() == 5


def test_review_ends_when_all_are_ready():
    table = double_ditto(*PLAYERS).reveal(ana="brie").ready("ana", "ben", "ben")
    assert (table.phase, table.round()["ready"]) == ("review", ["ana", "ben"])
    assert table.ready("cy").number == 2


def test_review_ends_when_its_time_is_up():
    table = double_ditto(*PLAYERS).reveal(ana="brie")
    assert table.wait(29).number == 1
    assert table.wait(1).number == 2


def test_an_open_vote_holds_the_review_open():
    table = double_ditto(*PLAYERS, vote_seconds=100).reveal(ana="sofa", ben="couch")
    table.challenge("cy", table.matchers_ditto())
    assert table.ready(*PLAYERS).wait(99).phase == "review"


def test_a_closed_rounds_points_are_fixed():
    table = double_ditto(*PLAYERS).reveal(ana="sofa", ben="couch")
    ditto = table.matchers_ditto()
    table.close_round()
    with refused("too_late"):
        table.do("cy", review.challenge_ditto, 1, ditto)


def test_a_command_finds_the_deadline_passed_even_if_no_timer_fired():
    table = double_ditto(*PLAYERS).reveal(ana="brie", ben="feta").jump(30)
    with refused("too_late"):
        table.ditto("ana", "ana:brie", "ben:feta")


def test_an_outage_skips_nobodys_turn():
    table = double_ditto(*PLAYERS).wait(3600)
    assert (table.number, table.phase, table.seconds_left()) == (1, "writing", 18)
