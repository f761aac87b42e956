import gzip
import json
import os
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection

from accounts.models import Player
from decks.models import Card, Deck, Import
from decks.starter import load_starter_decks
from eventlog import verification
from operations import backup
from operations.backup import BackupError, archive, schema
from tests.integrations.hook import Hook
from tests.operations import old_backup
from tests.scoring.nights import Season
from tests.support.client import Client
from tests.support.mailbox import MailServer
from tests.support.receiver import Receiver
from tests.support.services import eventually
from tests.support.site import Site
from tests.support.table import double_ditto
from tests.teams.test_teams import Team
from tests.tournaments.club import Club


def tables_in(path):
    tables = {}
    for item in archive.read_contents(path):
        if isinstance(item, archive.Table):
            rows = tables[item.name] = []
        else:
            rows.append(item)
    return tables


@pytest.fixture
def saved(committing_db, tmp_path):
    """A backup with one player in it, and a database that is empty again."""
    Player.objects.create(name="Zoë")
    backup.save(path := tmp_path / "saved.jsonl.gz")
    Player.objects.all().delete()
    return path


# With real processes


def keep_playing(api, stop):
    games = 0
    while not (stop.is_set() and games):
        table = double_ditto(api, "ana", "ben", "cy", "di", rounds=1)
        table.play_round(ana="brie, feta", ben="brie", cy="feta")
        games += 1


@pytest.mark.postgres
@pytest.mark.parametrize("direction", ["to PostgreSQL", "to SQLite"])
def test_a_backup_taken_during_play_restores_to_the_other_database(direction, stack, tmp_path):
    databases = (None, stack) if direction == "to PostgreSQL" else (stack, None)
    move_during_play(tmp_path, *databases)


@pytest.mark.sqlite
def test_a_backup_taken_during_play_restores_to_another_laptop(tmp_path):
    move_during_play(tmp_path, None, None)


def meet_weekly(club, smtp):
    bears, season = Team(club, "Bears", "Ana"), Season(club)
    season.change(scheme={"by": "place", "attendance": 1})
    weekly = club.tournament(0, season=season.id, starts_at="2090-01-03T19:00:00Z")
    weekly.put("/repeat", {"every_weeks": 2, "skip": ["2090-01-17"]})
    bears.people["Ana"].put("/me/email", {"address": "ana@example.org"})
    [letter] = eventually(lambda: smtp.received, seconds=60)
    club.api.http.post("/mail/confirm?" + letter.link("/confirm").partition("?")[2])
    return bears, weekly


def move_during_play(folder, old_database, new_database):
    file, again, stop = folder / "league.jsonl.gz", folder / "again.jsonl.gz", threading.Event()
    smtp = MailServer()
    env = {"WORDNIGHT_WEBHOOKS_ALLOW_PRIVATE": "1", "EMAIL_URL": smtp.url}
    with Receiver() as receiver, Site(folder / "new", new_database, **env) as new:
        new.callback(smtp.start().stop)
        with Site(folder / "old", old_database, **env) as old, ThreadPoolExecutor() as players:
            admin, paths = old_backup.play_a_season(old.start().api)
            before = old_backup.replies(old.api, admin.token, paths)
            club = Club(old.api, "Followed")
            hook, event = (
                Hook(club, receiver.url),
                club.tournament(4, settings={"draw_seconds": 600}),
            )
            event.start()
            bears, weekly = meet_weekly(club, smtp)
            eventually(lambda: hook.deliveries(status="delivered"))
            playing = players.submit(keep_playing, old.api, stop)
            try:
                old.run("backup", file)
            finally:
                stop.set()
            playing.result()

        new.run("restore", file, "--live")
        new.run("backup", again)
        copy = tables_in(again)
        assert len(copy["eventlog_restore"]) == 1
        assert copy | {"eventlog_restore": []} == tables_in(file)
        new.run("verify")

        # Old tokens work, new rows find free ids, and only what is new is delivered.
        settled = [path for path in paths if "leaderboards/double_ditto" not in path]
        after = old_backup.replies(new.start().api, admin.token, settled)
        assert after == {path: before[path] for path in settled}
        event.organizer = Client(new.api.http, club.organizer.token)
        event.result(1, 1, dict.fromkeys(event.players, 1))
        eventually(lambda: "game_finished" in receiver.types)
        assert receiver.types == ["round_started", "game_finished"]
        assert Client(new.api.http, bears["Ana"].token).get("/me")["name"] == "Bears"
        assert event.organizer.get(f"{weekly.path}/repeat")["every_weeks"] == 2
        new.api.post("/sign-in-links", {"address": "ana@example.org"})
        [letter] = eventually(lambda: smtp.received[1:], seconds=60)
        assert "Sign in as Ana" in letter.text


