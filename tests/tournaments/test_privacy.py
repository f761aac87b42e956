"""Private leagues. tests/contract tries every route on one as an outsider."""

import pytest

from tests.support.client import Client


@pytest.fixture
def event(club, project):
    played = club.tournament(4, rounds=1)
    played.play()
    project()
    return played


def make_private(club, private=True):
    return club.organizer.patch(club.path, {"private": private})


def test_its_players_leave_the_overall_boards_and_come_back_with_it(api, club, event, project):
    public = api.all("/leaderboards/double_ditto")
    make_private(club)
    project()
    assert (
        api.all("/leaderboards/double_ditto")
        == api.all("/leagues")
        == api.all("/tournaments")
        == []
    )
    assert api.refusal("GET", f"/players/{event['Ana'].id}")[0] == 404
    assert len(event["Ana"].all("/leaderboards/double_ditto", league=club.id)) == 4
    make_private(club, False)
    project()
    assert api.all("/leaderboards/double_ditto") == public


def test_its_pages_have_no_link_preview(api, club, event):
    def page():
        return api.http.get(event.path).text

    assert "Spring Open" in page()
    make_private(club)
    assert "Spring Open" not in page()


def test_a_viewing_link_reads_it_until_it_is_revoked(api, club, event):
    make_private(club)
    made = club.organizer.post(f"{club.path}/viewing-links", {"name": "A parent"})
    parent = Client(api.http, api.post("/tokens", {"link": made["link"]})["token"])
    calendar = parent.get(club.path)["calendar"]
    assert len(parent.all(f"{event.path}/standings")) == 4
    assert api.send("GET", calendar).text.startswith("BEGIN:VCALENDAR")
    code = {"code": club.tournament(0).post("/code")["code"]}
    assert parent.refusal("POST", "/tournaments/join", code)[0] == 403

    club.organizer.delete(f"{club.path}/viewing-links/{made['id']}")
    assert parent.refusal("GET", f"{event.path}/standings")[0] == 404
    assert api.refusal("GET", calendar)[0] == 404


def test_a_league_with_results_can_be_unlisted_but_not_deleted(api, club, event):
    assert club.organizer.refusal("DELETE", club.path) == (409, "has_results")
    club.organizer.patch(club.path, {"listed": False})
    assert (api.all("/leagues"), api.get(club.path)["name"]) == ([], "Tuesday Club")
    event.void(1)
    club.organizer.delete(club.path)
    assert api.refusal("GET", event.path)[0] == 404
