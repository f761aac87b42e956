"""Makes the backup that later releases must be able to open, and a record of what it holds.

    uv run python -m tests.operations.old_backup

Run it once for each release that adds a migration. The earlier files stay as they are.
"""

import json
import tempfile
from importlib.metadata import version
from pathlib import Path

from tests.support.client import Client
from tests.support.room import Room
from tests.support.services import eventually
from tests.support.site import Site
from tests.support.table import Table, double_ditto, scattergories
from tests.teams.test_teams import Team
from tests.tournaments.club import Club

FOLDER = Path(__file__).parent / "backups"


def play_a_season(api):
    """Returns an admin, and the paths whose replies tell what was played."""
    admin, club = api.staff("admin", "Operator"), Club(api)
    deck = admin.post("/decks", {"name": "Pub night", "kind": "double_ditto"})["id"]
    cards = "\n".join(f"Prompt {number}" for number in range(1, 31)).encode()
    admin.post(f"/decks/{deck}/import", files={"file": ("cards.txt", cards)})
    admin.post(f"/decks/{deck}/publish")

    leaver, *guests = api.guests("Zed", "Zoë", "李雷")
    ditto = double_ditto(api, admin, leaver, *guests, deck=deck, rounds=1).draw()
    ditto.write(Operator="brie, feta", Zed="brie, edam", Zoë="brie, feta", 李雷="gouda")
    vote = ditto.challenge("Zoë", ditto=ditto.ditto("Zed", "Zed:edam", "李雷:gouda"))
    for name in map(ditto.name_of, ditto.round()["waiting_for"]):
        if ditto.round()["challenges"][0]["result"] is None:
            ditto.vote(vote, **{name: False})
    assert ditto.round()["challenges"][0]["result"], "the vote was never settled"
    ditto.close_round()
    leaver.delete("/me")
    lists = scattergories(api, admin, *guests, rounds=1, letters="B")
    lists.play_round(Operator="bread, bus", Zoë="bread, bell", 李雷="bread")
    paused = Table.gather(api, "double_ditto", [admin, *guests, "Cy"]).start().draw()
    paused.write(final=False, Operator="a draft").do("Operator", "pause")

    season = club.organizer.post(f"{club.path}/seasons", {"name": "Spring"})["id"]
    event = club.tournament(8, season=season)
    first = event.play()
    event.play()
    seated = event.names(first["tables"][0]["players"])
    event.result(1, 1, dict(zip(seated, (1, 7, 7, 3), strict=True)), reason="Miscounted")
    event.post("/finish")
    rooms = club.tournament(0, format="room", rounds=1, settings={"rounds": 1}, season=season)
    rooms.enter("Anna", "Ben", "Cy", "Di")
    room = Room(rooms.post("/rounds/1/start")["room"], club.organizer, rooms.players).draw()
    room.write(Anna="zork, brie", Ben="quux", Cy="brie", Di=[])
    room.rule(a="zork", b="quux", same=True, reason="Looked it up").close()
    rooms.post("/finish")
    merge = {"into": event["Ana"].id, "reason": "A typo"}
    club.organizer.post(f"{club.path}/members/{rooms['Anna'].id}/merge", merge)
    club.organizer.patch(f"{club.path}/members/{event['Di'].id}", {"name_hidden": True})
    club.organizer.patch(club.path, {"private": True, "time_zone": "Europe/Oslo"})

    club.organizer.post(f"{club.path}/keys", {"name": "Website"})
    hook = club.organizer.post(f"{club.path}/webhooks", {"url": "https://club.test/hook"})["id"]
    # So that no restored copy ever sends anything.
    club.organizer.patch(f"{club.path}/webhooks/{hook}", {"active": False})

    eventually(lambda: admin.get(f"{club.path}/precedents")["results"])  # a projection

    return admin, [
        *play_a_pub_night(api),
        *(f"{table.path}/events" for table in (ditto, lists)),
        *(f"{table.path}/rounds/1" for table in (ditto, lists)),
        *(f"{club.path}/{part}" for part in ("feed", "keys", "webhooks", "audit", "precedents")),
        *(f"{room.path}/{part}" for part in ("standings", "rounds/1/groups", "events")),
        *(f"/leaderboards/{kind}" for kind in ("double_ditto", "scattergories")),
        *(f"{event.path}/standings", f"/seasons/{season}/standings", f"/decks/{deck}/cards"),
    ]


def play_a_pub_night(api):
    """A team, a joker, a jury, a paper score and a penalty."""
    club = Club(api, "The Lexicon Arms")
    bears, settings = Team(club, "Bears", "Ana"), {"rounds": 1, "letters": "B"}
    programme = [{"kind": "scattergories", "settings": settings, "multiplier": 2}]
    terms = {"format": "room", "rounds": 1, "ranking": "score", "jokers": True}
    night = club.tournament(0, programme=programme, **terms)
    night.enter("Ben", "Cy", "Di", "Ed")
    night.post("/entrants", {"player": bears.id})
    bears["Ana"].post(f"{night.path}/rounds/1/joker")
    phones = {"Bears": bears["Ana"]} | {name: night[name] for name in ("Ben", "Cy", "Di")}
    room = Room(night.post("/rounds/1/start")["room"], club.organizer, phones).draw()
    room.write(Bears="badger", Ben="bison", Cy="beaver", Di="blorp")
    room.host.post(room.round_path("reveal"))
    eventually(lambda: room.round()["phase"] == "review")
    room.judge("Bears", "Ben", "Cy", reject=["blorp"]).close()
    night.put(f"/rounds/1/scores/{night['Ed'].id}", {"score": 3})
    night.post("/adjustments", {"player": bears.id, "points": -1, "reason": "A phone"})
    night.post("/finish")
    return f"{night.path}/standings", f"{room.path}/events", f"{club.path}/teams"


def replies(api, token, paths):
    """Without the server's own address, which is never the same twice."""
    reader, address = Client(api.http, token), str(api.http.base_url).rstrip("/")
    read = {path: json.loads(json.dumps(reader.get(path)).replace(address, "")) for path in paths}
    for path, reply in read.items():
        assert reply.get("results", True), f"{path} is empty, and so would prove nothing"
        assert not reply.get("next"), f"{path} has more than this page"
    return read


def losses(reply, recorded, where=""):
    """Where a reply differs from the one recorded. Later releases may only add fields."""
    if isinstance(recorded, dict) and isinstance(reply, dict):
        for key, value in recorded.items():
            yield from losses(reply.get(key, ...), value, f"{where}/{key}")
    elif isinstance(recorded, list) and isinstance(reply, list) and len(reply) == len(recorded):
        for index, pair in enumerate(zip(reply, recorded, strict=True)):
            yield from losses(*pair, f"{where}/{index}")
    elif reply != recorded or isinstance(reply, bool) != isinstance(recorded, bool):
        yield f"{where} was {recorded!r}, and is {reply!r}"


def make():
    FOLDER.mkdir(exist_ok=True)
    name = version("wordnight")
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        admin, paths = play_a_season(site.start().api)
        site.run("rebuild")  # so that no correction of ratings is still under way
        record = {"token": admin.token, "replies": replies(site.api, admin.token, paths)}
        print(site.run("backup", FOLDER / f"{name}.jsonl.gz").stdout, end="")
    (FOLDER / f"{name}.json").write_text(json.dumps(record) + "\n")


if __name__ == "__main__":
    make()
