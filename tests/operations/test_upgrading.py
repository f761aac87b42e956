"""What each release left behind when it was killed in mid-round opens, and plays on."""

import json
import tarfile

import pytest

from tests.operations.old_night import FOLDER
from tests.support.client import Client
from tests.support.room import Room
from tests.support.services import eventually
from tests.support.site import Site
from tests.support.table import Table

pytestmark = [
    pytest.mark.slow,
    pytest.mark.parametrize("night", sorted(FOLDER.iterdir()), ids=lambda folder: folder.name),
]


@pytest.mark.sqlite
def test_its_data_folder(own_site, night, tmp_path):
    with tarfile.open(night / "data.tar.xz") as archive:
        archive.extractall(own_site.folder, filter="data")
    record = json.loads((night / "night.json").read_text())
    play_on(own_site.start(), record)
    if calendar := record.get("calendar"):
        assert own_site.api.send("GET", calendar).status_code == 200
        own_site.run("backup", file := tmp_path / "upgraded.jsonl.gz")
        with Site(tmp_path / "elsewhere") as elsewhere:
            elsewhere.run("restore", file)
            assert elsewhere.serve().api.send("GET", calendar).status_code == 200
            assert elsewhere.api.send("GET", calendar[:-4]).status_code == 404


def test_its_backup(own_site, night):
    own_site.run("restore", night / "backup.jsonl.gz")
    play_on(own_site.start(), json.loads((night / "night.json").read_text()))


def play_on(site, record):
    def players(kept):
        return {seat[2]: Client(site.api.http, *seat) for seat in kept["seats"]}

    if kept := record.get("room"):
        finish_card(Room(kept["id"], Client(site.api.http, kept["host"]), players(kept)))
    writing, voting, seated = (Table(t["id"], players(t)) for t in record["tables"].values())
    assert finish_round(writing) == {"ana": 1, "ben": 1, "cy": 0}
    assert writing.play_round(ana="tea, jam", cy="jam, tea") == {"ana": 3, "ben": 0, "cy": 3}
    assert writing.game()["status"] == "finished"

    assert finish_round(voting)["cy"] == 1
    assert finish_round(seated) == {"Ana": 3, "Ben": 3, "Cy": 1, "Di": 0}
    organizer = Client(site.api.http, record["organizer"])

    def leaders():
        lines = organizer.all(f"{record['tournament']}/standings")
        return sorted(line["player"]["name"] for line in lines if line["rank"] == 1)

    eventually(lambda: leaders() == ["Ana", "Ben"])
    site.run("verify")


def finish_card(room):
    """Ana has handed in, Ben has a draft, and Cy still has the time to write."""
    assert room.round()["phase"] == "writing"
    assert [room.round(name)["sheet"]["final"] for name in ("ana", "ben")] == [True, False]
    room.write(cy="edam").host.post(room.round_path("reveal"))
    eventually(lambda: room.round()["phase"] == "review")
    written = [[answer["text"] for answer in room.round(name)["answers"]] for name in room.players]
    assert written == [["brie"], ["Brie"], ["edam"]]
    assert room.close().scores() == {"ana": 1, "ben": 1, "cy": 0}


def finish_round(table):
    """The clocks have run out since, unless the release knew to give the time back."""

    def first():
        return next(iter(table.players.values())).get(table.round_path(number=1))

    def settled():
        round = first()
        for name in map(table.name_of, round["waiting_for"]):
            if round["phase"] == "writing":
                kept = [answer["text"] for answer in table.round(name)["answers"]]
                table[name].send(
                    "PUT", table.round_path("answers"), {"answers": kept, "final": True}
                )
            for challenge in round["challenges"]:
                vote = table.round_path(f"challenges/{challenge['id']}/vote", 1)
                table[name].send("PUT", vote, {"accept": True})
            table[name].send("POST", table.round_path("ready", 1))
        return round["phase"] == "closed"

    eventually(settled)
    return table.by_name(first()["points"])
