"""What the routes add to a real table: other phones, rematches, history and bots."""

import pytest

from tests.support.client import Client
from tests.support.decks import Curated, prompts
from tests.support.table import Table, double_ditto, scattergories


def texts(round):
    return [answer["text"] for answer in round["answers"]]


def seat_link(table, name):
    return table["ana"].post(f"{table.path}/players/{table[name].id}/link")["link"]


def redeem(api, link):
    return Client(api.http, api.post("/tokens", {"link": link})["token"])


def test_a_player_who_comes_back_has_the_same_seat_and_sheet(api, clock):
    table = double_ditto(api, "ana", "ben", "cy").draw().write(ben="brie, feta", final=False)
    before = table.game("ben")
    back = table["ben"].post("/games/join", {"code": f" {before['code'].lower()} "})
    assert back == before
    assert texts(back["round"]) == ["brie", "feta"]


def test_a_dead_phones_seat_is_taken_up_through_a_link_that_works_once(api, clock):
    table = double_ditto(api, "ana", "ben", "cy").draw().write(ben="brie", final=False)
    link = seat_link(table, "ben")
    told = table.events("cy")[-1]
    assert (told["type"], told["data"]) == ("seat_link_issued", {"player": table["ben"].id})

    borrowed = redeem(api, link)
    assert texts(borrowed.get(table.path)["round"]) == ["brie"]
    borrowed.put(table.round_path("answers"), {"answers": ["feta"], "final": True})
    assert table.round()["submitted"] == [table["ben"].id]
    assert api.refusal("POST", "/tokens", {"link": link})[0] == 401


def test_a_seat_link_is_good_for_that_game_only(api):
    table = double_ditto(api, "ana", "ben", "cy")
    other = Table.gather(api, "scattergories", [table["ben"]])
    borrowed = redeem(api, seat_link(table, "ben"))
    assert borrowed.refusal("GET", other.path) == (404, "not_found")
    assert borrowed.refusal("POST", f"{other.path}/abandon") == (404, "not_found")
    assert [game["id"] for game in borrowed.all("/me/games")] == [table.id]
    for request in [
        ("POST", "/games/join", {"code": other.game()["code"]}),
        ("POST", "/games", {"kind": "double_ditto"}),
        ("PATCH", "/me", {"name": "Someone else"}),
    ]:
        assert borrowed.refusal(*request) == (403, "confined_token")


def test_only_the_host_issues_a_seat_link_and_only_to_a_seat(api):
    table, stranger = double_ditto(api, "ana", "ben", "cy"), api.guest("eve")
    path = f"{table.path}/players/{{}}/link".format
    assert table["ben"].refusal("POST", path(table["cy"].id)) == (403, "not_host")
    assert table["ana"].refusal("POST", path(stranger.id)) == (404, "not_found")


def test_the_host_hands_over_pauses_removes_and_abandons(api, clock):
    table = double_ditto(api, "ana", "ben", "cy", "di").draw()
    table.do("ana", "host", {"player": table["ben"].id}).do("ben", "pause")
    clock.advance(600)
    table.do("ben", f"players/{table['di'].id}/remove").do("cy", "leave").do("ben", "resume")
    assert table.column("active") == {"ana": True, "ben": True, "cy": False, "di": False}
    assert (table.round()["phase"], table.game()["ranked"]) == ("writing", False)
    assert table.do("ben", "abandon").game()["status"] == "abandoned"


def test_whoever_leaves_the_lobby_no_longer_has_the_game(api):
    table = Table.gather(api, "scattergories", ["ana", "ben"]).do("ben", "leave")
    assert table["ben"].refusal("GET", table.path) == (404, "not_found")
    assert table["ben"].all("/me/games") == []


def test_an_idle_lobby_ends_by_itself(api, clock):
    table = Table.gather(api, "scattergories", ["ana"])
    clock.advance(24 * 60 * 60)
    assert table.game()["abandoned_because"] == "idle"


def test_a_rematch_has_the_same_settings_and_is_announced_to_the_old_table(api):
    table = double_ditto(api, "ana", "ben", "cy", rounds=1, write_seconds=40)
    table.do("ana", f"players/{table['cy'].id}/remove").play_round(ana="brie")
    assert table["ben"].refusal("POST", f"{table.path}/rematch") == (403, "not_host")

    new = table["ana"].post(f"{table.path}/rematch")
    old = table.game("ben")
    assert (new["status"], new["settings"], new["ranked"]) == ("lobby", old["settings"], True)
    assert table["ben"].post("/games/join", {"code": old["rematch"]["code"]})["id"] == new["id"]
    assert table["ana"].post(f"{table.path}/rematch")["id"] == new["id"]


def test_my_games_are_listed_newest_first(api, clock):
    first = scattergories(api, "ana", "ben", letters="P")
    first.play_round(ana="pear, plum")
    ana = first["ana"]
    clock.advance(1)
    second = Table.gather(api, "double_ditto", [ana])
    Table.gather(api, "double_ditto", [first["ben"]])

    assert [game["id"] for game in ana.all("/me/games", limit=1)] == [second.id, first.id]
    [won] = ana.all("/me/games", status="finished")
    assert (won["winners"], won["score"]) == ([ana.id], 2)


