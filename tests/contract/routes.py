"""Every route, a request that it accepts, and who may make it.

A row is the request, the scene of world.py that it is tried in, each role's result, and the body.
`{name}` stands for that id of the scene. A route has a row for each scene that changes who may.
"""
# ruff: noqa: E501  (a row reads best on one line)

import re
from dataclasses import dataclass
from typing import Any

from tests.contract import access as a
from tests.contract.access import OK, only, unseen_but_by


@dataclass
class Route:
    request: str
    scene: str
    access: dict
    body: Any = None  # bytes are uploaded as a file

    def __post_init__(self):
        self.method, self.path = self.request.split()
        self.allowed = [role for role, result in self.access.items() if result == OK]

    def __str__(self):
        return f"{self.request} ({self.scene})"

    def matches(self, method, template):
        """Whether this is a request to that operation of the schema."""
        pattern = re.sub(r"{\w+}", r"({\\w+}|\\d+|double_ditto|curator)", template)
        return self.method == method.upper() and re.fullmatch(pattern, f"/api/v1{self.path}")

    def send(self, caller, scene, **options):
        path, body = self.path.format(**scene.ids), filled(self.body, scene.ids)
        if isinstance(body, bytes):
            return caller.send(self.method, path, files={"file": ("list.csv", body)}, **options)
        return caller.send(self.method, path, body, **options)


def filled(value, ids):
    if isinstance(value, dict):
        return {key: filled(item, ids) for key, item in value.items()}
    if isinstance(value, list):
        return [filled(item, ids) for item in value]
    return ids[value[1:-1]] if isinstance(value, str) and value.startswith("{") else value


GAME = "/games/{game}"
ROUND = GAME + "/rounds/1"
DECK = "/decks/{deck}"
CARD = DECK + "/cards/{card}"
LEAGUE = "/leagues/{league}"
WEBHOOK = LEAGUE + "/webhooks/{webhook}"
EVENT = "/tournaments/{tournament}"
HEAT = EVENT + "/rounds/1"

PASSWORD = "correct horse staple"
SHEET = {"answers": ["brie"]}
DITTO = {"answer": "{answer}", "matches": "{matches}"}
RULING = {"ditto": "{ditto}", "stands": False, "reason": "Prearranged"}
TERMS = {"name": "Cup", "kind": "double_ditto", "format": "swiss", "rounds": 3, "table_size": 4}
LINKS_REFUSED = dict.fromkeys(a.LINKS, 403)
OUT_OF_REACH = {"seat": 403, "other_entrant": 403}

