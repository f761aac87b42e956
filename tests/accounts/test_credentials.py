"""What links and keys open, and when they end."""

import pytest

from tests.support.client import Client
from tests.support.room import Room
from tests.tournaments.club import Club


def redeemed(api, issued):
    return Client(api.http, api.post("/tokens", {"link": issued["link"]})["token"])


def private_room(api):
    club = Club(api, f"Class of {api.guest().id[:8]}")
    club.organizer.patch(club.path, {"private": True})
    event = club.tournament(4, format="room")
    return club, event, event.post("/rounds/1/start")["room"]


def test_a_room_is_no_game(api):
    club, _, room = private_room(api)
    for caller in (api, club.organizer):
        assert caller.refusal("GET", f"/games/{room}/table") == (404, "not_found")
    assert api.refusal("GET", f"/rooms/{room}/table") == (404, "not_found")
    assert club.organizer.get(f"/rooms/{room}/table")["league"] == club.id


@pytest.mark.parametrize(("method", "body"), [("DELETE", None), ("PATCH", {"roles": ["member"]})])
def test_a_screen_link_ends_with_the_role_of_its_referee(api, method, body):
    club, _, room = private_room(api)
    referee = club.referee()
    issued = referee.post(f"/rooms/{room}/screen-link")
    screen = redeemed(api, issued)
    other = redeemed(api, club.organizer.post(f"/rooms/{room}/screen-link"))
    assert screen.get(f"/rooms/{room}")["code"]
    club.organizer.call(method, f"{club.path}/members/{referee.id}", body)
    assert screen.refusal("GET", f"/rooms/{room}") == (401, "bad_token")
    assert api.refusal("POST", "/tokens", issued) == (401, "bad_link")
    assert other.get(f"/rooms/{room}")["code"]


@pytest.mark.parametrize("route", ["stream", "updates"])
def test_so_does_its_open_stream_and_a_new_role_does_not_bring_it_back(site, route):
    club, _, room = private_room(site.api)
    referee = club.referee()
    screen = redeemed(site.api, referee.post(f"/rooms/{room}/screen-link"))
    with screen.stream(f"/rooms/{room}/{route}", after=0) as messages:
        next(messages)
        club.organizer.delete(f"{club.path}/members/{referee.id}")
        list(messages)
    club.organizer.post(f"{club.path}/members", {"player": referee.id, "roles": ["referee"]})
    assert screen.refusal("GET", f"/rooms/{room}") == (401, "bad_token")


@pytest.mark.parametrize("leaves", ["removed", "demoted", "erased", "no longer an admin"])
def test_a_viewing_link_ends_with_the_role_of_its_organizer(api, leaves):
    club, _, _ = private_room(api)
    deputy, admin, links = club.referee(), api.staff("admin"), f"{club.path}/viewing-links"
    member, as_admin = f"{club.path}/members/{deputy.id}", f"/players/{deputy.id}/roles/admin"
    if leaves == "no longer an admin":
        admin.put(as_admin)
    else:
        club.organizer.patch(member, {"roles": ["organizer"]})
    theirs = redeemed(api, deputy.post(links, {"name": "My laptop"}))
    other = redeemed(api, club.organizer.post(links, {"name": "A parent"}))
    {
        "removed": lambda: club.organizer.delete(member),
        "demoted": lambda: club.organizer.patch(member, {"roles": ["referee"]}),
        "erased": lambda: deputy.delete("/me"),
        "no longer an admin": lambda: admin.delete(as_admin),
    }[leaves]()
    assert theirs.refusal("GET", club.path) == (401, "bad_token")
    assert other.get(club.path)["private"]
    assert [link["name"] for link in club.organizer.all(links)] == ["A parent"]
    assert club.organizer.all(f"{club.path}/audit")[0]["type"] == "viewing_link_revoked"


def test_a_stand_in_hosts_links_end_with_their_turn_and_the_founders_screen_stays(api):
    room = Room.gather(api, "ana", "ben")
    wall = redeemed(api, room.host.post(f"{room.path}/screen-link"))
    room.do("host", {"player": room["ana"].id})
    anas = [redeemed(api, room["ana"].post(f"{room.path}/{k}-link")) for k in ("screen", "remote")]
    room["ana"].post(f"{room.path}/host", {"player": room["ben"].id})
    assert [link.refusal("GET", room.path)[0] for link in anas] == [401, 401]
    assert wall.get(room.path)["code"]


@pytest.mark.parametrize("scope", ["feed", "webhooks", "tournaments"])
def test_a_key_reads_its_own_private_league_until_it_is_revoked(api, scope):
    club, event, room = private_room(api)
    made = club.organizer.post(f"{club.path}/keys", {"name": "Website", "scopes": [scope]})
    key = Client(api.http, made["key"])
    calendar = key.get(club.path)["calendar"]
    assert [league["id"] for league in key.all("/leagues")] == [club.id]
    assert len(key.all(f"{event.path}/standings")) == 4
    assert key.get(f"/rooms/{room}")["id"] == room
    assert key.all("/leaderboards/double_ditto", league=club.id) == []
    assert api.send("GET", calendar).is_success
    assert key.refusal("GET", f"{club.path}/members") == (401, "not_authenticated")
    assert key.refusal("PATCH", club.path, {"private": False}) == (401, "not_authenticated")
    assert key.send("POST", f"{event.path}/code").is_success == (scope == "tournaments")
    club.organizer.delete(f"{club.path}/keys/{made['id']}")
    assert key.refusal("GET", club.path) == (401, "bad_token")
    assert api.refusal("GET", calendar) == (404, "not_found")


def test_a_retry_is_no_way_back_for_a_former_organizer(api):
    club = Club(api)
    deputy, once = club.referee(), {"Idempotency-Key": "same"}
    club.organizer.patch(f"{club.path}/members/{deputy.id}", {"roles": ["organizer"]})
    deputy.post(f"{club.path}/keys", {"name": "Mine"}, headers=once)
    club.organizer.patch(f"{club.path}/members/{deputy.id}", {"roles": ["member"]})
    assert deputy.refusal("POST", f"{club.path}/keys", {"name": "Mine"}, headers=once)[0] == 403
