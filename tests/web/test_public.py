"""What anyone can follow: standings, seasons, leaderboards, players, and the projector."""

import re

import pytest
from playwright.sync_api import expect

from tests.tournaments.club import Club

pytestmark = pytest.mark.sqlite

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def finished(site, organizer):
    """Eve and Ana both win their table, and Eve by more."""
    club = Club(site.api, "Sunday Club", organizer)
    season = club.organizer.post(f"{club.path}/seasons", {"name": "Winter"})["id"]
    event = club.tournament(7, rounds=1, season=season)
    event.enter(MARKUP)
    event.put(
        "/rounds/1",
        {"tables": [event.ids("Ana", "Ben", "Cy", "Di"), event.ids("Eve", "Flo", "Gus", MARKUP)]},
    )
    event.post("/rounds/1/start")
    event.result(1, 1, {"Ana": 8, "Ben": 7, "Cy": 6, "Di": 5})
    event.result(1, 2, {"Eve": 4, "Flo": 3, "Gus": 2, MARKUP: 1})
    event.post("/finish")
    return event


def ranked(person):
    return person.page.get_by_role("rowheader")


def test_standings_explain_a_rank_and_lead_to_the_games(visitor, finished):
    fan = visitor().open(finished.path)
    expect(ranked(fan)).to_have_text(["Eve", "Ana", "Flo", "Ben", "Cy", "Gus", "Di", MARKUP])
    fan.check("public-standings")

    fan.button("Ana").press("Enter")

    working = fan.page.get_by_role("dialog")
    expect(working).to_contain_text(
        "level on points with the rank above, and behind on score ratio"
    )
    expect(working).to_contain_text("16/13")
    fan.check("public-explanation")
    replay = f"/games/{finished.table(1, 1).id}/replay"
    expect(fan.link("Round 1, table 1")).to_have_attribute("href", replay)


def test_standings_follow_results_while_someone_searches_a_long_list(visitor, club):
    event = club.tournament(0)
    event.import_roster("\n".join(f"Runner {n}" for n in range(60)).encode())
    first = event.start()["tables"][0]["players"]
    fan = visitor().open(event.path)
    expect(ranked(fan)).to_have_count(50)
    unseen = min(set(event.players) - set(ranked(fan).all_text_contents()))
    fan.field("Find a player").fill(unseen)
    expect(fan.button(unseen)).to_be_visible()
    fan.field("Find a player").fill("runn")

    event.result(1, 1, {name: score for score, name in enumerate(event.names(first))})

    expect(ranked(fan).first).to_have_text(event.names(first)[-1])
    expect(fan.field("Find a player")).to_be_focused()
    expect(fan.field("Find a player")).to_have_value("runn")
    fan.link("Tables").click()
    fan.field("Find a player or table").fill("runner 59")
    expect(fan.heading(re.compile("^Table"))).to_have_count(1)
    fan.check("public-tables")


def test_a_league_leads_to_its_season_its_board_and_its_players(visitor, finished):
    fan = visitor(finished["Di"]).open("/leagues")
    fan.field("Find a league").fill("sunday")
    fan.check("public-leagues")
    fan.link("Sunday Club").click()
    expect(fan.link("Whole board")).to_be_visible()
    fan.check("public-league")

    fan.link("Winter").click()
    expect(fan.page.get_by_role("row", name="Eve")).to_contain_text("1st of 8")
    fan.check("public-season")

    fan.link("Eve").last.click()
    expect(fan.page.get_by_role("img", name=re.compile("^Rating from 1000 to"))).to_be_visible()
    fan.button(re.compile("Sunday Club")).click()
    fan.check("public-player")

    fan.link("On the leaderboard").click()
    marked = fan.page.locator("tr[aria-current]")
    expect(marked).to_contain_text("Eve")
    expect(fan.field("League")).to_have_value(finished.club.id)
    fan.button("From the top").click()
    fan.button("Around me").click()
    expect(marked).to_contain_text("Di")
    fan.check("public-leaderboard")
    fan.field("Period").select_option("This year")
    expect(fan.page.get_by_role("columnheader", name="Rating")).to_have_count(0)


def test_a_wrong_address_says_so(visitor, club):
    fan = visitor()
    fan.expects_failed_requests(404)
    fan.open(f"/tournaments/{club.id}")
    expect(fan.heading("Nothing here")).to_be_visible()