def test_the_game_can_be_read_as_it_stood_at_any_version(api, clock):
    table = double_ditto(api, "ana", "ben", "cy", rounds=2)
    stood = [table.game(), table.draw().game(), table.write(ana="brie").game()]
    stood.append(table.write(ben="feta", cy="edam").game())
    vote = table.challenge("cy", table.ditto("ana", "ana:brie", "ben:feta"))
    stood.append(table.vote(vote, ana=True).game())
    table.vote(vote, ben=False, cy=False).close_round()
    table.play_round(ana="tea", ben="tea")
    stood.append(table.game())

    last = stood[-1]["version"]
    history = {n: table["ana"].get(table.path, version=n) for n in range(1, last + 1)}
    assert [history[game["version"]] for game in stood] == stood
    assert table["ana"].refusal("GET", f"{table.path}?version={last + 1}") == (404, "not_found")


# Decks


def cards_drawn(table):
    while table.game()["status"] == "playing":
        table.play_round(ana="brie")
    drawn = (event for event in table.events() if event["type"] == "card_drawn")
    return sorted(event["data"]["cards"][0]["text"] for event in drawn)


def test_six_players_with_twenty_cards_are_told_the_shortfall_at_the_start(api):
    deck = Curated(api.staff("curator")).publish(prompts(20))
    table = Table.gather(api, "double_ditto", ["ana", *"bcdef"], deck=deck.id)
    response = table["ana"].send("POST", f"{table.path}/start")
    assert (response.status_code, response.json()["code"]) == (409, "not_enough_cards")
    assert response.json()["detail"] == "This needs 24 cards and there are 20: 4 short."
    assert table.game()["status"] == "lobby"


def test_several_decks_are_played_together_and_a_card_in_both_comes_once(api):
    curator, players = api.staff("curator"), api.guests("ana", "ben", "cy")
    cards = prompts(13)
    decks = [
        Curated(curator, name=n).publish(c).id for n, c in [("A", cards[1:]), ("B", cards[:-1])]
    ]
    body = {"kind": "double_ditto", "decks": decks, "settings": {"rounds": 13}}
    game = players[0].post("/games", body)
    for player in players[1:]:
        player.post("/games/join", {"code": game["code"]})
    assert cards_drawn(Table(game["id"], {p.name: p for p in players}).start()) == sorted(cards)


def test_cards_that_the_players_have_not_seen_come_first(api):
    deck = Curated(api.staff("curator")).publish(prompts(12)).id
    ana = api.guest("ana")
    games = (double_ditto(api, ana, "ben", "cy", deck=deck, rounds=4) for _ in range(3))
    assert sorted(card for table in games for card in cards_drawn(table)) == sorted(prompts(12))


def test_a_deck_for_the_other_game_is_refused_before_anyone_joins(api):
    deck = Curated(api.staff("curator")).publish(prompts(12)).id
    body = {"kind": "scattergories", "deck": deck}
    assert api.guest().refusal("POST", "/games", body) == (400, "invalid")


# Bots


@pytest.mark.parametrize("kind", ["double_ditto", "scattergories"])
def test_bots_write_and_mark_ready_so_that_only_the_person_is_waited_for(api, clock, kind):
    table = Table.gather(api, kind, ["ana"]).do("ana", "bots", {"count": 3}).start().draw()
    ana = [table["ana"].id]
    assert [player["bot"] for player in table.game()["players"]] == [False, True, True, True]
    assert table.round()["waiting_for"] == ana
    assert table.write(ana=[]).round()["waiting_for"] == ana


def test_bots_side_with_the_first_person_to_vote(api, clock):
    table = Table.gather(api, "double_ditto", ["ana"]).do("ana", "bots").start().draw()
    mine, theirs = table.write(ana="xyzzy").round()["answers"][:2]
    pair = {"answer": mine["id"], "matches": theirs["id"]}
    ditto = table["ana"].post(table.round_path("dittos"), pair)["round"]["dittos"][-1]["id"]
    [vote] = table.vote(table.challenge("ana", ditto), ana=False).round()["challenges"]
    assert (vote["result"], list(vote["ballots"].values())) == ("overturned", [False] * 4)


def test_bots_are_seated_by_the_host_in_the_lobby_and_all_or_none(api):
    table = Table.gather(api, "scattergories", ["ana", "ben"])
    path = f"{table.path}/bots"
    assert table["ben"].refusal("POST", path) == (403, "not_host")
    assert table["ana"].refusal("POST", path, {"count": 11}) == (409, "game_full")
    assert (len(table.game()["players"]), table.game()["ranked"]) == (2, True)
    assert table.start()["ana"].refusal("POST", path) == (409, "already_started")


def test_bots_refuse_a_deck_that_has_no_example_answers(api):
    deck = Curated(api.staff("curator")).publish(prompts(12)).id
    table = Table.gather(api, "double_ditto", ["ana"], deck=deck)
    assert table["ana"].refusal("POST", f"{table.path}/bots") == (409, "no_examples")
