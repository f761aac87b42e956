"""A feed entry that cannot be decoded."""

import pytest
from django.core.management import CommandError, call_command

from eventlog import consumers
from eventlog.models import Milestone
from tests.support.damage import garble
from tests.tournaments.club import Club


@pytest.fixture
def damaged(api):
    """What the damage should be reported as, and a tournament that was played after it."""
    broken, later = Club(api).tournament(4), Club(api, "Another club").tournament(4)
    broken.play()
    stream = Milestone.objects.latest("position").stream
    version = garble(stream.id)
    later.play()
    consumers.catch_up()
    return str(stream.id), version, later


def names(text, stream, version):
    return stream in text and f"version {version}" in text


def test_other_tournaments_standings_go_on(damaged):
    assert damaged[2].ranks() == {"Ana": 1, "Ben": 2, "Cy": 3, "Di": 4}


def test_health_and_metrics_name_it(api, damaged):
    stream, version, _ = damaged
    health = api.http.get("/healthz").json()
    assert health["status"] == "damaged"
    assert names(*health["damage"], stream, version)

    metrics = api.staff("admin").send("GET", "http://testserver/metrics").text
    [line] = [line for line in metrics.splitlines() if stream in line]
    assert line.startswith("wordnight_skipped_feed_entries")
    assert f'version="{version}"' in line


@pytest.mark.parametrize("command", ["verify", "rebuild"])
def test_commands_name_it_and_fail(damaged, command, capsys):
    stream, version, later = damaged
    with pytest.raises(CommandError) as failure:
        call_command(command)
    assert names("".join([str(failure.value), *capsys.readouterr()]), stream, version)
    assert later.ranks()["Ana"] == 1
