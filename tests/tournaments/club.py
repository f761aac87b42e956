"""Running a tournament through the API, with players called by name."""

from tests.support.client import Client
from tests.support.table import Table

NAMES = [
    *("Ana", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal"),
    *("Ida", "Jo", "Kit", "Lu", "Max", "Ned", "Oz", "Pia"),
]
TWO_TABLES = "Ana Ben Cy Di", "Eve Flo Gus Hal"


class Club:
    """A league and its organizer."""

    def __init__(self, api, name="Tuesday Club", organizer=None):
        self.api = api
        self.organizer = organizer or api.staff("organizer", f"Organizer of {name}")
        self.id = self.organizer.post("/leagues", {"name": name, "private": False})["id"]
        self.path = f"/leagues/{self.id}"
        self.tokens = {}  # a member who enters again is given no new one

    def rated_games(self, kind="double_ditto"):
        board = self.organizer.all(f"/leaderboards/{kind}", league=self.id)
        return {row["player"]["name"]: row["games"] for row in board}

    def referee(self, name="Referee"):
        referee = self.api.guest(name)
        self.organizer.post(f"{self.path}/members", {"player": referee.id, "roles": ["referee"]})
        return referee

    def terms(self, **changes):
        usual = {"kind": "double_ditto", "format": "rotation", "rounds": 2, "table_size": 4}
        return {"league": self.id, "name": "Spring Open", **usual, **changes}

    def tournament(self, entrants=8, **terms):
        event = Event(self, self.organizer.post("/tournaments", self.terms(**terms))["id"])
        names = (NAMES + [f"Player {n}" for n in range(17, entrants + 1)])[:entrants]
        if entrants > len(NAMES):
            event.import_roster("\n".join(names).encode())
        else:
            event.enter(*names)
        return event


class Event:
    """One tournament. `event["Ana"]` is that entrant's client."""

    def __init__(self, club, id):
        self.club, self.organizer, self.id = club, club.organizer, id
        self.path = f"/tournaments/{id}"
        self.players = {}

    def __getitem__(self, name):
        return self.players[name]

    def ids(self, *names):
        return [self[name].id for name in names]

    def names(self, ids):
        named = {player.id: name for name, player in self.players.items()}
        return [named[id] for id in ids]

    def get(self, path="", **params):
        return self.organizer.get(self.path + path, **params)

    def post(self, path, body=None, **options):
        return self.organizer.post(self.path + path, body, **options)

    def put(self, path, body=None, **options):
        return self.organizer.put(self.path + path, body, **options)

    def delete(self, path, body=None):
        return self.organizer.delete(self.path + path, body)

    def change(self, **terms):
        return self.organizer.patch(self.path, terms)

    def refusal(self, method, path, body=None):
        return self.organizer.refusal(method, self.path + path, body)

    def problem(self, method, path, body=None):
        return self.organizer.send(method, self.path + path, body).json()

    def enter(self, *names):
        for name in names:
            made = self.post("/entrants", {"name": name})
            token = self.club.tokens.setdefault(made["player"], made["token"])
            self.players[name] = Client(self.organizer.http, token, made["player"], name)

    def import_roster(self, data, filename="roster.csv", **params):
        report = self.post("/roster", files={"file": (filename, data)}, params=params)
        for line in report["entrants"]:
            self.players[line["name"]] = Client(self.organizer.http, id=line["player"])
        return report

    def withdraw(self, name):
        return self.post(f"/entrants/{self[name].id}/withdraw")

    def draw(self, **body):
        return self.post("/rounds", body)

    def seat(self, *tables):
        """The next round by hand: `seat("Ana Ben Cy Di", "Eve Flo Gus Hal")`."""
        seating = [self.ids(*table.split()) for table in tables]
        return self.put(f"/rounds/{self.get()['round'] + 1}", {"tables": seating})

    def start(self, *tables):
        draft = self.seat(*tables) if tables else self.draw()
        return self.post(f"/rounds/{draft['number']}/start")

    def result(self, round, table, scores, reason="Played on paper", **params):
        body = {"scores": {self[name].id: score for name, score in scores.items()}}
        path = f"/rounds/{round}/tables/{table}/result"
        return self.put(path, body | {"reason": reason}, params=params)

    def play(self, *tables, **scores):
        """A whole round on paper. Unless given a score, whoever entered earlier scores more."""
        round = self.start(*tables)
        usual = {name: len(self.players) - index for index, name in enumerate(self.players)}
        for table in round["tables"]:
            seated = self.names(table["players"])
            self.result(round["number"], table["number"], {n: (usual | scores)[n] for n in seated})
        return round

    def seat_of(self, name, round):
        tables = self.get(f"/rounds/{round}")["tables"]
        return next(table["number"] for table in tables if self[name].id in table["players"])

    def no_show(self, name, round=1, **body):
        path = f"/rounds/{round}/tables/{self.seat_of(name, round)}/no-shows"
        return self.post(path, {"player": self[name].id, **body})

    def came_after_all(self, name, round=1):
        table = self.seat_of(name, round)
        return self.delete(f"/rounds/{round}/tables/{table}/no-shows/{self[name].id}")

    def move(self, name, table, swap_with=None, round=1):
        body = {"player": self[name].id, "table": table, "reason": "Sat at the wrong table"}
        return self.post(
            f"/rounds/{round}/moves", body | {"swap_with": swap_with and self[swap_with].id}
        )

    def void(self, round):
        return self.post(f"/rounds/{round}/void", {"reason": "Started too early"})

    def reopen(self):
        return self.post("/reopen", {"reason": "Finished too soon"})

    def disqualify(self, name):
        return self.post(f"/entrants/{self[name].id}/disqualification", {"reason": "Cheated"})

    def reinstate(self, name):
        return self.delete(f"/entrants/{self[name].id}/disqualification")

    def column(self, field, path="/standings", **params):
        """Of the published standings, by name and best first."""
        rows = self.organizer.all(self.path + path, **params)
        return {row["player"]["name"]: row[field] for row in rows}

    def entrants(self, field):
        return {row["name"]: row[field] for row in self.organizer.all(f"{self.path}/entrants")}

    def history(self):
        """Oldest first."""
        return [entry["summary"] for entry in self.organizer.all(f"{self.path}/audit")][::-1]

    def table(self, round, number):
        """The game at a table, to play it."""
        table = self.get(f"/rounds/{round}")["tables"][number - 1]
        return Table(table["game"], {name: self[name] for name in self.names(table["players"])})

    def seating(self, round):
        return [sorted(self.names(table["players"])) for table in round["tables"]]

    def ranks(self):
        return {
            name: player.get(f"{self.path}/me")["rank"] for name, player in self.players.items()
        }
