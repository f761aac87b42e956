"""A weekly league's pages: its points, its venues, its final and its repeating night."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.scoring.nights import Season
from tests.tournaments.club import Club

pytestmark = pytest.mark.sqlite


@pytest.fixture
def season(site, organizer):
    season = Season(Club(site.api, "Pub League", organizer))
    season.night({"Ana": 9, "Ben": 7, "Cy": 7, "Di": 2}, name="Week 1", venue="Red Lion")
    season.night({"Ana": 1, "Ben": 8, "Cy": 3, "Eve": 4}, name="Week 2", venue="The Crown")
    return season


def test_the_table_shows_movement_and_one_venue(visitor, season):
    season.change(scheme={"by": "place", "attendance": 1})
    fan = visitor().open(season.path)
    expect(fan.page.get_by_role("img", name="Up 1 place")).to_be_visible()
    expect(fan.page.get_by_text("=2nd of 4: 7 + 1").first).to_be_attached()
    fan.check("season-weekly")

    fan.button("Red Lion").click()

    expect(fan.page.get_by_role("rowheader")).to_have_text(["Ana", "Ben", "Cy", "Di"])
    with fan.page.expect_download() as saved:
        fan.page.get_by_role("link", name="Picture").click()
    assert saved.value.suggested_filename == "winter-red-lion-standings.png"


def test_an_organizer_sets_the_points_and_fills_the_final(visitor, season):
    final = season.club.tournament(0, name="Final")
    desk = visitor(season.club.organizer).open(f"/organize{season.club.path}#seasons")
    desk.button("Edit Winter").click()
    desk.page.get_by_label("Points come from").select_option("place")
    desk.page.get_by_label("Points for each place").fill("5, 3, one")
    desk.button("Save season").click()
    expect(desk.page.get_by_text("“one” is not a number")).to_be_visible()
    desk.check("season-scheme")
    desk.page.get_by_label("Points for each place").fill("5, 3 1")
    desk.button("Save season").click()
    expect(desk.page.get_by_role("dialog")).to_have_count(0)
    assert season.get()["scheme"]["places"] == [5, 3, 1]

    desk.button("Enter the best of Winter").click()
    desk.page.get_by_label("From the table of").select_option("The Crown")
    desk.page.get_by_label("How many").fill("2")
    desk.button("Enter them").click()
    expect(desk.page.get_by_text("Entered: Ben and Eve.")).to_be_visible()
    desk.check("season-list")
    assert sorted(final.entrants("name")) == ["Ben", "Eve"]


def test_a_night_is_repeated_and_a_date_skipped(visitor, site, organizer):
    yesterday = datetime.now(UTC) - timedelta(days=1)
    night = Club(site.api, "Weekly Club", organizer).tournament(0, starts_at=yesterday.isoformat())
    desk = visitor(organizer).open(f"/organize{night.path}#settings")
    desk.button("Repeat this night").click()
    desk.button("Save").click()
    desk.page.get_by_role("button", name="Skip").first.click()
    expect(desk.page.get_by_role("button", name="Bring back")).to_be_visible()
    desk.check("desk-repeat")
    skipped, following = night.get("/repeat")["coming"][:2]
    assert (skipped["tournament"], bool(following["tournament"])) == (None, True)
