"""Leagues, their people and seasons, and a tournament's terms."""

import re
from uuid import uuid4

import pytest

from leagues.api.urls import urlpatterns as of_leagues
from tests.tournaments.club import Club
from tournaments.api.urls import urlpatterns as of_tournaments


def test_founding_a_league_needs_the_organizer_role(api, club):
    assert api.guest().refusal("POST", "/leagues", {"name": "Mine"}) == (403, "not_organizer")
    assert club.organizer.get(club.path)["my_roles"] == ["organizer"]
    assert api.get(club.path)["my_roles"] == []
    assert club.organizer.patch(club.path, {"name": " Friday  Club "})["name"] == "Friday Club"
    assert club.organizer.refusal("PATCH", club.path, {"name": " "}) == (400, "invalid")


def test_lists_show_what_is_mine(api, club):
    event, other = club.tournament(4), Club(api, "Another Club")
    other.tournament(0).post("/entrants", {"player": event["Ana"].id})
    assert [league["name"] for league in api.all("/leagues")] == ["Another Club", "Tuesday Club"]
    assert [league["id"] for league in other.organizer.all("/me/leagues")] == [other.id]
    assert [t["id"] for t in api.all(f"{club.path}/tournaments")] == [event.id]
    assert len(api.all("/tournaments")) == 2
    # Ana's token came from this league, so it shows her nothing of the other.
    assert [t["id"] for t in event["Ana"].all("/me/tournaments")] == [event.id]
    assert [(m["id"], m["my_roles"]) for m in event["Ana"].all("/me/leagues")] == [
        (club.id, ["member"])
    ]


def test_an_organizer_can_touch_only_their_own_leagues(api, club):
    event, rival = club.tournament(4), Club(api, "Rivals").organizer
    season = club.organizer.post(f"{club.path}/seasons", {"name": "Winter"})["id"]
    event.start()
    ana, version = event["Ana"].id, event.get()["version"]
    ids = {"league": club.id, "tournament": event.id, "season": season, "player": ana}
    ids |= {"adjustment": ana, "viewer": ana, "allowed": ana, "game": event.table(1, 1).id}
    bodies = {
        "create_tournament": club.terms(),
        "rename_league": {"name": "Ours"},
        "create_season": {"name": "Ours"},
        "create_viewing_link": {"name": "Ours"},
        "merge_members": {"into": ana, "reason": "Because"},
        "hide_answer": {"answer": "a1-0-0"},
        "set_division": {"division": None},
        "move_player": {"player": ana, "table": 1, "reason": "Because"},
        **{
            n: {"reason": "Because"}
            for n in ("void_round", "reopen_tournament", "disqualify_entrant")
        },
        "reissue_links": {"players": [ana]},
        "pick_qualifiers": {"players": []},
        "seat_round": {"tables": []},
        **{n: {"player": ana} for n in ("remove_no_show", "play_joker", "take_back_joker")},
        "enter_result": {"scores": {}, "reason": "Because"},
        "correct_table": {"round": 1, "stands": True, "reason": "Because"},
    }
    open_to_all = {"create_league", "join_tournament", "create_tournament_ticket"}
    open_to_all |= {"preview_sign_up", "report_presence"}
    private = {"list_league_members", "get_wishes", "list_audit_trail"}
    tried = 0
    for route in of_leagues + of_tournaments:
        path = "/" + re.sub(r"<\w+:(\w+)>", lambda m: ids.get(m[1], "1"), str(route.pattern))
        for method in ("get", "post", "put", "patch", "delete"):
            handler = getattr(route.callback.cls, method, None)
            name = handler and handler.operation.name
            if name in private or (name and method != "get" and name not in open_to_all):
                upload = {"files": {"file": b"Zed"}} if name == "import_roster" else {}
                assert rival.refusal(method, path, bodies.get(name), **upload)[0] == 403, name
                tried += 1
    assert tried > 30
    assert event.get()["version"] == version


def test_an_organizer_appoints_and_dismisses_others(api, club):
    api.post("/players", {"name": "Dee", "username": "dee", "password": "a long passphrase"})
    members = f"{club.path}/members"
    dee = club.organizer.post(members, {"username": "Dee", "roles": ["organizer"]})["player"]["id"]
    assert club.organizer.post(members, {"player": dee})["roles"] == ["member", "organizer"]
    assert club.organizer.patch(f"{members}/{dee}", {"roles": ["referee"]})["roles"] == ["referee"]
    assert club.organizer.refusal("DELETE", f"{members}/{club.organizer.id}") == (
        409,
        "last_organizer",
    )
    club.organizer.delete(f"{members}/{dee}")
    assert [m["player"]["id"] for m in club.organizer.all(members)] == [club.organizer.id]
    assert club.organizer.refusal("POST", members, {"username": "nobody"}) == (400, "invalid")


