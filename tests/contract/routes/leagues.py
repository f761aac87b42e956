from tests.contract import access as a
from tests.contract.access import only
from tests.contract.routes.rows import EVENT, LEAGUE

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

    # Entry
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
