"""Whose names the overall leaderboards show."""

from tests.support.client import Client
from tests.support.table import double_ditto

BOARD = "/leaderboards/double_ditto"


def newcomer(api, name):
    return Client(api.http, **api.post("/players", {"name": name}))


def play_casually(api, ana):
    table = double_ditto(api, ana, "Ben", "Cy", rounds=1)
    table.play_round(Ana="brie, feta", Ben="brie", Cy="feta")


def top(reader):
    [row, *_] = reader.all(BOARD)
    assert row["rank"] == 1
    return row["player"]["name"]


def test_others_see_a_stand_in_until_the_player_chooses_to_be_listed(api):
    ana = newcomer(api, "Ana")
    play_casually(api, ana)
    assert top(api) == api.get(f"/players/{ana.id}")["name"] != "Ana"
    assert top(ana) == top(api.staff("admin")) == "Ana"
    ana.patch("/me", {"listed": True})
    assert top(api) == api.get(f"/players/{ana.id}")["name"] == "Ana"
    ana.patch("/me", {"listed": False})
    assert top(api).startswith("Player ")


def test_a_player_is_to_be_asked_until_they_have_chosen(api):
    ana = newcomer(api, "Ana")
    me = ana.patch("/me", {"name": "Anna"})
    assert (me["listed"], me["ask_listed"]) == (False, True)
    me = ana.patch("/me", {"listed": False})
    assert (me["name"], me["listed"], me["ask_listed"]) == ("Anna", False, False)


def test_playing_in_a_league_shows_the_name_only_while_that_is_public(api, club):
    ana = newcomer(api, "Ana")
    play_casually(api, ana)
    club.tournament(0).post("/entrants", {"player": ana.id})
    assert top(api) == "Ana"
    club.organizer.patch(club.path, {"private": True})
    assert top(api) == top(club.organizer) != "Ana"
    assert club.organizer.get(f"/players/{ana.id}")["name"] == "Ana"


def test_a_private_league_that_only_approved_a_name_has_no_say_in_the_next(api, club):
    ana, member = newcomer(api, "Ana"), lambda: club.organizer.get(f"/players/{ana.id}")["name"]
    play_casually(api, ana)
    club.organizer.patch(club.path, {"private": True, "approve_sign_ups": True})
    event = club.tournament(0)
    ana.send("POST", "/tournaments/join", {"code": event.post("/code")["code"]})
    event.post(f"/sign-ups/{ana.id}/approve")
    ana.patch("/me", {"name": "Nana", "listed": True})
    assert (top(api), member()) == ("Nana", "Ana")
    club.organizer.patch(f"{club.path}/members/{ana.id}", {"name": "Ana of 4b"})
    assert top(api).startswith("Player ")