def test_a_league_renames_others_only_within_it_and_cannot_promote_its_guests(api, club):
    ana, zed = club.tournament(1)["Ana"], api.guest("Zed")
    members = f"{club.path}/members"
    club.organizer.post(members, {"player": zed.id})
    club.organizer.patch(f"{members}/{ana.id}", {"name": "Anna"})
    assert ana.get("/me")["name"] == "Anna"
    refusal = club.organizer.refusal
    assert club.organizer.patch(f"{members}/{zed.id}", {"name": "Z"})["player"]["name"] == "Z"
    assert zed.get("/me")["name"] == "Zed"
    assert refusal("PATCH", f"{members}/{ana.id}", {"roles": ["referee"]}) == (409, "needs_account")


def test_a_tournament_can_join_a_season_even_after_it_has_finished(api, club):
    season = club.organizer.post(f"{club.path}/seasons", {"name": "Winter", "best_of": 5})
    assert club.organizer.patch(f"/seasons/{season['id']}", {"best_of": None})["best_of"] is None
    event = club.tournament(4, rounds=1)
    event.play()
    event.post("/finish")
    assert api.all(f"{club.path}/tournaments", season=season["id"]) == []
    event.change(season=season["id"], weight=2, name="Winter Open")
    [listed] = api.all(f"{club.path}/tournaments", season=season["id"])
    assert (listed["name"], listed["weight"]) == ("Winter Open", 2)
    assert event.refusal("PATCH", "", {"rounds": 2}) == (409, "tournament_over")


def test_a_season_belongs_to_one_league(api, club):
    other = Club(api, "Another Club")
    theirs = other.organizer.post(f"{other.path}/seasons", {"name": "Winter"})["id"]
    assert club.organizer.refusal("POST", "/tournaments", club.terms(season=theirs)) == (
        400,
        "invalid",
    )


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"kind": "chess"}, "kind"),
        ({"format": "ladder"}, "format"),
        ({"rounds": 0}, "rounds"),
        ({"table_size": 3}, "table_size"),
        ({"deck": str(uuid4())}, "deck"),
        ({"settings": {"write_seconds": 0}}, "settings.write_seconds"),
        ({"cut": {"size": 8, "advance": 1}}, "cut.advance"),
        ({"name": "\0"}, "name"),
    ],
)
def test_bad_terms_name_their_field(club, terms, field):
    problem = club.organizer.send("POST", "/tournaments", club.terms(**terms)).json()
    assert (problem["status"], problem["errors"][0]["field"]) == (400, field)


def test_terms_change_from_the_next_round(club):
    event = club.tournament(8, rounds=3)
    event.play()
    event.play()
    event.draw()
    assert event.refusal("PATCH", "", {"rounds": 1}) == (409, "already_started")
    assert event.change(tie_breaks=["opponents_points"])["tie_breaks"] == ["opponents_points"]
    assert event.get("/rounds/3")["status"] == "draft"

    event.change(table_size=8, settings={"write_seconds": 30})
    assert event.refusal("GET", "/rounds/3") == (404, "not_found")
    event.start()
    game = event.table(3, 1).game()
    assert (len(game["players"]), game["settings"]["write_seconds"]) == (8, 30)


def test_finishing_early_must_be_meant_and_only_an_unplayed_tournament_is_cancelled(club):
    event, unplayed = club.tournament(4), club.tournament(0)
    event.play()
    assert event.refusal("POST", "/finish") == (409, "rounds_remain")
    assert event.refusal("POST", "/cancel") == (409, "already_started")
    assert event.post("/finish", {"early": True})["status"] == "finished"
    assert unplayed.refusal("POST", "/finish") == (409, "not_started")
    assert unplayed.post("/cancel")["status"] == "cancelled"


def test_a_name_that_outgrows_the_limit_once_normalized_is_refused(club):
    name = {"name": "\N{DEVANAGARI LETTER QA}" * 21}  # stored as two characters each
    assert club.organizer.refusal("PATCH", club.path, name) == (400, "invalid")
