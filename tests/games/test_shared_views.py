"""What a table or a room shares is made once, and is never stale or someone else's."""

import pytest

from accounts.models import Player
from games import masks
from games.rules import view
from rooms import access
from rooms.rules.card_view import CardView
from tests.support.room import Room
from tests.support.table import double_ditto

PLAYERS = "ana", "ben", "cy"
pytestmark = pytest.mark.usefixtures("committing_db", "clock")  # only a commit caches a state


def calls_of(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: calls.append(args) or real(*args))
    return calls


def texts(answers):
    return [answer["text"] for answer in answers]


def test_a_tables_review_is_tallied_once_for_all_its_readers(api, monkeypatch):
    table = double_ditto(api, *PLAYERS).draw().write(ana="tea", ben="tea")
    tallies = calls_of(monkeypatch, view, "tally")
    table.write(cy="jam")
    assert [table.game(name)["me"] for name in PLAYERS] == [table[name].id for name in PLAYERS]
    assert len(tallies) == 1


def test_a_rooms_highlights_are_chosen_once_for_all_its_players(api, monkeypatch):
    room = Room.gather(api, *PLAYERS).start().draw().write(ana="tea", ben="Tea")
    chosen = calls_of(monkeypatch, CardView, "_highlights")
    room.write(cy="jam")
    assert [texts(room.round(name)["answers"]) for name in PLAYERS] == [["tea"], ["Tea"], ["jam"]]
    assert len(chosen) == 1


@pytest.mark.parametrize("in_a_room", [False, True])
def test_drafts_change_no_version_and_stay_their_writers(api, clock, in_a_room):
    play = Room.gather(api, *PLAYERS).start() if in_a_room else double_ditto(api, *PLAYERS)
    play.draw().write(final=False, ana="tea", ben="jam").write(final=False, ana="brie")
    assert [texts(play.round(name)["answers"]) for name in PLAYERS] == [["brie"], ["jam"], []]
    assert play.round("cy")["language"] == "en"
    before = play["ana"].get(play.path)["server_time"]
    clock.jump(1)
    assert play["ana"].get(play.path)["server_time"] > before


def test_a_name_that_another_process_changed_shows_with_no_word_from_it(api):
    table = double_ditto(api, *PLAYERS)
    room = Room.gather(api, table["ana"])
    for name in ("Ann", "Anna"):
        Player.objects.filter(id=table["ana"].id).update(name=name)
        assert table.game("ben")["players"][0]["name"] == room.view()["newest"][0]["name"] == name


def test_an_answer_is_hidden_and_shown_again_within_one_version(api):
    room = Room.gather(api, *PLAYERS).start().draw().write(ana="tea", ben="tea", cy="jam")
    for hidden in (False, True, False):
        masks.hide(access.scope_of(room.id), "tea", "en", hidden)
        assert texts(room.round()["groups"]) == ["tea"]
        assert texts(room.round("cy")["groups"]) == ["***" if hidden else "tea"]


def test_a_masked_answer_shows_to_its_writer_alone_whoever_read_first(api):
    table = double_ditto(api, *PLAYERS, family_filter=True).draw()
    table.write(ana="shit", ben="tea", cy="jam")
    for name in ("ana", "ben", "ana"):
        for round in (table.round(name), table[name].get(f"{table.path}/rounds/1")):
            assert texts(round["answers"])[0] == ("shit" if name == "ana" else "***")
