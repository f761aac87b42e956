"""Two rooms that differ only in a secret look the same on every route, to the host too."""

from datetime import timedelta

import pytest

from rooms.api.urls import ROOM, urlpatterns
from rooms.rules import events, secrecy
from tests.support.room import Room

READABLE = [
    str(route.pattern).replace(ROOM, "").replace("<int:round>", str(number))
    for route in urlpatterns
    if ROOM in str(route.pattern)
    and hasattr(route.callback.view_class, "get")
    and not str(route.pattern).endswith(".xlsx")  # the CSV's rows, zipped with the room's code
    for number in (1, 2)
] + ["/unusual-matches"]


@pytest.fixture
def twins(api, clock, monkeypatch):
    """The host plays too. All others are rivals of ben, whose secrets differ."""
    monkeypatch.setattr("games.dealer.Random.shuffle", lambda self, hands: None)
    monkeypatch.setattr("games.directory.seen_lately", lambda players: {})
    people = api.guests("Host", "ana", "ben")

    def make(**settings):
        return [
            Room.gather(api, *people, host=people[0], rounds=2, **settings).start() for _ in "ab"
        ]

    return make


def all_that_is_shown(api, room):
    code, readers = room.view()["code"], [room.host, room["ana"], room.link(api, "screen")]
    paths = [room.path + path.replace("<uuid:player>", room["ben"].id) for path in READABLE]
    replies = (reader.send("GET", path) for path in paths for reader in readers)
    return [(r.status_code, r.text.replace(room.id, "ID").replace(code, "CODE")) for r in replies]


def test_every_event_says_who_may_see_it():
    assert set(secrecy.SHOWN) == set(events.ALL)


@pytest.mark.parametrize("final", [False, True])
def test_a_sheet_does_not_show_until_the_reveal(api, twins, final):
    one, other = twins()
    one.draw().write(ana="brie").write(ben="brie, feta", final=final)
    other.draw().write(ana="brie").write(ben="violin", final=final)
    assert all_that_is_shown(api, one) == all_that_is_shown(api, other)
    for room in (one, other):
        room.write(
            Host=[], **({} if final else {"ben": [a["text"] for a in room.round("ben")["answers"]]})
        )
    assert all_that_is_shown(api, one) != all_that_is_shown(api, other)


def test_at_own_pace_nothing_shows_until_the_room_closes(api, twins, clock):
    one, other = twins(pace="own", closes_at=(clock.time + timedelta(days=1)).isoformat())
    for room, first, second in ((one, "brie, feta", "moon"), (other, "violin", [])):
        room.take(1, ana="brie", Host="feta", ben=first).take(2, ben=second)
    assert all_that_is_shown(api, one) == all_that_is_shown(api, other)
    assert one.round("ben")["prompts"][0] not in str(all_that_is_shown(api, one))


def test_a_card_does_not_show_until_it_is_drawn(api, twins):
    room, _ = twins()
    before = str(all_that_is_shown(api, room.play()))
    assert room.draw().round()["prompts"][0] not in before


def test_a_ballot_does_not_show(api, twins):
    rooms = twins()
    for room, accept in zip(rooms, (True, False), strict=True):
        room.draw().write(Host=[], ana="zork", ben="quux")
        [vote] = room.host.post(room.round_path("votes"), {"a": "zork", "b": "quux"})["round"][
            "votes"
        ]
        room["ben"].put(room.round_path(f"votes/{vote['id']}"), {"accept": accept})
    assert all_that_is_shown(api, rooms[0]) == all_that_is_shown(api, rooms[1])