@pytest.mark.parametrize("file", sorted(old_backup.FOLDER.glob("*.gz")), ids=lambda f: f.name)
def test_each_releases_backup_opens_even_where_serve_has_run_once(own_site, file):
    record = json.loads(file.with_suffix("").with_suffix(".json").read_text())
    own_site.serve().kill()
    own_site.run("restore", file)
    own_site.run("verify")
    replies = old_backup.replies(own_site.serve().api, record["token"], record["replies"])
    assert list(old_backup.losses(replies, record["replies"])) == []


def test_a_backup_from_before_some_migrations_is_brought_up_to_date(own_site, stack, tmp_path):
    with Site(tmp_path / "older", stack) as older:
        token = older.token("Ana", "organizer")
        older.run("migrate", "integrations", "zero")
        older.run("backup", file := tmp_path / "older.jsonl.gz")
    assert "integrations_apikey" not in tables_in(file)
    own_site.run("migrate")
    own_site.run("restore", file)
    ana = own_site.serve().api.holder(token)
    league = ana.post("/leagues", {"name": "Revived"})["id"]
    assert ana.post(f"/leagues/{league}/keys", {"name": "Website"})["key"]


@pytest.mark.sqlite
def test_a_new_folder_is_neither_backed_up_nor_touched_by_a_damaged_file(own_site, tmp_path):
    (file := tmp_path / "cut.jsonl.gz").write_bytes(
        next(old_backup.FOLDER.glob("*.gz")).read_bytes()[:-99]
    )
    refused = own_site.run("restore", file, check=False)
    assert (refused.returncode, "is damaged" in refused.stderr) == (1, True)
    assert not (own_site.folder / "data").exists()
    assert "no installation" in own_site.run("backup", tmp_path / "new", check=False).stderr


# In this process


def test_every_table_is_saved_but_the_sessions_and_the_pulse(saved):
    models = apps.get_models(include_auto_created=True)
    left_out = {m._meta.db_table for m in models} - set(tables_in(saved))
    assert left_out == {"django_session", "eventlog_pulse"}
    if os.name == "posix":
        assert saved.stat().st_mode & 0o077 == 0


def test_rows_that_a_manager_hides_are_saved(committing_db, tmp_path):
    deck = Deck.objects.create(name="Pub night", kind="double_ditto")
    unfinished = Import.objects.create(deck=deck, source="cards.txt")
    Card.objects.create(deck=deck, text="Cheeses", position=0, added_in=1, imported=unfinished)
    backup.save(file := tmp_path / "saved")
    assert (Card.objects.count(), len(tables_in(file)["decks_card"])) == (0, 1)


@pytest.mark.sqlite
def test_a_backup_does_not_wait_for_the_writer_or_see_its_work(committing_db, tmp_path):
    Player.objects.create(name="Ana")
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as writer:
        writer.execute("UPDATE accounts_player SET name = 'Uncommitted'")
        backup.save(file := tmp_path / "saved")
    assert "Ana" in tables_in(file)["accounts_player"][0]


def rewritten(path, change):
    path.write_bytes(gzip.compress(change(gzip.decompress(path.read_bytes()))))


