"""A name or an answer that has been taken away is looked for on every route that reads."""

import re
from io import BytesIO
from itertools import product

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from tests.contract.reference import document
from tests.scoring.nights import Season
from tests.support.decks import Curated, prompts
from tests.support.room import Room
from tests.teams.test_teams import Team
from tests.tournaments.club import Club

pytestmark = pytest.mark.slow


class Night:
    """A league's room with a team, a jury, an appeal and bonuses, and a playtest on its deck."""

    def __init__(self, api, clock, project):
        self.api, self.project, self.club = api, project, (club := Club(api))
        deck = Curated(club.organizer, "scattergories", league=club.id).publish(prompts(12))
        season, self.team = Season(club), Team(club, "Quokkas", "Tomasina", "Uma")
        self.zed, letters = api.guest("Zedekiah"), {"rounds": 1, "letters": "T"}
        terms = {"kind": "scattergories", "format": "room", "deck": deck.id, "settings": letters}
        event = club.tournament(3, rounds=1, season=season.id, **terms)
        for player in (self.zed, self.team):
            event.post("/entrants", {"player": player.id})
        event.players |= {"Zed": self.zed, "Team": self.team["Tomasina"]}
        self.room = room = Room(
            event.post("/rounds/1/start")["room"], club.organizer, event.players
        )
        sheets = {"Ana": "Tea", "Ben": "Tin", "Cy": "Toy", "Zed": "Tundra", "Team": "Tuba"}
        room.draw().write(**sheets).judge(*sheets, reject=["Tundra", "Tuba"], hands=2)
        self.zed.post(room.round_path("appeals"), {"slot": 0})
        room.rule(answer="Tuba", stands=False, reason="Tuba is no answer, Tomasina").close()
        for path, player in product((event.path, season.path), (self.zed, self.team)):
            bonus = {"player": player.id, "points": 2, "reason": "Zedekiah and Tomasina sang"}
            club.organizer.post(f"{path}/adjustments", bonus)
        event.post("/finish")
        made = club.organizer.post(f"{deck.path}/playtests", {"settings": letters})
        trial = Room(made["id"], club.organizer, {}).join(self.zed, *api.guests("Eve", "Flo"))
        trial.take(1, Zedekiah="Tundra", Eve="Tea", Flo="Tin").do("reveal")
        clock.advance(5)
        trial.judge("Eve", "Flo", reject=["Tundra"], number=1).do("finish")
        self.readers = {
            "anyone": api,
            "entrant": event["Ana"],
            "teammate": self.team["Uma"],
            "playtester": trial["Eve"],
            "organizer": club.organizer,
        }
        self.ids = {
            "league": [club.id],
            "season": [season.id],
            "tournament": [event.id],
            "room": [room.id, trial.id],
            "team": [self.team.id],
            "deck": [deck.id],
            "player": [self.zed.id, self.team.id, self.team.people["Tomasina"].id],
            "kind": ["scattergories"],
            "round": [1],
        }

    def paths(self):
        for template, methods in document()["paths"].items():
            names = re.findall(r"{(\w+)}", template)
            if "get" in methods and not template.endswith(("stream", "updates", ".png")):
                for ids in product(*(self.ids.get(name, ()) for name in names)):
                    path = template.format(**dict(zip(names, ids, strict=True)))
                    yield template, path.removeprefix("/api/v1")

    def sightings(self, *words):
        self.project()
        return {
            (word, who, template.removeprefix("/api/v1"))
            for (who, reader), (template, path) in product(self.readers.items(), self.paths())
            for text in [text_of(reader.send("GET", path), path)]
            for word in words
            if word.lower() in text.lower()
        }


def text_of(reply, path):
    assert reply.status_code < 500, path
    if reply.is_success and path.endswith(".pdf"):
        return " ".join(page.extract_text() for page in PdfReader(BytesIO(reply.content)).pages)
    if reply.is_success and path.endswith(".xlsx"):
        return str([list(sheet.values) for sheet in load_workbook(BytesIO(reply.content))])
    return reply.text


@pytest.fixture
def night(api, clock, project):
    return Night(api, clock, project)


def test_what_is_hidden_is_left_only_to_the_staff_and_its_writers(night):
    staff, members = night.club.organizer, f"{night.club.path}/members"
    for player in night.ids["player"]:
        staff.patch(f"{members}/{player}", {"name_hidden": True})
    for answer in ("Tundra", "Tuba"):
        night.room.do("hidden-answers", {"answer": answer})
    seen = night.sightings("Zedekiah", "Quokkas", "Tomasina", "Tundra", "Tuba")
    assert {(word, who) for word, who, _ in seen if who != "organizer"} == {("Tuba", "teammate")}
    assert [path for _, _, path in seen if "/standings" in path or "/decks" in path] == []


def test_what_is_erased_is_nowhere(night):
    for person in (night.zed, night.team.people["Tomasina"]):
        person.delete("/me")
    seen = night.sightings("Zedekiah", "Tomasina", "Tundra", "Quokkas")
    assert {word for word, _, _ in seen} == {"Quokkas"}


def test_a_playtest_lets_nobody_into_a_private_league(night):
    night.club.organizer.patch(night.club.path, {"private": True})
    seen = night.sightings("Tomasina", "Quokkas", "Tuba", "Tuesday Club", "Spring Open", "Winter")
    assert {who for _, who, _ in seen} == {"entrant", "teammate", "organizer"}
