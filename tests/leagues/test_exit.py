"""What staff hid stays out of sight, by whichever way it could be read."""

import pytest

from tests.support.decks import Curated, prompts
from tests.support.room import Room
from tests.support.table import double_ditto
from tests.tournaments.club import Club


@pytest.fixture
def club(api, clock):
    return Club(api)


@pytest.fixture
def deck(club):
    return Curated(club.organizer, league=club.id).publish(prompts(60))


@pytest.fixture
def event(club, deck, project):
    """Played to its end, with a ditto declared between “nasty” and “brie”."""
    event = club.tournament(4, rounds=1, deck=deck.id, settings={"rounds": 1})
    event.start("Ana Ben Cy Di")
    table = event.table(1, 1).draw().write(Ana="nasty, feta", Ben="Nasty, feta", Cy="brie", Di=[])
    table.ditto("Cy", "Cy:brie", "Ana:nasty")
    table.close_round()
    while table.game()["status"] == "playing":
        table.play_round(Ana="edam, feta", Ben="edam", Cy="feta")
    project()
    return event


def hide_nasty(event):
    path = event.table(1, 1).path
    answers = event.organizer.get(f"{path}/rounds/1")["answers"]
    [id] = (answer["id"] for answer in answers if answer["text"] == "nasty")
    event.organizer.post(f"{path}/hidden-answers", {"answer": id})


def test_a_hidden_answer_is_masked_in_casual_play_on_the_leagues_deck(api, club, deck, event):
    hide_nasty(event)
    made = club.organizer.post("/rooms", {"kind": "double_ditto", "deck": deck.id})
    room = Room(made["id"], club.organizer, {}).join(*api.guests("Eve", "Flo", "Gus"))
    room.start().draw().write(Eve="nasty", Flo="NASTY", Gus="brie")
    assert [group["text"] for group in room.round("Gus")["groups"]] == ["***"]

    table = double_ditto(api, club.organizer, "Eve", "Flo", deck=deck.id).draw()
    table.write(**{club.organizer.name: [], "Eve": "nasty", "Flo": "brie"})
    assert {answer["text"] for answer in table.round("Flo")["answers"]} == {"***", "brie"}


def test_a_hidden_answer_leaves_the_statistics_and_the_queue_of_pairs(club, deck, event):
    def mentions():
        lists = (club.organizer.all(f"{deck.path}/{part}") for part in ("statistics", "pairs"))
        return ["nasty" in str(each).lower() for each in lists]

    assert mentions() == [True, True]
    hide_nasty(event)
    assert mentions() == [False, False]


@pytest.mark.parametrize("change", [{"name_hidden": True}, {"name": "Team One"}])
def test_a_hidden_or_renamed_member_is_so_everywhere(api, club, project, change):
    zed, event = api.guest("Zedekiah"), club.tournament(3, rounds=1)
    event.post("/entrants", {"player": zed.id})
    event.players[zed.name] = zed
    event.play()
    project()
    shown = club.organizer.patch(f"{club.path}/members/{zed.id}", change)["player"]["name"]
    for path in (
        *(f"/players/{zed.id}", "/leaderboards/double_ditto", event.table(1, 1).path),
        *(f"{event.path}/{part}" for part in ("standings", "standings.csv", "entrants")),
    ):
        seen = api.send("GET", path).text
        assert (shown in seen, "Zedekiah" in seen) == (True, False), path


def test_a_private_leagues_name_for_someone_stays_in_it(api, club):
    zed, other = api.guest("Zedekiah"), Club(api, "Open Club")
    for league in (club, other):
        league.tournament(0).post("/entrants", {"player": zed.id})
    club.organizer.patch(club.path, {"private": True})
    club.organizer.patch(f"{club.path}/members/{zed.id}", {"name": "Zed of 4b"})
    assert club.organizer.get(f"/players/{zed.id}")["name"] == "Zed of 4b"
    assert api.get(f"/players/{zed.id}")["name"].startswith("Player ")


@pytest.mark.parametrize("spelling", ["nincompoop", "nincompop"])
def test_hiding_one_spelling_in_a_room_hides_its_group_even_after_the_finish(api, spelling):
    room = Room.gather(api, "ana", "ben", "cy", rounds=1).start().draw()
    room.write(ana="nincompoop", ben="nincompop", cy="brie")
    room.rule(a="nincompoop", b="nincompop", same=True).close()
    assert room.view()["status"] == "finished"

    def seen():
        paths = room.path, room.round_path("groups"), f"{room.path}/rulings"
        return "".join(room["cy"].send("GET", path).text for path in paths)

    room.do("hidden-answers", {"answer": spelling})
    assert "nincomp" not in seen()
    room.do("hidden-answers", {"answer": spelling, "hidden": False})
    assert "***" not in seen()


def test_in_a_leagues_room_any_spelling_shows_the_group_again(club):
    event = club.tournament(4, format="room")
    room = Room(event.post("/rounds/1/start")["room"], club.organizer, event.players).draw()
    room.write(Ana="nincompoop", Ben="nincompoops", Cy="brie", Di=[])
    room.do("hidden-answers", {"answer": "nincompoop"})
    assert [group["text"] for group in room.round("Cy")["groups"]] == ["***"]
    room.do("hidden-answers", {"answer": "nincompoops", "hidden": False})
    assert "***" not in str(room.round("Cy"))
