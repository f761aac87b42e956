"""A season's own points, its venues, and its final."""

import pytest
from django.core.management import call_command

from scoring.rules.venues import venue_key
from tests.scoring.nights import Season
from tests.tournaments.club import Club

FIRST = {"Ana": 9, "Ben": 7, "Cy": 7, "Di": 2}
SECOND = {"Ana": 1, "Ben": 8, "Cy": 3, "Eve": 3}
BY_PLACE = {"by": "place", "places": [10, 8, 5], "attendance": 1}


@pytest.fixture
def season(club, clock):
    season = Season(club)
    season.first = season.night(FIRST, venue="The King’s Arms")
    clock.jump(60)
    season.night(SECOND, venue="Café Olé", weight=2)
    return season


@pytest.mark.parametrize(
    ("scheme", "best_of", "points"),
    [
        (BY_PLACE, None, {"Ben": 29.5, "Cy": 22.5, "Eve": 15, "Ana": 13, "Di": 1}),
        (BY_PLACE, 1, {"Ben": 22, "Cy": 15, "Eve": 15, "Ana": 11, "Di": 1}),
        ({"by": "place"}, None, {"Ben": 27, "Cy": 21, "Ana": 20, "Eve": 14, "Di": 5}),
        ({"by": "score"}, None, {"Ben": 23, "Cy": 13, "Ana": 11, "Eve": 6, "Di": 2}),
        ({"by": "score"}, 1, {"Ben": 16, "Ana": 9, "Cy": 7, "Eve": 6, "Di": 2}),
        (None, None, {"Ben": 2.5, "Cy": 1.5, "Ana": 1, "Eve": 1, "Di": 0}),
    ],
)
def test_each_scheme_gives_its_points(season, scheme, best_of, points):
    season.change(scheme=scheme, best_of=best_of)
    assert list(season.column().items()) == list(points.items())


def test_the_working_is_shown_and_a_rebuild_keeps_it(season):
    assert season.change(scheme=BY_PLACE)["scheme"] == BY_PLACE
    assert season.change(name="Spring")["scheme"] == BY_PLACE
    working = season.column("finishes")["Cy"][1]
    terms = "rank", "level", "earned", "attendance", "weight", "points"
    assert [working[term] for term in terms] == [2, 1, 6.5, 1, 2, 15]
    before = season.get()
    call_command("rebuild", verbosity=0)
    assert season.get() == before


def test_someone_disqualified_gets_nothing_even_for_coming(season):
    season.change(scheme=BY_PLACE)
    season.first.disqualify("Ana")
    assert season.column(venue="Kings Arms") == {"Ben": 10, "Cy": 10, "Di": 6, "Ana": 0}


@pytest.mark.parametrize(
    "scheme",
    [
        {"by": "luck"},
        {"by": "place", "places": [6, 8, 10]},
        {"by": "place", "places": [1, -1]},
        {"by": "score", "places": [10]},
        {"by": "place", "attendance": -1},
    ],
)
def test_a_scheme_that_makes_no_sense_is_refused(club, scheme):
    body = {"name": "Winter", "scheme": scheme}
    assert club.organizer.refusal("POST", f"{club.path}/seasons", body)[0] in (400, 422)


def test_a_venue_is_known_however_it_is_typed(season, clock):
    clock.jump(60)
    season.night(FIRST, venue="kings  arms.")
    assert season.get()["venues"] == ["Café Olé", "The King’s Arms"]
    assert season.get(venue=" THE KING'S ARMS")["venue"] == "The King’s Arms"
    assert season.column(venue="King's Arms") == {"Ana": 2, "Ben": 1, "Cy": 1, "Di": 0}
    assert list(season.column(venue="cafe ole")) == ["Ben", "Cy", "Eve", "Ana"]
    assert season.column(venue="Nowhere") == {}
    assert season.column(venue="") == season.column()


def test_an_unlisted_tournament_to_come_does_not_show_its_venue(club, season):
    club.tournament(0, season=season.id, venue="My house").change(listed=False)
    assert "My house" not in season.get()["venues"]


def test_other_venues_stay_apart():
    venues = "Room 1", "Room 2", "Theatre", "Atre", "バー", "ハー", "🍺", "?", "The"
    assert len(set(map(venue_key, venues)) - {""}) == len(venues)


def test_movement_is_since_the_last_night(season):
    assert season.column("movement") == {"Ben": 1, "Cy": 0, "Ana": -2, "Eve": None, "Di": -1}
    [night] = season.get()["last_night"]
    assert (night["venue"], [one["name"] for one in night["winners"]]) == ("Café Olé", ["Ben"])


def test_nights_count_in_the_order_of_their_dates(club):
    season = Season(club)
    season.night(SECOND, name="Later", starts_at="2026-02-10T19:00:00Z")
    season.night(FIRST, name="Typed in late", starts_at="2026-02-03T19:00:00Z")
    assert season.get()["last_night"][0]["tournament"]["name"] == "Later"


def test_the_history_tells_of_new_points_and_not_of_a_new_name(club):
    season = Season(club)
    season.change(scheme={"by": "place", "places": [5, 2.5], "attendance": 1}, best_of=6)
    season.change(name="Spring", best_of=6)
    told = [one["summary"] for one in club.organizer.all(f"{club.path}/audit")]
    assert [line for line in told if "season" in line] == [
        "Set the points of the season “Spring”: "
        "5, 2.5 by place, and 1 for turning up, counting the best 6"
    ]


def test_a_penalty_on_a_first_night_is_no_fall(club):
    season = Season(club)
    night = season.night({"Ana": 4, "Ben": 3, "Cy": 2, "Di": 1})
    penalty = {"player": night["Di"].id, "points": -2, "reason": "Phones"}
    club.organizer.post(f"{season.path}/adjustments", penalty)
    assert set(season.column("movement").values()) == {None}


class TestFinals:
    def enter(self, season, final, **body):
        reply = final.organizer.post(f"{season.path}/finalists", {"tournament": final.id, **body})
        return [one["name"] for one in reply["entered"]]

    def test_each_venues_best_enter_once_with_all_who_are_level(self, club, season):
        final = club.tournament(0)
        assert self.enter(season, final, top=1, venue="cafe ole") == ["Ben"]
        assert self.enter(season, final, top=2, venue="kings arms") == ["Ana", "Ben", "Cy"]
        assert sorted(final.entrants("name")) == ["Ana", "Ben", "Cy"]

    def test_someone_barred_gives_way(self, club, season):
        club.organizer.post(f"{club.path}/members/{season.first['Ben'].id}/bar", {"reason": "Rude"})
        assert self.enter(season, club.tournament(0), top=1) == ["Cy"]

    def test_it_needs_a_table_and_a_final_in_the_same_league(self, club, season):
        def refusal(final, **more):
            body = {"tournament": final.id, "top": 2, **more}
            return club.organizer.refusal("POST", f"{season.path}/finalists", body)[1]

        assert refusal(club.tournament(0), venue="Nowhere") == "empty_table"
        assert refusal(Club(club.api, "Ours too", club.organizer).tournament(0)) == "invalid"
