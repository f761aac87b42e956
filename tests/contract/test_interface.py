"""The core of the API, with the least that each route takes and the fields that it promises."""

import re

import pytest

from tests.support.client import Client
from tests.support.table import Table
from tests.tournaments.club import Club

TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z")


def expect(status, reply, fields=""):
    assert reply.status_code == status, reply.text
    return having(fields, reply.json())


def having(fields, value):
    assert set(fields.split()) <= set(value)
    return value


def listed(caller, path, fields):
    page = expect(200, caller.send("GET", path), "results next previous")
    assert page["results"]
    return [having(fields, row) for row in page["results"]]


def test_a_casual_game(api, clock):
    made = [api.send("POST", "/players", {"name": "Ana"}) for _ in range(3)]
    host, *guests = everyone = [Client(api.http, **expect(201, m, "id name token")) for m in made]
    game = expect(201, host.send("POST", "/games", {"kind": "scattergories"}))
    having("id kind code host settings status version server_time rounds_total winners", game)
    assert (game["host"], game["round"], game["rounds_total"]) == (host.id, None, 3)
    assert TIME.fullmatch(game["server_time"])
    assert game["settings"] == {
        **{"rounds": 3, "draw_seconds": 20, "read_seconds": 3, "write_seconds": 180},
        **{"grace_seconds": 1, "review_seconds": None, "vote_seconds": 30, "late_join": True},
        **{"letters": "ABCDEFGHIJKLMNOPRSTW", "alliteration": False},
        **{"family_filter": False, "ten_second_rule": False, "jury": True},
        **{"stop_seconds": 10, "points": {"only": 1, "unique": 1, "shared": 0}},
    }
    path = f"/games/{game['id']}"
    for guest in guests:
        expect(200, guest.send("POST", "/games/join", {"code": game["code"].lower()}))
    round = expect(200, host.send("POST", f"{path}/start"))["round"]
    assert (round["prompts"], round["letter"], round["sheet"]) == ([], None, None)
    letter = expect(200, host.send("POST", f"{path}/rounds/1/draw"))["round"]["letter"]
    assert expect(200, host.send("POST", f"{path}/pause"))["round"]["deadline"] is None
    version = expect(200, host.send("POST", f"{path}/resume"))["version"]

    game = expect(200, host.send("PUT", f"{path}/rounds/1/answers", {"answers": ["", letter]}))
    assert (game["version"], game["round"]["points"]) == (version, {})
    assert game["round"]["sheet"] == {"revision": 1, "final": False}
    [answer] = game["round"]["answers"]
    assert (answer["slot"], answer["outcome"]) == (1, "pending")
    clock.advance(3 + 180 + 1.001)

    game = expect(
        200, guests[0].send("POST", f"{path}/rounds/1/challenges", {"answer": answer["id"]})
    )
    [challenge] = game["round"]["challenges"]
    having("id by ditto answer deadline voted my_vote ballots result", challenge)
    for player in everyone:
        vote = f"{path}/rounds/1/challenges/{challenge['id']}/vote"
        expect(200, player.send("PUT", vote, {"accept": True}))
    for player in everyone:
        game = expect(200, player.send("POST", f"{path}/rounds/1/ready"))
    assert [having("id name place active", seat)["score"] for seat in game["players"]] == [1, 0, 0]
    round = expect(200, host.send("GET", f"{path}/rounds/1"), "number phase leader tie_break")
    having("timer_starts deadline submitted ready dittos suggestions points", round)
    assert round["challenges"][0]["ballots"] == {player.id: True for player in everyone}

    events = listed(host, f"{path}/events?after=0", "version type at actor data")
    assert [event["version"] for event in events] == list(range(1, game["version"] + 1))
    expect(201, host.send("POST", f"{path}/ticket"), "ticket")
    expect(200, guests[0].send("POST", f"{path}/leave"))
    assert expect(200, host.send("POST", f"{path}/abandon"))["status"] == "abandoned"
    assert [mine["id"] for mine in listed(host, "/me/games", "id")] == [game["id"]]


def test_a_deck(api):
    curator = api.staff("curator")
    deck = expect(
        201, curator.send("POST", "/decks", {"name": "Pub", "kind": "double_ditto"}), "id"
    )
    path, file = f"/decks/{deck['id']}", {"file": ("cards.txt", b"Cheeses\nRivers\ncheeses\n")}

    for route in ("import?dry_run=true", "import"):
        report = expect(200, curator.send("POST", f"{path}/{route}", files=file))
        assert (report["added"], report["duplicates"]) == (2, 1)
        assert report["cards"] == ["Cheeses", "Rivers"]
    too_long = {"file": ("cards.txt", b"Fine\n" + b"x" * 201)}
    [error] = expect(400, curator.send("POST", f"{path}/import", files=too_long))["errors"]
    assert having("message", error)["row"] == 2
    assert len(listed(curator, f"{path}/cards", "id text")) == 2

    curator.post(
        f"{path}/import", files={"file": ("more.txt", "\n".join(map(str, range(100, 160))))}
    )
    expect(200, curator.send("POST", f"{path}/publish"))
    expect(201, api.guest().send("POST", "/games", {"kind": "double_ditto", "deck": deck["id"]}))


