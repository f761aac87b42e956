"""Eight weeks of a pub league: twelve teams, two venues, and the clocks go forward."""

from datetime import datetime

from django.core.management import call_command

from tests.scoring.nights import Season
from tests.teams.test_teams import Team
from tests.tournaments.club import Event
from tournaments import repeats

# The first six play at the Red Lion. The Foxes miss week 3, and the Crown is shut in week 4.
SCORES = """
Owls 31 28 35 22 30 27 33 29
Bears 25 28 19 34 30 21 26 36
Foxes 25 17 - 29 24 32 18 23
Hares 18 22 27 29 15 25 26 20
Moles 12 30 21 16 19 25 14 27
Newts 20 11 27 13 22 25 31 16
Pikes 33 24 26 - 28 19 35 22
Rooks 27 31 26 - 17 30 20 34
Seals 21 18 32 - 28 23 29 25
Toads 16 24 14 - 21 27 12 25
Voles 29 13 20 - 35 16 24 18
Wrens 10 26 23 - 12 30 24 31
"""
# 19:30 in London.
STARTS = [
    *(f"2027-03-{day}T19:30:00Z" for day in ("02", "09", "16", "23")),
    *(f"2027-{day}T18:30:00Z" for day in ("03-30", "04-06", "04-13", "04-20")),
]
# Worked out apart from the service: 10, 8, 6, 4 and 2 for a place, 1 for coming, the best six.
TABLE = [  # team, points, places gained in week 8, and each night's points
    ("Owls", 61, 0, [11, 8, 11, 5, 10, 9, 11, 9]),
    ("Bears", 54, 1, [8, 8, 3, 11, 10, 1, 6, 11]),
    ("Rooks", 50, 1, [7, 11, 8, 3, 10, 3, 11]),
    ("Pikes", 47, -2, [11, 6, 8, 8, 3, 11, 3]),
    ("Seals", 44, 0, [5, 3, 11, 8, 5, 9, 6]),
    ("Foxes", 42, 0, [8, 3, 8, 7, 11, 3, 5]),
    ("Wrens", 40, 2, [1, 9, 5, 1, 10, 6, 9]),
    ("Hares", 35, -1, [3, 5, 8, 8, 1, 5, 6, 3]),
    ("Moles", 34, 2, [1, 11, 5, 3, 3, 5, 1, 7]),
    ("Newts", 33, -2, [5, 1, 8, 1, 5, 5, 9, 1]),
    ("Voles", 31, -1, [9, 1, 3, 11, 1, 6, 1]),
    ("Toads", 28, 0, [3, 6, 1, 5, 7, 1, 6]),
]


def play(night, phones, scores):
    """Each captain scans the night's code, and the scores are typed in."""
    code = night.get()["code"]
    for name in scores:
        night.players[name] = phones[name]
        phones[name].post("/tournaments/join", {"code": code})
    night.play(**scores)
    night.post("/finish")


def test_the_table_is_the_one_worked_out_separately(club, clock):
    clock.time = datetime.fromisoformat("2027-03-01T12:00Z")
    club.organizer.patch(club.path, {"time_zone": "Europe/London"})
    scheme = {"by": "place", "places": [10, 8, 6, 4, 2], "attendance": 1}
    season = Season(club, best_of=6, scheme=scheme)
    weekly = {name: scores for name, *scores in map(str.split, SCORES.strip().splitlines())}
    teams = {name: Team(club, name, "Captain") for name in weekly}
    phones = {name: team["Captain"] for name, team in teams.items()}
    regulars = {"The Red Lion": list(teams)[:6], "The Crown": list(teams)[6:]}
    for venue, skip in (("The Red Lion", []), ("The Crown", ["2027-03-23"])):
        terms = {"rounds": 1, "table_size": 6, "season": season.id, "starts_at": STARTS[0]}
        first = club.tournament(0, venue=venue, **terms)
        first.post("/code")
        first.put("/repeat", {"skip": skip, "until": "2027-04-20"})

    for week, start in enumerate(STARTS):
        clock.time = datetime.fromisoformat(start)
        repeats.make_due()
        if week == 4:
            bears = teams["Bears"]
            bears.join("Successor")
            bears["Captain"].put(f"{bears.path}/captain", {"player": bears.people["Successor"].id})
            phones["Bears"] = bears["Successor"]
            phones["Bears"].delete(bears.place("Captain"))
        for night in club.organizer.all(f"{club.path}/tournaments"):
            if datetime.fromisoformat(night["starts_at"]) == clock.time:
                came = [name for name in regulars[night["venue"]] if weekly[name][week] != "-"]
                play(Event(club, night["id"]), phones, {n: int(weekly[n][week]) for n in came})

    table = season.get()
    assert [
        (
            row["player"]["name"],
            row["points"],
            row["movement"],
            [f["points"] for f in row["finishes"]],
        )
        for row in table["results"]
    ] == TABLE
    assert len(club.organizer.all(f"{club.path}/tournaments")) == 15
    winners = {night["venue"]: night["winners"][0]["name"] for night in table["last_night"]}
    assert winners == {"The Red Lion": "Bears", "The Crown": "Rooks"}

    final = club.tournament(0, name="Final")
    for venue in ("red lion", "crown"):
        body = {"tournament": final.id, "top": 2, "venue": venue}
        club.organizer.post(f"{season.path}/finalists", body)
    assert sorted(final.entrants("name")) == ["Bears", "Owls", "Pikes", "Rooks"]

    call_command("rebuild", verbosity=0)
    assert season.get() == table
