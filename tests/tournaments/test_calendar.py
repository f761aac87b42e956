"""A tournament as an event: when and where, its capacity, and its divisions."""

from datetime import timedelta

from tests.tournaments.club import TWO_TABLES


def queue(event):
    places = {name: place for name, place in event.entrants("waiting_place").items() if place}
    return sorted(places, key=places.get)


def test_a_league_lists_what_is_coming_soonest_first(club, clock):
    def planned(name, days):
        start = (clock.time + timedelta(days=days)).isoformat()
        return club.tournament(0, name=name, starts_at=start, venue=" The Red Lion ")

    planned("Last week", -7)
    planned("Next month", 30)
    planned("Next week", 7)
    planned("Called off", 3).post("/cancel")
    club.tournament(0, name="Some day")

    coming = club.api.all(f"{club.path}/tournaments", upcoming=True)

    assert [(one["name"], one["venue"]) for one in coming] == [
        ("Next week", "The Red Lion"),
        ("Next month", "The Red Lion"),
    ]


def test_a_start_needs_a_zone_and_a_likely_year(club):
    event = club.tournament(0)
    for start in ("2027-03-02T19:30:00", "0001-01-01T00:00:00+14:00"):
        assert event.refusal("PATCH", "", {"starts_at": start}) == (400, "invalid")
    assert event.change(starts_at="2027-03-02T19:30:00+01:00")["starts_at"].startswith(
        "2027-03-02T18:30"
    )
    assert event.change(starts_at=None)["starts_at"] is None


def test_the_waiting_list_moves_up_whenever_a_place_is_freed(club):
    event = club.tournament(8, capacity=4)
    assert queue(event) == ["Eve", "Flo", "Gus", "Hal"]
    assert (event.get()["entrants"], event.get()["waiting"]) == (4, 4)
    assert event["Flo"].get(f"{event.path}/me")["waiting_place"] == 2

    event.withdraw("Ana")
    event.delete(f"/entrants/{event['Ben'].id}")
    event.change(capacity=5)

    assert queue(event) == ["Hal"]
    assert event.seating(event.draw()) == [["Cy", "Di", "Eve", "Flo", "Gus"]]
    assert "Hal" not in event.column("rank")
    assert "Moved Eve up from the waiting list" in event.history()


def test_someone_who_gave_up_their_place_queues_again(club):
    event = club.tournament(6, capacity=4)
    event.withdraw("Ana")
    event.post(f"/entrants/{event['Ana'].id}/return")
    assert queue(event) == ["Flo", "Ana"]


def test_a_place_freed_by_mistake_is_given_back(club):
    event = club.tournament(6, capacity=4)
    event.start()
    event.no_show("Di")
    assert queue(event) == ["Flo"]
    event.came_after_all("Di")
    assert queue(event) == ["Eve", "Flo"]


def test_each_division_has_its_own_standings_and_podium(club):
    event = club.tournament(divisions=["Juniors", "Seniors"])
    for name in ("Ben", "Di", "Gus", "Flo"):
        event.put(f"/entrants/{event[name].id}/division", {"division": "juniors"})
    event.play(*TWO_TABLES)

    assert event.column("rank", division="Juniors") == {"Flo": 1, "Ben": 2, "Gus": 3, "Di": 4}
    podiums = {
        podium["division"]: [place["player"]["name"] for place in podium["places"]]
        for podium in event.get("/standings")["podiums"]
    }
    assert podiums == {None: ["Eve", "Ana", "Flo"], "Juniors": ["Flo", "Ben", "Gus"], "Seniors": []}
    assert event.column("division_rank")["Ben"] == 2
    assert event["Ben"].get(f"{event.path}/me")["division_rank"] == 2
    sheet = club.api.send("GET", f"{event.path}/standings.csv", params={"division": "Juniors"})
    assert sheet.text.count("Juniors") == 4
    assert event.refusal("GET", "/standings?division=Infants") == (400, "invalid")


def test_entrants_follow_a_division_that_is_renamed(club):
    event = club.tournament(2, divisions=["Juniros", "Seniors"])
    event.put(f"/entrants/{event['Ana'].id}/division", {"division": "Juniros"})
    event.put(f"/entrants/{event['Ben'].id}/division", {"division": "Seniors"})

    event.change(divisions=["Juniors", "Seniors"])
    event.change(divisions=["Juniors"])

    assert event.entrants("division") == {"Ana": "Juniors", "Ben": None}
    assert event.refusal("PATCH", "", {"divisions": ["A", "a"]}) == (400, "invalid")
