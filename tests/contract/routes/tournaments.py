from tests.contract import access as a
from tests.contract.access import only, unseen_but_by
from tests.contract.routes.rows import EVENT, HEAT, OUT_OF_REACH, RULING, TERMS

# fmt: off
ROWS = [
    # Tournaments and their entrants
    ("GET /tournaments", "entry", a.ANYONE),
    ("POST /tournaments", "club", a.ORGANIZERS, {"league": "{league}", **TERMS}),
    (f"GET {EVENT}", "entry", a.ANYONE),
    (f"PATCH {EVENT}", "entry", a.ORGANIZERS, {"rounds": 2}),
    (f"POST {EVENT}/cancel", "entry", a.ORGANIZERS),
    (f"POST {EVENT}/finish", "played", a.ORGANIZERS, {"early": True}),
    (f"GET {EVENT}/entrants", "entry", a.ANYONE),
    (f"GET {EVENT}/me", "table_drawing", only("entrant", others=404, **OUT_OF_REACH)),
    (f"DELETE {EVENT}/entrants/{{entrant}}", "entry", a.ORGANIZERS),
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

    # Standings
    *((f"GET {table}/standings{form}", "played", a.ANYONE)
      for table in (EVENT, "/seasons/{season}") for form in ("", ".csv", ".xlsx")),
    (f"GET {EVENT}/standings/{{entrant}}", "played", a.ANYONE),
]
# fmt: on
