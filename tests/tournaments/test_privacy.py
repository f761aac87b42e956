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


def test_a_new_league_is_private_unless_it_is_asked_not_to_be(api, club):
    made = club.organizer.post("/leagues", {"name": "Class 5b"})
    path = f"/leagues/{made['id']}"
    assert club.organizer.patch(path, {"name": "Class 5c"})["private"]
    assert api.refusal("GET", path)[0] == 404
    assert [league["id"] for league in api.all("/leagues")] == [club.id]


def test_only_a_viewing_link_made_for_it_shows_the_sign_up_code(api, club):
    make_private(club)
    event = club.tournament(0)
    code = event.post("/code")["code"]

    def shown(**options):
        made = club.organizer.post(f"{club.path}/viewing-links", {"name": "Screen", **options})
        viewer = Client(api.http, api.post("/tokens", {"link": made["link"]})["token"])
        return viewer.get(event.path)["code"]

    assert (shown(), shown(shows_code=True)) == (None, code)


def suggested(event, person, name):
    question = {"code": event.post("/code")["code"], "name": name}
    return [one["name"] for one in person.post("/tournaments/join/preview", question)["similar"]]


def test_only_its_staff_are_told_whose_name_is_like_one_typed(api, club):
    make_private(club)
    earlier, event = club.tournament(1), club.tournament(0)
    earlier.enter("Zoë Moss")
    assert suggested(event, api.guest(), "Zoe Mos") == []
    assert suggested(event, earlier["Ana"], "Zoe Mos") == []
    assert suggested(event, club.referee(), "Zoe Mos") == ["Zoë Moss"]


def test_a_public_league_suggests_only_names_that_anyone_can_read(api, club):
    earlier, event = club.tournament(0), club.tournament(0)
    earlier.enter("Zoë Moss", "Ida Lund")
    club.organizer.patch(f"{club.path}/members/{earlier['Ida Lund'].id}", {"name_hidden": True})
    club.organizer.post(f"{club.path}/members", {"player": api.guest("Max Reed").id})
    typed = ["Zoe Moss", "Ida Lunt", "Max Read"]
    assert [suggested(event, api.guest(), name) for name in typed] == [["Zoë Moss"], [], []]
