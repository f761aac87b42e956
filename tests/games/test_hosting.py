"""What a host can choose, and what a table can do without one."""

import pytest

from tests.support.client import Client
from tests.support.table import Table, double_ditto, scattergories

PLAYERS = "ana", "ben", "cy"


def with_cards(api, kind, cards, **settings):
    host, *others = people = api.guests(*PLAYERS)
    game = host.post("/games", {"kind": kind, "cards": cards, "settings": settings})
    for other in others:
        other.post("/games/join", {"code": game["code"]})
    return Table(game["id"], {person.name: person for person in people})


def test_a_hosts_own_cards_make_an_unranked_game(api, clock):
    table = with_cards(api, "double_ditto", ["Pets", "Pies"], rounds=2).start().draw()
    assert table.round()["prompts"][0] in ("Pets", "Pies")
    assert not table.game()["ranked"]


def test_a_short_list_with_the_ten_second_rule(api, clock):
    rules = {"letters": "P", "ten_second_rule": True}
    table = with_cards(api, "scattergories", ["Pets", "Pies", "Places"], **rules).start().draw()
    table.write(ana="pig, pork")
    clock.advance(30)
    table.write(ben="pony, plum, Peru")
    clock.advance(9)
    assert table.round()["phase"] == "writing"
    clock.advance(3)
    assert table.round()["phase"] == "review"


def test_settings_change_only_in_the_lobby(api):
    table = Table.gather(api, "double_ditto", PLAYERS)
    assert table["ana"].put(f"{table.path}/settings", {"rounds": 4})["rounds_total"] == 4
    assert table.start()["ana"].refusal("PUT", f"{table.path}/settings", {"rounds": 5})[0] == 409


def test_the_family_filter_masks_an_answer_for_all_but_its_writer(api, clock):
    table = double_ditto(api, *PLAYERS, family_filter=True).draw()
    table.write(ana="sh1t, cocktail", ben="Dickens", cy=[])
    assert [a["text"] for a in table.round("ben")["answers"]] == ["***", "cocktail", "Dickens"]
    assert "sh1t" not in str(table.events("ben"))
    assert "sh1t" in str(table.round("ana"))


@pytest.mark.parametrize("host_is_there", [False, True])
def test_the_table_can_take_over_from_a_silent_host(api, clock, host_is_there):
    table = double_ditto(api, *PLAYERS).do("ana", "pause").do("ben", "takeover")
    if host_is_there:
        table["ana"].delete(f"{table.path}/takeover")
    clock.advance(31)
    assert table.name_of(table.game()["host"]) == ("ana" if host_is_there else "ben")


def test_a_player_can_have_only_so_many_games_running(api, settings):
    settings.MAX_RUNNING_GAMES, ana = 2, api.guest()
    paths = [f"/games/{ana.post('/games', {'kind': 'double_ditto'})['id']}" for _ in range(3)]
    for path in paths:
        ana.post(f"{path}/bots", {"count": 3})
    assert [ana.send("POST", f"{path}/start").status_code for path in paths] == [200, 200, 409]


def test_bots_stop_when_nobody_is_playing_with_them(api, clock):
    table = Table.gather(api, "double_ditto", ["ana"], rounds=30).do("ana", "bots", {"count": 3})
    table.start()
    for _ in range(15):
        clock.advance(200)
    assert table.game()["status"] == "abandoned"


def test_a_doubt_is_shown_in_time_to_fix_it_and_falls_on_a_tied_vote(api, clock):
    table = scattergories(api, "ana", "ben", letters="N").draw().write(ana="Nxq, nut", final=False)
    assert "not_a_word" in str(table.round("ana")["answers"])
    table.write(ana="Nxq, nut", ben=[])
    assert table.answer("ana:Nxq")["doubt"] == "not_a_word"
    for answer in ("ana:Nxq", "ana:nut"):
        table.vote(table.challenge("ben", answer=answer), ana=True, ben=False)
    assert table.close_round() == {"ana": 1, "ben": 0}


def test_a_seat_link_comes_back_to_its_seat_and_follows_into_an_unranked_rematch(api, clock):
    table = double_ditto(api, *PLAYERS, "di", rounds=1)
    link = table["ana"].post(f"{table.path}/players/{table['ben'].id}/link")["link"]
    phone = Client(api.http, api.post("/tokens", {"link": link})["token"])
    phone.post(f"{table.path}/leave")
    assert len(phone.post("/games/join", {"code": table.game()["code"]})["players"]) == 4
    table.play_round(ana="brie, feta", cy="brie", di="feta")
    rematch = table["ana"].post(f"{table.path}/rematch")
    assert not phone.post("/games/join", {"code": rematch["code"]})["ranked"]
