"""The rows that a tournament's events give are vouched for by the log."""

import pytest
from django.core.management import CommandError, call_command

from eventlog.models import StoredEvent
from tests.support.damage import garble
from tournaments.models import Entry, Listing, TableGame

DAMAGE = {
    "entries lost": lambda: Entry.objects.all().delete(),
    "tables lost": lambda: TableGame.objects.all().delete(),
    "tables renumbered": lambda: TableGame.objects.update(table=7),
    "taken out of its season": lambda: Listing.objects.update(season=None),
    "unlisted": lambda: Listing.objects.update(listed=False),
    "listing lost": lambda: [rows.objects.all().delete() for rows in (Entry, TableGame, Listing)],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_verify_names_the_tournament_and_rebuild_mends_it(club, project, damage):
    season = club.organizer.post(f"{club.path}/seasons", {"name": "Spring"})["id"]
    event = club.tournament(5, season=season, starts_at="2027-03-02T19:30:00Z")
    event.delete(f"/entrants/{event['Eve'].id}")
    event.change(name="Spring Cup")
    event.start()
    event.void(1)
    event.play()
    project()
    call_command("verify")
    before = event.get(), event.history(), event["Ana"].all("/me/tournaments")

    DAMAGE[damage]()

    with pytest.raises(CommandError, match=event.id):
        call_command("verify")
    call_command("rebuild")
    call_command("verify")
    assert (event.get(), event.history(), event["Ana"].all("/me/tournaments")) == before


@pytest.mark.parametrize(
    "type", ["tournament_created", "entrants_added", "round_started", "game_finished"]
)
def test_an_unreadable_entry_holds_up_no_other_tournament(club, project, type):
    season = club.organizer.post(f"{club.path}/seasons", {"name": "Spring"})["id"]
    damaged, sound = club.tournament(4, season=season), club.tournament(4, season=season)
    for event in (damaged, sound):
        event.play()
        event.post("/finish", {"early": True})
    first = StoredEvent.objects.filter(type=type).order_by("id").first()
    garble(first.stream_id, first.version)

    project()

    assert sound.column("points")["Ana"] == 1
    assert sound.id in {
        one["id"] for one in club.api.get(f"/seasons/{season}/standings")["tournaments"]
    }
    assert club.organizer.all(f"{club.path}/feed")[-1]["data"]["tournament"] == sound.id
