"""Names in a league that has the family filter."""

import pytest

from tests.tournaments.club import Club


@pytest.fixture
def club(api, clock):
    club = Club(api)
    club.organizer.patch(club.path, {"family_filter": True})
    return club


def allow(club, name):
    return club.organizer.post(f"{club.path}/allowed-names", {"name": name})


def test_a_roster_names_the_refused_row_and_goes_in_once_that_is_allowed(club):
    event, roster = club.tournament(0), b"Name\nAda Moss\nDick\nBen Day"
    files = {"file": ("class.csv", roster)}
    problem = club.organizer.send("POST", f"{event.path}/roster", files=files).json()
    assert ([fault["row"] for fault in problem["errors"]], problem["refused_names"]) == (
        [3],
        ["Dick"],
    )
    allow(club, "dick")
    event.import_roster(roster)
    assert set(event.entrants("name")) == {"Ada Moss", "Dick", "Ben Day"}


def test_an_allowed_name_plays_under_it_in_that_league_until_it_is_taken_back(api, club):
    event, dick = club.tournament(3), api.guest("Dick")
    code = {"code": event.post("/code")["code"]}
    assert dick.refusal("POST", "/tournaments/join", code) == (400, "invalid")
    allowed = allow(club, "Dick")
    assert allow(club, "DICK")["id"] == allowed["id"]
    dick.post("/tournaments/join", code)
    table = f"/games/{event.start()['tables'][0]['game']}"
    assert '"Dick"' in api.send("GET", table).text

    other = Club(api, "Class 4b")
    other.organizer.patch(other.path, {"family_filter": True})
    assert other.tournament(0).refusal("POST", "/entrants", {"name": "Dick"})[0] == 400

    club.organizer.delete(f"{club.path}/allowed-names/{allowed['id']}")
    for path in (table, f"{event.path}/entrants", f"/players/{dick.id}"):
        assert "Dick" not in api.send("GET", path).text


def test_erasure_takes_an_allowed_name_too(api, club):
    dick = api.guest("Dick")
    allow(club, "Dick")
    club.tournament(0).post("/entrants", {"player": dick.id})
    dick.delete("/me")
    assert club.organizer.all(f"{club.path}/allowed-names") == []


def test_an_approved_pupil_cannot_take_a_rude_name(api, club):
    club.organizer.patch(club.path, {"approve_sign_ups": True})
    event, pupil = club.tournament(0), api.guest("Ada")
    pupil.send("POST", "/tournaments/join", {"code": event.post("/code")["code"]})
    event.post(f"/sign-ups/{pupil.id}/approve", {})
    assert pupil.refusal("PATCH", "/me", {"name": "Twat"}) == (400, "invalid")
    assert api.get(f"/players/{pupil.id}")["name"] == "Ada"


def test_a_member_from_before_the_filter_plays_on_under_a_stand_in(api, clock):
    club = Club(api)
    old = club.tournament(0)
    old.enter("Twat")
    club.organizer.patch(club.path, {"family_filter": True})
    event = club.tournament(0)
    event.post("/entrants", {"player": old["Twat"].id})
    assert api.all(f"{event.path}/entrants")[0]["name"].startswith("Player ")


@pytest.mark.parametrize(
    "name", [*"\u3164\u2800\uffa0\ufe0f\u034f\u115f\ufffc\U000e0002", "\u3164 \u200b\u2800"]
)
def test_a_name_must_be_visible(api, name):
    assert api.send("POST", "/players", {"name": name}).json()["detail"] == "Enter a name."


@pytest.mark.parametrize("name", ["❤️", "⠁⠝⠁", "민준"])
def test_a_visible_name_may_be_of_any_script(api, name):
    assert api.guest(name).name == name
