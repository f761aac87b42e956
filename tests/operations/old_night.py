"""Makes a data folder and a backup of a server that was killed with games in mid-round.

    uv run python -m tests.operations.old_night

Run it once for each release, on the commit that is released. The earlier files stay as they are.
"""

import json
import tarfile
import tempfile
from importlib.metadata import version
from pathlib import Path

from tests.support.room import Room
from tests.support.site import Site
from tests.support.table import double_ditto, scattergories
from tests.tournaments.club import Club

FOLDER = Path(__file__).parent / "nights"
SLOW = {"rounds": 2, "draw_seconds": 600, "write_seconds": 60, "review_seconds": 600}


def begin_a_night(api):
    """Returns what is needed to play on."""
    writing = double_ditto(api, "ana", "ben", "cy", **SLOW).draw()
    writing.write(ana="brie, feta").write(final=False, ben="Brie, edam")

    voting = scattergories(api, "ana", "ben", "cy", letters="B", **SLOW | {"rounds": 1}).draw()
    voting.write(ana="bread, bus", ben="bread, bell", cy="bean")
    voting.challenge("ana", answer="ben:bell")

    club = Club(api)
    event = club.tournament(4, rounds=1, settings=SLOW | {"rounds": 1})
    event.start()
    seated = event.table(1, 1).draw().write(Ana="tea, jam", Ben="jam, tea", Cy="jam")

    room = Room.gather(api, "ana", "ben", "cy", rounds=1, write_seconds=60).start().draw()
    room.write(ana="brie").write(ben="Brie", final=False)

    event.organizer.patch(club.path, {"private": True})

    tables = {"writing": writing, "voting": voting, "seated": seated}
    return {
        "tournament": event.path,
        "organizer": event.organizer.token,
        "room": {"id": room.id, "host": room.host.token, "seats": seats_at(room)},
        "calendar": event.organizer.get(club.path)["calendar"].partition("/api/v1")[2],
        "tables": {name: {"id": t.id, "seats": seats_at(t)} for name, t in tables.items()},
    }


def seats_at(table):
    return [[player.token, player.id, player.name] for player in table.players.values()]


def make():
    kept = FOLDER / version("wordnight")
    kept.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        record = begin_a_night(site.start().api)
        site.run("backup", kept / "backup.jsonl.gz")
        site.servers[0].kill()
        with tarfile.open(kept / "data.tar.xz", "w:xz") as archive:
            for file in (site.folder / "data").iterdir():
                archive.add(file, f"data/{file.name}")
    (kept / "night.json").write_text(json.dumps(record, indent=1) + "\n")


if __name__ == "__main__":
    make()