def flip_a_bit(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


def without_last_line(text):
    return b"".join(text.splitlines(keepends=True)[:-1])


def resealed(path, header=None, contents=list):
    items = contents(list(archive.read_contents(path)))
    archive.write(path, header or archive.read_header(path), items)


def with_grants_as(change):
    """`change` is given the heading of the grants' table, and gives what stands in its place."""

    def changed(item):
        return change(item) if getattr(item, "name", None) == "accounts_grant" else [item]

    return lambda items: [each for item in items for each in changed(item)]


def from_a_later_release(path):
    header = archive.read_header(path)
    header.migrations.append(("games", "9999_later"))
    resealed(path, header)


SPOILED = [
    (flip_a_bit, "is damaged"),
    (lambda path: path.write_bytes(path.read_bytes()[:-4]), "ends too soon"),
    (lambda path: rewritten(path, without_last_line), "ends too soon"),
    (lambda path: rewritten(path, lambda text: text.replace("Zoë".encode(), b"Zed")), "checksum"),
    (lambda path: rewritten(path, lambda text: text + text), "checksum"),
    (lambda path: path.write_bytes(b""), "not a Wordnight backup"),
    (lambda path: path.write_bytes(b"SQLite format 3\0"), "not a Wordnight backup"),
    (lambda path: path.unlink(), "Cannot read"),
    (lambda path: rewritten(path, lambda t: t.replace(b'"format":1', b'"format":2')), "format 2"),
    (from_a_later_release, "no migration games.9999_later"),
    (
        lambda path: resealed(path, contents=with_grants_as(lambda _: [])),
        "accounts_grant is not as",
    ),
]


def test_a_spoiled_file_is_refused_before_the_database_is_asked(saved, django_assert_num_queries):
    sound = saved.read_bytes()
    for spoil, complaint in SPOILED:
        saved.write_bytes(sound)
        spoil(saved)
        with django_assert_num_queries(0), pytest.raises(BackupError, match=complaint):
            backup.restore(saved)


def test_a_file_that_was_unpacked_and_saved_on_windows_is_not_damaged(saved):
    text = gzip.decompress(saved.read_bytes())
    saved.write_bytes(b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n") + b"\r\n")
    backup.restore(saved)
    assert Player.objects.get().name == "Zoë"
    assert verification.faults() == []


def test_rows_that_the_database_refuses_leave_it_as_it_was(saved):
    orphan = [1, "00000000-0000-0000-0000-000000000001", "admin", ""]
    resealed(saved, contents=with_grants_as(lambda heading: [heading, orphan]))
    load_starter_decks()
    with pytest.raises(BackupError, match="kept none of it"):
        backup.restore(saved)
    assert (Player.objects.exists(), Deck.objects.exists()) == (False, True)


def edit_a_starter_deck():
    load_starter_decks()
    Deck.objects.update(revision=2)


@pytest.mark.parametrize("use", [lambda: Player.objects.create(name="Ben"), edit_a_starter_deck])
def test_an_installation_with_anyones_work_in_it_is_refused_untouched(saved, tmp_path, use):
    use()
    backup.save(before := tmp_path / "before")
    with pytest.raises(BackupError, match="not empty"):
        backup.restore(saved)
    backup.save(after := tmp_path / "after")
    assert tables_in(after) == tables_in(before)


def test_an_empty_installation_does_not_replace_a_backup(saved):
    """As a nightly job would, once a lost volume has been made anew."""
    last = saved.read_bytes()
    with pytest.raises(CommandError, match="is empty"):
        call_command("backup", saved)
    assert saved.read_bytes() == last
    Player.objects.create(name="Ben")
    call_command("backup", saved)
    assert "Ben" in tables_in(saved)["accounts_player"][0]


def test_a_failed_backup_leaves_the_last_one_and_no_other_file_is_replaced(saved, monkeypatch):
    (other := saved.with_name("notes.txt")).write_text("mine")
    with pytest.raises(BackupError, match="is not a backup"):
        backup.save(other)

    def full(model):
        raise OSError(28, "No space left on device")

    last = saved.read_bytes()
    monkeypatch.setattr(schema, "fields_of", full)
    with pytest.raises(BackupError, match="No space left"):
        backup.save(saved)
    assert (saved.read_bytes(), set(saved.parent.iterdir())) == (last, {saved, other})
