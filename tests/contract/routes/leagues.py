from tests.contract import access as a
from tests.contract.access import only
from tests.contract.routes.rows import EVENT, LEAGUE
from tests.contract.world import Scene

PERSON = f"{LEAGUE}/members/{{someone}}"
MERGE = {"into": "{twin}", "reason": "One person"}


def _people(world):
    """Two records of one person, a viewing link and an allowed name."""
    path = LEAGUE.format(league=world.league)
    someone, twin = (world._in_league("member").id for _ in range(2))
    viewer = world.organizer.post(f"{path}/viewing-links", {"name": "Projector"})["id"]
    allowed = world.organizer.post(f"{path}/allowed-names", {"name": "Dick"})["id"]
    return Scene(league=world.league, someone=someone, twin=twin, viewer=viewer, allowed=allowed)


def _merged(world):
    scene = _people(world)
    body = MERGE | {"into": scene.ids["twin"]}
    world.organizer.post(f"{PERSON.format(**scene.ids)}/merge", body)
    return scene


def _barred(world):
    scene = _people(world)
    world.organizer.post(f"{PERSON.format(**scene.ids)}/bar")
    return scene


def _empty(world):
    return Scene(
        league=world.organizer.post("/leagues", {"name": "A mistake", "private": False})["id"]
    )


def _signing_up(world):
    scene, path = world._entry(), LEAGUE.format(league=world.league)
    newcomer = world._guest("Newcomer")
    world.organizer.patch(path, {"approve_sign_ups": True})
    newcomer.send("POST", "/tournaments/join", {"code": scene.ids["code"]})
    world.organizer.patch(path, {"approve_sign_ups": False})
    scene.ids["someone"] = newcomer.id
    return scene


SCENES = {
    "people": _people,
    "merged": _merged,
    "barred": _barred,
    "empty_league": _empty,
    "signing_up": _signing_up,
}

# fmt: off
ROWS = [
    # Leagues
    ("GET /leagues", "club", a.ANYONE),
    ("POST /leagues", "anywhere", only("organizer", "other_organizer", "admin"), {"name": "Club"}),
    (f"GET {LEAGUE}", "club", a.ANYONE),
    (f"PATCH {LEAGUE}", "club", a.ORGANIZERS, {"name": "Friday Club"}),
    (f"GET {LEAGUE}/members", "club", a.ORGANIZERS),
    (f"POST {LEAGUE}/members", "club", a.ORGANIZERS, {"player": "{someone}", "roles": ["referee"]}),
    (f"PATCH {LEAGUE}/members/{{someone}}", "club", a.ORGANIZERS, {"roles": ["organizer"]}),
    (f"DELETE {LEAGUE}/members/{{someone}}", "club", a.ORGANIZERS),
    (f"GET {LEAGUE}/seasons", "club", a.ANYONE),
    (f"POST {LEAGUE}/seasons", "club", a.ORGANIZERS, {"name": "Autumn"}),
    (f"GET {LEAGUE}/tournaments", "entry", a.ANYONE),
    ("GET /seasons/{season}", "club", a.ANYONE),
    ("PATCH /seasons/{season}", "club", a.ORGANIZERS, {"best_of": 3}),

    (f"DELETE {LEAGUE}", "empty_league", a.ORGANIZERS),
    (f"GET {LEAGUE}/calendar.ics", "entry", a.ANYONE),
    (f"GET {LEAGUE}/viewing-links", "people", a.ORGANIZERS),
    (f"POST {LEAGUE}/viewing-links", "people", a.ORGANIZERS, {"name": "A parent"}),
    (f"DELETE {LEAGUE}/viewing-links/{{viewer}}", "people", a.ORGANIZERS),
    # Moderation
    (f"GET {LEAGUE}/audit", "barred", a.OFFICIALS),
    (f"GET {LEAGUE}/barred", "barred", a.OFFICIALS),
    (f"GET {LEAGUE}/lookalikes", "people", a.ORGANIZERS),
    (f"PATCH {PERSON}", "people", a.OFFICIALS, {"name_hidden": True}),
    ("GET /family-filter", "club", a.ANYONE),
    (f"GET {LEAGUE}/allowed-names", "people", a.OFFICIALS),
    (f"POST {LEAGUE}/allowed-names", "people", a.OFFICIALS, {"name": "Semen"}),
    (f"DELETE {LEAGUE}/allowed-names/{{allowed}}", "people", a.OFFICIALS),
    (f"POST {PERSON}/bar", "people", a.OFFICIALS),
    (f"DELETE {PERSON}/bar", "barred", a.OFFICIALS),
    (f"POST {PERSON}/merge", "people", a.ORGANIZERS, MERGE),
    (f"DELETE {PERSON}/merge", "merged", a.ORGANIZERS),
    ("POST /games/{game}/hidden-answers", "table_review", a.OFFICIALS, {"answer": "{answer}"}),
    # Entry
    ("POST /tournaments/join/preview", "entry", a.ANY_TOKEN, {"code": "{code}"}),
    (f"GET {EVENT}/sign-ups", "signing_up", a.OFFICIALS),
    (f"POST {EVENT}/sign-ups/{{someone}}/approve", "signing_up", a.OFFICIALS, {}),
    (f"POST {EVENT}/sign-ups/{{someone}}/decline", "signing_up", a.OFFICIALS),
    (f"POST {EVENT}/code", "entry", a.ORGANIZERS),
    (f"DELETE {EVENT}/code", "entry", a.ORGANIZERS),
    ("POST /tournaments/join", "entry", only(*a.ACCOUNTS, "entrant"), {"code": "{code}"}),
    (f"POST {EVENT}/entrants", "entry", a.ORGANIZERS, {"name": "Eve"}),
    (f"POST {EVENT}/links", "entry", a.ORGANIZERS, {"players": ["{someone}"]}),
    (f"POST {EVENT}/entrants/{{entrant}}/link", "entry", a.ORGANIZERS),

    # Leaderboards
    ("GET /leaderboards/double_ditto", "ranked", a.ANYONE),
    ("GET /leaderboards/double_ditto/me", "ranked", only("host", "player", "seat", "entrant", others=404)),
    ("GET /players/{someone}", "ranked", a.ANYONE),
    ("GET /players/{someone}/ratings/double_ditto", "ranked", a.ANYONE),
]
# fmt: on
