from uuid import uuid4

from tests.contract import access as a
from tests.contract.access import only
from tests.contract.routes.rows import LEAGUE
from tests.contract.world import Scene

TEAM = "/teams/{team}"
PLAYED = TEAM + "/nights/{tournament}/people/{someone}"


def _founded(world):
    team = world.organizer.post(f"/leagues/{world.league}/teams", {"name": uuid4().hex})
    return Scene(league=world.league, team=team["player"]["id"], code=team["code"])


def _team(world):
    """`host` is its captain, and `player` and someone else are in it."""
    scene, someone = _founded(world), world._guest("Someone")
    for person in (world.host, world.player):
        for earlier in person.all("/me/teams"):
            person.delete(f"/teams/{earlier['player']['id']}/people/{person.id}")
    for person in (world.host, world.player, someone):
        person.post("/teams/join", {"code": scene.ids["code"]})
    tournament = world._tournament()
    world.organizer.post(f"/tournaments/{tournament}/entrants", {"player": scene.ids["team"]})
    scene.ids |= {"someone": someone.id, "tournament": tournament}
    return scene


SCENES = {"new_team": _founded, "team": _team}
INSIDE = only("host", "player", "referee", "organizer", "admin")
LEADERS = only("host", "referee", "organizer", "admin")

# fmt: off
ROWS = [
    (f"GET {LEAGUE}/teams", "new_team", a.OFFICIALS),
    (f"POST {LEAGUE}/teams", "club", a.ORGANIZERS, {"name": "Quizzly Bears"}),
    ("POST /teams/join/preview", "new_team", a.ANYONE, {"code": "{code}"}),
    ("POST /teams/join", "new_team", only(*a.ACCOUNTS, "entrant"), {"code": "{code}"}),
    ("GET /me/teams", "team", a.ANY_ACCOUNT),
    (f"GET {TEAM}", "team", INSIDE),
    (f"POST {TEAM}/tokens", "team", only("host", "player")),
    (f"POST {TEAM}/code", "team", LEADERS),
    (f"PUT {TEAM}/captain", "team", LEADERS, {"player": "{someone}"}),
    (f"DELETE {TEAM}/people/{{someone}}", "team", LEADERS),
    (f"GET {TEAM}/nights", "team", INSIDE),
    (f"PUT {PLAYED}", "team", LEADERS),
    (f"DELETE {PLAYED}", "team", LEADERS),
]
# fmt: on
