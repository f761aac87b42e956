"""Killing the server while a room writes, is revealed and is judged."""

import time
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import httpx

from tests.support.room import Room
from tests.support.services import eventually

PLAYERS = [f"Player {n}" for n in range(30)]
# How many sheets are on their way, and for how long: while writing, and around a reveal's steps.
KILLS = (20, 0.02), (1, 0), (1, 0.005), (1, 0.02), (1, 0.06)


def test_no_acknowledged_sheet_is_lost_and_each_card_is_revealed_once(own_site):
    [server] = own_site.start().servers
    room = Room.gather(server.api, *PLAYERS, rounds=len(KILLS), write_seconds=600).start()

    for number, (in_flight, delay) in enumerate(KILLS, 1):
        sheets = {name: [f"card {number} sheet {n}", "brie"] for n, name in enumerate(PLAYERS)}
        keys = {name: {"Idempotency-Key": str(uuid4())} for name in PLAYERS}
        path = room.draw().round_path("answers")

        def is_acknowledged(name, sheets=sheets, keys=keys, path=path):
            try:
                room[name].put(path, {"answers": sheets[name], "final": True}, headers=keys[name])
            except httpx.TransportError:
                return False
            return True

        assert all(map(is_acknowledged, PLAYERS[in_flight:]))
        with ThreadPoolExecutor(4) as phones:
            replies = phones.map(is_acknowledged, PLAYERS[:in_flight])
            time.sleep(delay)
            server.kill()
            unheard = [name for name, ok in zip(PLAYERS, replies, strict=False) if not ok]
        server.start()

        for name in set(PLAYERS) - set(unheard):
            assert (room.round(name)["sheet"] or {}).get("final"), "an acknowledged sheet was lost"
        assert all(map(is_acknowledged, unheard))  # each phone tries again, and nobody else helps
        eventually(lambda: room.round()["phase"] == "review", seconds=60)
        for name in PLAYERS:
            seen = room.round(name)
            assert [answer["text"] for answer in seen["answers"]] == sheets[name]
            assert (seen["sheet"]["revision"], seen["points"], seen["handed_in"]) == (1, 1, 30)
        room.close()

    events = room.host.all(f"{room.path}/events")
    for step in ("sheets_sealed", "answers_revealed", "round_closed"):
        assert [e["data"]["round"] for e in events if e["type"] == step] == [1, 2, 3, 4, 5]
    assert (room.view()["status"], room.scores()) == ("finished", dict.fromkeys(PLAYERS, 5))
    own_site.run("verify")


def test_no_acknowledged_verdict_is_lost_to_a_crash_or_to_the_close(own_site):
    [server] = own_site.start().servers
    terms = {"kind": "scattergories", "letters": "T", "rounds": 1, "write_seconds": 600}
    room = Room.gather(server.api, *PLAYERS, **terms).start().draw()
    room.write(**{name: [f"T{n} {slot}" for slot in range(12)] for n, name in enumerate(PLAYERS)})
    eventually(lambda: room.round()["phase"] == "review", seconds=60)
    hands, path = {name: room.hand(name) for name in PLAYERS}, room.round_path("verdicts")

    def is_acknowledged(name):
        verdicts = [{"id": question["id"], "accept": True} for question in hands[name]]
        return room[name].send("POST", path, {"verdicts": verdicts}).is_success

    assert all(map(is_acknowledged, PLAYERS[:5]))
    server.kill()
    server.start()
    eventually(lambda: room.round()["jury"]["jurors"] == 5, seconds=60)

    with ThreadPoolExecutor(4) as phones:
        replies = phones.map(is_acknowledged, PLAYERS[5:])
        room.close()
        assert 5 + sum(replies) == room.round()["jury"]["jurors"]
    own_site.run("verify")
