"""Those who followed the original must learn that history has gone back."""

import pytest

from eventlog import restores
from eventlog.errors import Refusal
from eventlog.models import FeedHead, Restore
from tests.integrations.hook import Hook
from tests.support.client import Client
from tests.support.services import eventually
from tests.support.site import Site
from tests.support.table import Table, double_ditto
from tests.tournaments.club import Club


def test_readers_start_again_and_the_copy_is_silent_until_it_is_live(stack, receiver, tmp_path):
    file, env = tmp_path / "backup", {"WORDNIGHT_WEBHOOKS_ALLOW_PRIVATE": "1"}
    with Site(tmp_path / "old", stack, **env) as old:
        club = Club(old.start().api)
        club.organizer.patch(club.path, {"private": True})
        calendar = club.organizer.get(club.path)["calendar"].partition("/api/v1")[2]
        event = club.tournament(4, settings={"draw_seconds": 600})
        event.start()
        hook = Hook(club, receiver.url)
        table = double_ditto(old.api, "ana", "ben", "cy", draw_seconds=600, write_seconds=120)
        kept = table.game()["version"]
        old.run("backup", file)

        event.result(1, 1, dict.fromkeys(event.players, 1))
        *_, before, lost = (entry["position"] for entry in club.organizer.all(f"{club.path}/feed"))
        seen = table.draw().write(ana="brie", ben="feta").game()["version"]
        eventually(lambda: hook.deliveries(status="delivered"))

    with Site(tmp_path / "new", stack, **env) as new:
        assert "go-live" in new.run("restore", file).stdout
        http = new.start().api.http
        assert "restored copy" in new.servers[0].output()
        assert new.api.send("GET", calendar).status_code == 200
        organizer = event.organizer = hook.organizer = Client(http, club.organizer.token)
        table = Table(table.id, {n: Client(http, p.token, p.id) for n, p in table.players.items()})
        feed, ana = f"{club.path}/feed", table["ana"]

        def is_told():
            assert organizer.refusal("GET", f"{feed}?after={lost}") == (409, "start_again")
            with ana.stream(f"{table.path}/stream", {"Last-Event-ID": str(seen)}) as messages:
                notice = next(messages)
            assert (notice["type"], notice["version"]) == ("restored", kept)

        is_told()
        assert ana.refusal("GET", f"{table.path}/events?after={seen}") == (409, "start_again")
        for score in (1, 2):
            event.result(1, 1, dict.fromkeys(event.players, score))
        table.draw().write(ana="brie", ben="edam")
        assert table.game()["version"] > seen
        is_told()
        assert ana.get(f"{table.path}/events", after=seen)["restored"][0]["version"] == kept
        assert "restored" not in ana.get(f"{table.path}/events", after=kept)
        with ana.stream(f"{table.path}/stream", after=kept) as messages:
            assert next(messages)["version"] == kept + 1

        news = [entry["position"] for entry in organizer.all(feed, after=before, limit=1)]
        assert (len(news), news[0] > lost) == (2, True)
        eventually(lambda: [delivery["position"] for delivery in hook.deliveries()] == news[::-1])
        new.run("verify")  # which also gives a sender the time to go wrong
        assert receiver.types == ["game_finished"]
        assert [delivery["attempts"] for delivery in hook.deliveries()] == [[], []]
        new.run("go-live")
        eventually(lambda: len(hook.deliveries(status="delivered")) == 2)
        assert receiver.types == ["game_finished", "game_finished", "result_corrected"]


def test_no_position_is_given_twice_however_often_a_backup_is_restored(db, clock):
    def restore_and_play(head, entries):
        clock.advance(60)
        FeedHead.objects.update_or_create(id=1, defaults={"position": head})
        restores.record(live=False)
        FeedHead.objects.update(position=head + entries)
        return [restores.Positions().published(head + n + 1) for n in range(entries)]

    first = restore_and_play(head=5, entries=3)
    Restore.objects.all().delete()  # the same backup again
    second = restore_and_play(head=5, entries=3)
    third = restore_and_play(head=6, entries=4)  # a backup of that copy

    positions = restores.Positions()
    assert [positions.own(each) for each in (0, 5, second[0], *third)] == [0, 5, 6, 7, 8, 9, 10]
    for undone in (6, *first, *second[1:], third[-1] + 1):
        with pytest.raises(Refusal, match="read again from 0"):
            positions.own(undone)
