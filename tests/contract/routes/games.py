from tests.contract import access as a
from tests.contract.access import only
from tests.contract.routes.rows import DITTO, GAME, LINKS_REFUSED, ROUND, RULING, SHEET

# fmt: off
ROWS = [
    # Tools
    ("GET /kinds", "anywhere", a.ANYONE),
    ("POST /match", "anywhere", a.ANY_TOKEN, {"answers": ["brie", "Brie"]}),

    # A casual game
    ("POST /games", "anywhere", a.ANY_ACCOUNT, {"kind": "double_ditto"}),
    ("POST /games/join", "lobby", only(*a.ACCOUNTS, "seat"), {"code": "{code}"}),
    (f"GET {GAME}", "review", a.PLAYERS),
    (f"GET {ROUND}", "review", a.PLAYERS),
    (f"GET {GAME}/events", "finished", a.PLAYERS),
    (f"GET {GAME}/stream", "review", a.PLAYERS),
    (f"GET {GAME}/updates", "review", a.PLAYERS),
    (f"PUT {GAME}/settings", "lobby", a.HOST, {"rounds": 2}),
    (f"POST {GAME}/takeover", "lobby", a.PLAYERS),
    (f"DELETE {GAME}/takeover", "lobby", a.HOST),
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
    (f"POST {GAME}/rematch", "finished", a.HOST),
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
]
# fmt: on
