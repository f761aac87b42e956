import pytest

from eventlog import verification
from tests.contract.reference import document
from tests.support.client import Client
from tests.support.decks import Curated, prompts
from tests.support.room import Room
from tests.tournaments.club import Club

ONE_CARD = {"format": "room", "settings": {"rounds": 1}}


@pytest.fixture
def club(api, clock):
    return Club(api)


def opened(event, number=1, host=None):
    host = host or event.organizer
    return Room(host.post(f"{event.path}/rounds/{number}/start")["room"], host, dict(event.players))


def test_a_room_and_then_a_cut_to_one_table(club, project):
    event = club.tournament(8, rounds=1, cut={"size": 4, "advance": 2}, **ONE_CARD)
    opened(event).play(Eve="brie, feta", Flo="brie, feta", Gus="brie", Hal="feta")
    project()
    assert list(event.column("rank").values()) == [1, 1, 3, 3, 5, 5, 5, 5]
    assert event.seating(event.start()) == [["Eve", "Flo", "Gus", "Hal"]]
    event.result(2, 1, {"Hal": 4, "Gus": 3, "Flo": 2, "Eve": 1})
    event.post("/finish")
    project()
    assert list(event.column("rank"))[:2] == ["Hal", "Gus"]
    assert (club.rated_games()["Hal"], club.rated_games()["Ana"]) == (2, 1)
    assert verification.faults() == []


def test_an_entrants_seat_says_that_its_game_is_a_room(club):
    event = club.tournament(4, **ONE_CARD)
    room = opened(event)
    seat = event["Ana"].get(f"{event.path}/me")
    assert seat["game"] == seat["room"] == room.id
    fields = document()["components"]["schemas"]["EntrantSeat"]["properties"]
    assert "room" in fields["game"]["description"]
    assert {"type": "string", "format": "uuid"} in fields["room"]["anyOf"]


def test_a_ruling_after_the_finish_reaches_the_standings_and_a_void_takes_all_back(club, project):
    event = club.tournament(4, **ONE_CARD)
    room = opened(event).play(Cy="zork", Di="quux")
    room.rule(1, a="zork", b="quux", same=True, reason="Looked it up")
    project()
    assert event.column("rank") == {"Cy": 1, "Di": 1, "Ana": 3, "Ben": 3}
    assert any("zork" in line for line in event.history())
    event.void(1)
    project()
    assert (set(event.column("points").values()), club.rated_games()) == ({0}, {})


def test_a_latecomer_plays_the_card_in_hand(club):
    event = club.tournament(4, **ONE_CARD)
    room = opened(event).draw()
    event.enter("Eve")
    assert event["Eve"].get(room.path)["me"]["active"]


def test_its_rulings_are_precedents_and_its_cards_have_statistics(api, club, project, monkeypatch):
    monkeypatch.setattr("games.dealer.Random.shuffle", lambda self, hands: None)
    deck = Curated(api.staff("curator")).publish(prompts(20))
    first, second = (club.tournament(4, deck=deck.id, **ONE_CARD) for _ in range(2))
    room = opened(first).draw().write(Ana="zork", Ben="quux", Cy=[], Di=[])
    room.rule(a="zork", b="quux", same=True).close()
    project()
    assert opened(second).play(Ana="zork", Ben="quux").scores()["Ana"] == 1
    assert deck.curator.all(f"{deck.path}/statistics")


def test_a_bot_runs_the_night_with_a_key(api, club):
    made = club.organizer.post(f"{club.path}/keys", {"name": "Bot", "scopes": ["tournaments"]})
    bot, event = Client(api.http, made["key"]), club.tournament(4, rounds=1, **ONE_CARD)
    opened(event, host=bot).play(Ana="brie", Ben="brie")
    assert bot.post(f"{event.path}/finish")["status"] == "finished"
    assert bot.refusal("POST", f"{club.path}/keys", {"name": "More", "scopes": ["feed"]})[0] == 401
    assert bot.refusal("POST", f"{Club(api, 'Rivals').tournament(0).path}/cancel")[0] == 403


def test_two_who_keep_matching_where_nobody_else_does_are_listed(club):
    event = club.tournament(12, format="room", settings={"rounds": 4})
    room = opened(event)
    for secret in ("zork, quux", "frob, plugh", "xyzzy, thud", "corge, grault"):
        room.play(**dict.fromkeys(event.players, "cat, dog") | {"Ana": secret, "Ben": secret})
    for path in (room.path, event.path):
        assert "Ana" in str(club.organizer.get(f"{path}/unusual-matches"))


def test_a_paused_room_waits_for_next_week(club, clock):
    room = opened(club.tournament(4, rounds=1, **ONE_CARD))
    room.host.post(f"{room.path}/start")
    room.host.post(f"{room.path}/pause")
    clock.advance(7 * 86_400)
    assert room.host.post(f"{room.path}/resume")["status"] == "playing"
