"""Killing the server while a room writes, and while it is being revealed."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx

from tests.support.room import Room
from tests.support.services import eventually

PLAYERS = [f"Player {n}" for n in range(30)]
DELAYS = 0, 0.005, 0.02, 0.06  # from the last sheet to the kill: around the reveal's three steps


def test_no_acknowledged_sheet_is_lost_and_each_card_is_revealed_once(own_site):
    [server] = own_site.start().servers
    room = Room.gather(server.api, *PLAYERS, rounds=len(DELAYS), write_seconds=600).start()
    *early, last = PLAYERS

    for number, delay in enumerate(DELAYS, 1):
        sheets = {name: [f"answer {n % 7}", "brie"] for n, name in enumerate(PLAYERS)}
        room.draw().write(**{name: sheets[name] for name in early})
        with ThreadPoolExecutor(1) as phone:
            sending = phone.submit(room.write, number=number, **{last: sheets[last]})
            time.sleep(delay)
            server.kill()
            with suppress(httpx.TransportError):
                sending.result()
        server.start()
        if not (room.round(last)["sheet"] or {}).get("final"):
            assert sending.exception(), "an acknowledged sheet was lost"
            room.write(**{last: sheets[last]})
        if (round := room.round())["phase"] == "writing" and not round["judging"]:
            # The sheet was stored, but nobody saw that it was the last. The buzzer would end it.
            room.host.post(room.round_path("reveal"))

        eventually(lambda: room.round()["phase"] == "review", seconds=60)
        assert {n: [a["text"] for a in room.round(n)["answers"]] for n in PLAYERS} == sheets
        room.close()

    happened = [event["type"] for event in room.host.all(f"{room.path}/events")]
    assert happened.count("answers_revealed") == happened.count("round_closed") == len(DELAYS)
    own_site.run("verify")