# fmt: off
ROUTES = [Route(*row) for row in [
    # Accounts and privacy
    ("POST /players", "anywhere", a.ANYONE, {"name": "Ana"}),
    ("POST /tokens", "account", a.ANYONE, {"username": "{username}", "password": PASSWORD}),
    ("DELETE /tokens/current", "anywhere", a.ANY_TOKEN),
    ("GET /me", "anywhere", a.ANY_TOKEN),
    ("PATCH /me", "anywhere", a.ANY_ACCOUNT, {"name": "Ana"}),
    ("DELETE /me", "anywhere", a.ANY_ACCOUNT),
    ("PUT /me/account", "anywhere", a.ANY_ACCOUNT, {"username": "ana", "password": PASSWORD}),
    ("GET /me/export", "ranked", a.ANY_ACCOUNT),
    ("GET /me/tokens", "anywhere", a.ANY_ACCOUNT),
    ("DELETE /me/tokens/{token}", "account", only("stranger", others=404, **LINKS_REFUSED)),
    ("GET /me/games", "ranked", a.ANY_TOKEN),
    ("GET /me/leagues", "club", a.ANY_TOKEN),
    ("GET /me/tournaments", "entry", a.ANY_TOKEN),
    ("PUT /players/{someone}/roles/curator", "account", a.ADMINS),
    ("DELETE /players/{someone}/roles/curator", "account", a.ADMINS),
    ("DELETE /players/{someone}", "account", a.ADMINS),
    ("DELETE /players/{someone}/name", "account", a.ADMINS),
    (f"DELETE {GAME}/answers/{{answer}}", "review", a.ADMINS),

    # Tools
    ("GET /kinds", "anywhere", a.ANYONE),
    ("POST /qr-codes", "anywhere", a.ANYONE, {"path": "/join/KQ7M2X"}),
    ("POST /match", "anywhere", a.ANY_TOKEN, {"answers": ["brie", "Brie"]}),

    # A casual game
    ("POST /games", "anywhere", a.ANY_ACCOUNT, {"kind": "double_ditto"}),
    ("POST /games/join", "lobby", only(*a.ACCOUNTS, "seat"), {"code": "{code}"}),
    (f"GET {GAME}", "review", a.PLAYERS),
    (f"GET {ROUND}", "review", a.PLAYERS),
    (f"GET {GAME}/events", "finished", a.PLAYERS),
    (f"GET {GAME}/stream", "review", a.PLAYERS),
    (f"POST {GAME}/ticket", "review", a.PLAYERS),
    (f"POST {GAME}/bots", "lobby", a.HOST, {}),
    (f"POST {GAME}/start", "lobby", a.HOST),
    (f"POST {GAME}/host", "drawing", a.HOST, {"player": "{someone}"}),
    (f"POST {GAME}/players/{{someone}}/remove", "drawing", a.HOST),
    (f"POST {GAME}/players/{{someone}}/link", "drawing", a.HOST),
    (f"POST {GAME}/pause", "drawing", a.HOST),
    (f"POST {GAME}/resume", "paused", a.HOST),
    (f"POST {GAME}/abandon", "drawing", a.HOST),
    (f"POST {GAME}/leave", "drawing", a.PLAYERS),
    (f"POST {GAME}/rematch", "finished", a.HOST | LINKS_REFUSED),
    (f"POST {ROUND}/draw", "drawing", only("host", others=404, player=409, seat=409)),
    (f"PUT {ROUND}/answers", "writing", a.PLAYERS, SHEET),
    (f"POST {ROUND}/dittos", "review", a.PLAYERS, DITTO),
    (f"POST {ROUND}/challenges", "review", a.PLAYERS, {"ditto": "{ditto}"}),
    (f"PUT {ROUND}/challenges/{{challenge}}/vote", "review", a.PLAYERS, {"accept": True}),
    (f"POST {ROUND}/ready", "review", a.PLAYERS),
    (f"POST {ROUND}/rulings", "review", only(others=404, host=403, player=403, **LINKS_REFUSED), RULING),

    # A tournament's table
    (f"GET {GAME}", "table_review", a.ANYONE),
    (f"GET {ROUND}", "table_review", a.ANYONE),
    (f"GET {GAME}/events", "table_review", a.ANYONE),
    (f"GET {GAME}/stream", "table_review", a.ANYONE),
    (f"POST {GAME}/ticket", "table_review", a.ANY_TOKEN),
    (f"POST {GAME}/players/{{someone}}/remove", "table_drawing", a.ORGANIZERS),
    (f"POST {GAME}/players/{{someone}}/link", "table_drawing", a.ORGANIZERS),
    (f"POST {GAME}/pause", "table_drawing", a.ORGANIZERS),
    (f"POST {GAME}/resume", "table_paused", a.ORGANIZERS),
    (f"POST {GAME}/resume", "referee_called", a.OFFICIALS),
    (f"POST {GAME}/abandon", "table_drawing", a.ORGANIZERS),
    (f"POST {GAME}/leave", "table_drawing", a.AT_THE_TABLE),
    (f"POST {GAME}/referee-call", "table_drawing", a.AT_THE_TABLE),
    (f"POST {ROUND}/draw", "table_drawing", a.AT_THE_TABLE),
    (f"PUT {ROUND}/answers", "table_writing", a.AT_THE_TABLE, SHEET),
    (f"POST {ROUND}/dittos", "table_review", a.AT_THE_TABLE, DITTO),
    (f"POST {ROUND}/challenges", "table_review", a.AT_THE_TABLE, {"ditto": "{ditto}"}),
    (f"PUT {ROUND}/challenges/{{challenge}}/vote", "table_review", a.AT_THE_TABLE, {"accept": True}),
    (f"POST {ROUND}/ready", "table_review", a.AT_THE_TABLE),
    (f"POST {ROUND}/rulings", "table_review", a.OFFICIALS, RULING),

    # Decks
    ("GET /decks", "published_deck", a.ANY_TOKEN),
    ("POST /decks", "anywhere", a.CURATORS, {"name": "Pub night", "kind": "double_ditto"}),
    (f"GET {DECK}", "published_deck", a.ANY_TOKEN),
    (f"GET {DECK}", "draft_deck", only("curator", "admin", others=404)),
    (f"PATCH {DECK}", "draft_deck", a.CURATORS, {"name": "Quiz night"}),
    (f"DELETE {DECK}", "draft_deck", a.CURATORS),
    (f"POST {DECK}/import", "draft_deck", a.CURATORS, b"Types of cheeses\n"),
    (f"POST {DECK}/publish", "draft_deck", a.CURATORS),
    *((f"GET {DECK}/{part}", "published_deck", a.CURATORS) for part in (
        "cards", "versions", "changes", "near-duplicates", "statistics", "pairs",
        "export.csv", "export.xlsx", "export.json", "export.pdf",
    )),
    (f"POST {DECK}/pairs/dismiss", "published_deck", a.CURATORS, {"card": "{card}", "a": "x", "b": "y"}),
    (f"POST {DECK}/cards", "draft_deck", a.CURATORS, {"text": "Types of cheeses"}),
    (f"GET {CARD}", "draft_deck", a.CURATORS),
    (f"PATCH {CARD}", "draft_deck", a.CURATORS, {"text": "Types of cheeses"}),
    (f"DELETE {CARD}", "draft_deck", a.CURATORS),
    (f"GET {CARD}/rulings", "draft_deck", a.CURATORS),
    (f"POST {CARD}/rulings", "draft_deck", a.CURATORS, {"a": "fish", "b": "cod", "same": False}),
    (f"DELETE {CARD}/rulings/{{ruling}}", "draft_deck", a.CURATORS),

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

    # Tournaments and their entrants
    ("GET /tournaments", "entry", a.ANYONE),
    ("POST /tournaments", "club", a.ORGANIZERS, {"league": "{league}", **TERMS}),
    (f"GET {EVENT}", "entry", a.ANYONE),
    (f"PATCH {EVENT}", "entry", a.ORGANIZERS, {"rounds": 2}),
    (f"POST {EVENT}/cancel", "entry", a.ORGANIZERS),
    (f"POST {EVENT}/finish", "played", a.ORGANIZERS, {"early": True}),
    (f"POST {EVENT}/code", "entry", a.ORGANIZERS),
    (f"DELETE {EVENT}/code", "entry", a.ORGANIZERS),
    ("POST /tournaments/join", "entry", only(*a.ACCOUNTS, "entrant"), {"code": "{code}"}),
    (f"GET {EVENT}/entrants", "entry", a.ANYONE),
    (f"POST {EVENT}/entrants", "entry", a.ORGANIZERS, {"name": "Eve"}),
    (f"POST {EVENT}/roster", "entry", a.ORGANIZERS, b"Name\nEve\nFlo\n"),
    (f"POST {EVENT}/links", "entry", a.ORGANIZERS, {"players": ["{someone}"]}),
    (f"GET {EVENT}/me", "table_drawing", only("entrant", others=404, **OUT_OF_REACH)),
    (f"DELETE {EVENT}/entrants/{{entrant}}", "entry", a.ORGANIZERS),
    (f"POST {EVENT}/entrants/{{entrant}}/link", "entry", a.ORGANIZERS),
    (f"POST {EVENT}/entrants/{{entrant}}/return", "entry", a.ORGANIZERS),
    (f"POST {EVENT}/entrants/{{entrant}}/check-in", "table_drawing", a.ENTRANT_OR_ORGANIZERS),
    (f"DELETE {EVENT}/entrants/{{entrant}}/check-in", "table_drawing", a.ENTRANT_OR_ORGANIZERS),
    (f"POST {EVENT}/entrants/{{entrant}}/withdraw", "table_drawing", a.ENTRANT_OR_ORGANIZERS),
    (f"POST {EVENT}/entrants/{{someone}}/check-in", "entry", a.ORGANIZERS),
    (f"DELETE {EVENT}/entrants/{{someone}}/check-in", "entry", a.ORGANIZERS),
    (f"POST {EVENT}/entrants/{{someone}}/withdraw", "entry", a.ORGANIZERS),

    # Their rounds
    (f"GET {EVENT}/wishes", "entry", a.ORGANIZERS),
    (f"PUT {EVENT}/wishes", "entry", a.ORGANIZERS, {"pins": [{"player": "{entrant}", "table": 1}]}),
    (f"GET {EVENT}/rounds", "draft", a.ANYONE),
    (f"POST {EVENT}/rounds", "entry", a.ORGANIZERS),
    (f"GET {HEAT}", "draft", unseen_but_by("organizer", "admin")),
    (f"GET {HEAT}", "table_drawing", a.ANYONE),
    (f"PUT {HEAT}", "draft", a.ORGANIZERS, {"tables": "{seating}"}),
    (f"DELETE {HEAT}", "draft", a.ORGANIZERS),
    (f"POST {HEAT}/start", "draft", a.ORGANIZERS),
    (f"POST {HEAT}/pause", "table_drawing", a.ORGANIZERS),
    (f"POST {HEAT}/resume", "table_paused", a.ORGANIZERS),
    (f"GET {EVENT}/live", "table_review", a.ANYONE),
    (f"GET {HEAT}/tables", "played", a.ANYONE),
    (f"POST {HEAT}/tables/1/no-shows", "table_drawing", a.ORGANIZERS, {"player": "{someone}"}),
    (f"PUT {HEAT}/tables/1/result", "table_drawing", a.ORGANIZERS, {"scores": "{scores}", "reason": "Paper"}),
    (f"POST {HEAT}/tables/1/rulings", "table_review", a.ORGANIZERS, {"round": 1, **RULING}),
    (f"GET {EVENT}/cut", "played", a.ANYONE),
    (f"PUT {EVENT}/cut/picks", "played", a.ORGANIZERS, {"players": []}),
    (f"GET {EVENT}/events", "played", a.ANYONE),
    (f"GET {EVENT}/stream", "played", a.ANYONE),
    (f"POST {EVENT}/ticket", "played", a.ANY_TOKEN | OUT_OF_REACH),
    (f"GET {EVENT}/audit", "played", a.OFFICIALS),

    # Standings and leaderboards
    *((f"GET {table}/standings{form}", "played", a.ANYONE)
      for table in (EVENT, "/seasons/{season}") for form in ("", ".csv", ".xlsx")),
    (f"GET {EVENT}/standings/{{entrant}}", "played", a.ANYONE),
    ("GET /leaderboards/double_ditto", "ranked", a.ANYONE),
    ("GET /leaderboards/double_ditto/me", "ranked", only("host", "player", "seat", "entrant", others=404)),
    ("GET /players/{someone}", "ranked", a.ANYONE),
    ("GET /players/{someone}/ratings/double_ditto", "ranked", a.ANYONE),

    # Third parties. A key cannot make or see keys.
    (f"GET {LEAGUE}/keys", "club", a.ORGANIZERS),
    (f"POST {LEAGUE}/keys", "club", a.ORGANIZERS, {"name": "Scoreboard"}),
    (f"DELETE {LEAGUE}/keys/{{key}}", "club", a.ORGANIZERS),
    (f"GET {LEAGUE}/feed", "played", a.KEY_OR_ORGANIZERS),
    (f"GET {LEAGUE}/webhooks", "delivered", a.KEY_OR_ORGANIZERS),
    (f"POST {LEAGUE}/webhooks", "delivered", a.KEY_OR_ORGANIZERS, {"url": "{url}"}),
    (f"GET {WEBHOOK}", "delivered", a.KEY_OR_ORGANIZERS),
    (f"PATCH {WEBHOOK}", "delivered", a.KEY_OR_ORGANIZERS, {"url": "{url}"}),
    (f"DELETE {WEBHOOK}", "delivered", a.KEY_OR_ORGANIZERS),
    (f"POST {WEBHOOK}/secret", "delivered", a.KEY_OR_ORGANIZERS),
    (f"GET {WEBHOOK}/deliveries", "delivered", a.KEY_OR_ORGANIZERS),
    (f"POST {WEBHOOK}/deliveries/{{delivery}}/resend", "delivered", a.KEY_OR_ORGANIZERS),
]]
# fmt: on