@pytest.mark.parametrize("format", ["rotation", "swiss"])
def test_a_tournament(api, clock, format):
    organizer = api.staff("organizer")
    league = expect(
        201, organizer.send("POST", "/leagues", {"name": "Club", "private": False}), "id"
    )["id"]
    terms = {"kind": "double_ditto", "format": format, "rounds": 2, "table_size": 4}
    body = {"league": league, "name": "Open", "settings": {"rounds": 1}, **terms}
    path = f"/tournaments/{expect(201, organizer.send('POST', '/tournaments', body))['id']}"

    entrants = {}
    for name in "ABCDEFGH":
        made = expect(201, organizer.send("POST", f"{path}/entrants", {"name": name}), "link")
        entrants[made["player"]] = Client(api.http, made["token"], made["player"], made["name"])
    redeemed = expect(201, api.send("POST", "/tokens", {"link": made["link"]}), "token player")
    assert api.holder(redeemed["token"]).id == made["player"]
    walk_in = api.guest("Walk-in").id
    added = expect(201, organizer.send("POST", f"{path}/entrants", {"player": walk_in}))
    assert (added["token"], added["link"]) == (None, None)
    expect(200, organizer.send("POST", f"{path}/entrants/{walk_in}/withdraw"))

    for _ in range(2):
        draft = expect(201, organizer.send("POST", f"{path}/rounds"), "status")
        assert (draft["number"], draft["repeats"]) == (1, 0)
        assert [having("number players", table)["game"] for table in draft["tables"]] == [None] * 2
    live, paper = expect(200, organizer.send("POST", f"{path}/rounds/1/start"))["tables"]
    ana, ben, *_ = seated = [entrants[player] for player in live["players"]]
    seat = expect(200, ana.send("GET", f"{path}/me"), "rank")
    assert (seat["round"], seat["table"], seat["game"]) == (1, 1, live["game"])
    table = Table(live["game"], {player.name: player for player in seated})
    table.play_round(**{ana.name: "brie", ben.name: "brie"})

    result = {"scores": dict(zip(paper["players"], (9, 5, 3, 1), strict=True)), "reason": "Paper"}
    expect(200, organizer.send("PUT", f"{path}/rounds/1/tables/2/result?dry_run=true", result))
    assert api.get(f"/games/{paper['game']}")["status"] == "playing"
    expect(200, organizer.send("PUT", f"{path}/rounds/1/tables/2/result", result))
    assert api.get(f"/games/{paper['game']}")["status"] == "finished"

    best, second, *_ = listed(api, f"{path}/standings", "rank player points")
    assert (best["player"]["id"], best["points"]) == (paper["players"][0], 1)
    assert second["points"] == pytest.approx(5 / 6, abs=1e-3)
    assert best["player"]["name"] in api.send("GET", f"{path}/standings.csv").text
    assert (
        len(listed(api, "/leaderboards/double_ditto", "rank player rating games wins points")) == 8
    )
    feed = listed(organizer, f"/leagues/{league}/feed?after=0", "position type at data")
    assert [entry["type"] for entry in feed].count("game_finished") == 2
    assert expect(201, organizer.send("POST", f"{path}/rounds"))["number"] == 2


def test_a_links_token_lists_only_the_games_that_it_reaches(api):
    def games_of(token):
        return [game["id"] for game in token.all("/me/games")]

    home = Club(api).tournament(4)
    [first] = home.play()["tables"]
    [second] = home.start()["tables"]
    away = Club(api, "Other Club").tournament(3)
    away.post("/entrants", {"player": home["Di"].id})
    away.start()
    link = home.organizer.post(f"/games/{second['game']}/players/{home['Di'].id}/link")["link"]
    seat = api.holder(api.post("/tokens", {"link": link})["token"])

    assert games_of(home["Di"]) == [second["game"], first["game"]]
    assert games_of(seat) == [second["game"]]


@pytest.mark.parametrize(
    ("path", "body"),
    [("/players", {}), ("/leagues", {}), ("/decks", {"kind": "double_ditto"})],
)
def test_a_name_is_at_most_40_characters(api, path, body):
    admin = api.staff("admin")
    expect(201, admin.send("POST", path, {"name": "é" * 40, **body}))
    problem = expect(400, admin.send("POST", path, {"name": "é" * 41, **body}))
    assert problem["errors"][0]["field"] == "name"
