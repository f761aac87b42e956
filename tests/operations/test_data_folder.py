"""What a laptop's owner gets without asking: privacy, a backup, and one server at a time."""

import os
import sqlite3
import tarfile
import time
from contextlib import closing
from datetime import timedelta

import pytest
from django.core.files import locks
from django.db import connection

from operations.backup import archive, schema, upgrades
from tests.operations.old_night import FOLDER


def unpack(site, release):
    with tarfile.open(FOLDER / release / "data.tar.xz") as old:
        old.extractall(site.folder, filter="data")
    return site.folder / "data"


@pytest.mark.sqlite
@pytest.mark.skipif(os.name != "posix", reason="Windows has no modes")
@pytest.mark.parametrize("release", [None, "1.1.0"])
def test_a_folder_made_beforehand_has_private_files_and_one_server(own_site, release):
    (folder := own_site.folder / "data").mkdir(mode=0o755)
    if release:
        (unpack(own_site, release) / "secret_key").write_text("k" * 64)
        for file in folder.iterdir():
            file.chmod(0o644)
    first = own_site.serve()
    first.api.guest("Ana")
    modes = {file.name: file.stat().st_mode for file in folder.rglob("*")}
    assert {"wordnight.sqlite3", "wordnight.sqlite3-wal", "secret_key"} <= modes.keys()
    assert [name for name, mode in modes.items() if mode & 0o077] == []
    assert ("backups" in modes) == bool(release)

    second = own_site.run("serve", "--port", "0", check=False)
    assert (second.returncode, "Another `wordnight serve`" in second.stderr) == (1, True)
    first.kill()
    assert own_site.serve().api.guest("Ben")


@pytest.mark.sqlite
@pytest.mark.parametrize("command", ["migrate", "rebuild"])
def test_sqlite_is_backed_up_as_it_was_or_else_is_not_migrated(own_site, command):
    folder = unpack(own_site, "1.0.0")
    (folder / "backups").write_text("in the way")
    assert "Nothing was migrated" in own_site.run(command, check=False).stderr
    (folder / "backups").unlink()
    own_site.run(command)
    [file] = (folder / "backups").iterdir()
    old = archive.read_header(FOLDER / "1.0.0" / "backup.jsonl.gz")
    assert archive.read_header(file).migrations == old.migrations
    with closing(sqlite3.connect(folder / "wordnight.sqlite3")) as database:
        assert len(database.execute("SELECT * FROM django_migrations").fetchall()) > len(
            old.migrations
        )


@pytest.mark.sqlite
def test_the_last_few_are_kept_and_trying_again_pushes_none_out(db, tmp_path, monkeypatch):
    monkeypatch.setitem(connection.settings_dict, "NAME", tmp_path / "wordnight.sqlite3")
    monkeypatch.setattr(upgrades, "save", lambda file: file.touch())
    (folder := tmp_path / "backups").mkdir()
    (folder / "mine.jsonl.gz").touch()
    yesterday = time.time() - 86_400
    for applied in (7, 8, 9, 10, 10, 10):
        monkeypatch.setattr(schema, "applied", lambda applied=applied: [None] * applied)
        upgrades.save_before_migrating()
        os.utime(folder / f"before-migration-{applied + 1}.jsonl.gz", (yesterday + applied,) * 2)
    kept = {file.name.split(".")[0].rpartition("-")[2] for file in folder.iterdir()}
    assert kept == {"9", "10", "11", "mine"}

    monkeypatch.setattr(upgrades, "KEPT_FOR", timedelta(hours=1))
    upgrades.forget_old()
    assert [file.name for file in folder.iterdir()] == ["mine.jsonl.gz"]


def test_a_later_releases_data_is_refused_by_every_command(own_site, tmp_path):
    own_site.run("migrate")
    later = (
        "from django.db import connection as c, migrations as m;"
        "m.recorder.MigrationRecorder(c).record_applied('games', '9999_later')"
    )
    own_site.run("shell", "-c", later)
    for command in (
        ["serve", "--port", "0"],
        ["token", "ana"],
        ["backup", tmp_path / "file"],
        ["changepassword", "admin"],
    ):
        refused = own_site.run(*command, check=False)
        assert refused.returncode == 1, command
        assert "later release: this one has no migration games.9999_later" in refused.stderr
        assert "Traceback" not in refused.stderr


def test_an_empty_folder_is_not_found_whole(own_site):
    refused = own_site.run("verify", check=False)
    assert (refused.returncode, "Nothing is stored" in refused.stderr) == (1, True)


@pytest.mark.sqlite
def test_no_command_migrates_under_a_running_server(own_site):
    folder = unpack(own_site, "1.1.0")
    with (folder / "wordnight.sqlite3.lock").open("wb") as held:
        locks.lock(held, locks.LOCK_EX)
        refused = own_site.run("token", "ana", check=False)
    assert "Stop it first" in refused.stderr
    assert not (folder / "backups").exists()
