from tests.contract import access as a
from tests.contract.access import only
from tests.contract.routes.rows import LEAGUE
from tests.contract.world import Scene

TEAM = "/teams/{team}"
PLAYED = TEAM + "/nights/{tournament}/people/{someone}"


def _team(world):
    """`host` is its captain, and `player` and someone else are in it."""
    made = world.organizer.post(f"/leagues/{world.league}/teams", {"name": "Night Owls"})
    team, code, someone = made["player"]["id"], made["code"], world._guest("Someone")
    for person in (world.host, world.player, someone):
        person.post("/teams/join", {"code": code})
    night = world._tournament()
    world.organizer.post(f"/tournaments/{night}/entrants", {"player": team})
    return Scene(league=world.league, team=team, code=code, someone=someone.id, tournament=night)


SCENES = {"team": _team}
INSIDE = only("host", "player", "referee", "organizer", "admin")
LEADERS = only("host", "referee", "organizer", "admin")

# fmt: off
ROWS = [
    (f"GET {LEAGUE}/teams", "team", a.OFFICIALS),
    (f"POST {LEAGUE}/teams", "club", a.ORGANIZERS, {"name": "Quizzly Bears"}),
    ("POST /teams/join/preview", "team", a.ANYONE, {"code": "{code}"}),
    ("POST /teams/join", "team", only(*a.ACCOUNTS, "entrant"), {"code": "{code}"}),
    ("GET /me/teams", "team", a.ANY_ACCOUNT),
    (f"GET {TEAM}", "team", INSIDE),
    (f"DELETE {TEAM}", "team", a.ORGANIZERS),
    (f"POST {TEAM}/tokens", "team", only("host", "player")),
    (f"POST {TEAM}/code", "team", LEADERS),
    (f"PUT {TEAM}/captain", "team", LEADERS, {"player": "{someone}"}),
    (f"DELETE {TEAM}/people/{{someone}}", "team", LEADERS),
    (f"GET {TEAM}/nights", "team", INSIDE),
    (f"PUT {PLAYED}", "team", LEADERS),
    (f"DELETE {PLAYED}", "team", LEADERS),
]
# fmt: on
