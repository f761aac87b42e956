from tests.contract import access as a
from tests.contract.access import only, unseen_but_by
from tests.contract.routes.rows import EVENT, GAME, HEAT, OUT_OF_REACH, RULING, TERMS

WHY = {"reason": "A slip"}


def _after(action, body=lambda scene: None):
    def make(world):
        scene = world._table_drawing()
        path = f"/tournaments/{scene.ids['tournament']}/rounds/1/tables/1/{action}"
        world.organizer.post(path, body(scene))
        return scene

    return make


SCENES = {
    "table_on_paper": _after("paper"),
    "table_no_show": _after("no-shows", lambda scene: {"player": scene.ids["someone"]}),
}

# fmt: off
ROWS = [
    # Tournaments and their entrants
    ("GET /tournaments", "entry", a.ANYONE),
    ("POST /tournaments", "club", a.ORGANIZERS, {"league": "{league}", **TERMS}),
    (f"GET {EVENT}", "entry", a.ANYONE),
    (f"PATCH {EVENT}", "entry", a.ORGANIZERS, {"rounds": 2}),
    (f"POST {EVENT}/cancel", "entry", a.ORGANIZERS),
    (f"POST {EVENT}/finish", "played", a.ORGANIZERS, {"early": True}),
    (f"POST {EVENT}/reopen", "played", a.ORGANIZERS, WHY),
    (f"DELETE {EVENT}", "entry", a.ORGANIZERS),
    (f"GET {EVENT}/entrants", "entry", a.ANYONE),
    (f"GET {EVENT}/me", "table_drawing", only("entrant", others=404, **OUT_OF_REACH)),
    (f"GET {EVENT}/me/updates", "table_drawing", only("entrant", others=404, **OUT_OF_REACH)),
    (f"DELETE {EVENT}/entrants/{{entrant}}", "entry", a.ORGANIZERS),
    (f"POST {EVENT}/entrants/{{entrant}}/return", "entry", a.ORGANIZERS),
    (f"POST {EVENT}/entrants/{{entrant}}/check-in", "table_drawing", a.ENTRANT_OR_ORGANIZERS),
    (f"DELETE {EVENT}/entrants/{{entrant}}/check-in", "table_drawing", a.ENTRANT_OR_ORGANIZERS),
    (f"POST {EVENT}/entrants/{{entrant}}/withdraw", "table_drawing", a.ENTRANT_OR_ORGANIZERS),
    (f"POST {EVENT}/entrants/{{someone}}/check-in", "entry", a.ORGANIZERS),
    (f"DELETE {EVENT}/entrants/{{someone}}/check-in", "entry", a.ORGANIZERS),
    (f"POST {EVENT}/entrants/{{someone}}/withdraw", "entry", a.ORGANIZERS),
    (f"PUT {EVENT}/entrants/{{entrant}}/division", "entry", a.ORGANIZERS, {"division": None}),
    (f"POST {EVENT}/entrants/{{entrant}}/disqualification", "entry", a.ORGANIZERS, WHY),
    (f"DELETE {EVENT}/entrants/{{entrant}}/disqualification", "entry", a.ORGANIZERS),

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
    (f"POST {HEAT}/show", "draft", a.ORGANIZERS),
    (f"DELETE {HEAT}/show", "draft", a.ORGANIZERS),
    (f"POST {HEAT}/void", "table_drawing", a.ORGANIZERS, WHY),
    (f"POST {HEAT}/moves", "table_drawing", a.ORGANIZERS, {"player": "{someone}", "table": None, **WHY}),
    *((f"{method} {where}/paper", "table_drawing", a.ORGANIZERS)
      for method in ("POST", "DELETE") for where in (HEAT, f"{HEAT}/tables/1")),
    (f"GET {HEAT}/cards", "table_on_paper", a.OFFICIALS),
    (f"DELETE {HEAT}/tables/1/no-shows/{{someone}}", "table_no_show", a.ORGANIZERS),
    (f"GET {GAME}/table", "table_drawing", a.ANYONE),
    (f"POST {GAME}/presence", "table_drawing", only("entrant", "seat", others=404)),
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
    (f"POST {EVENT}/ticket", "played", a.ANY_TOKEN),
    (f"GET {EVENT}/audit", "played", a.OFFICIALS),

    # Standings
    *((f"GET {table}/standings{form}", "played", a.ANYONE)
      for table in (EVENT, "/seasons/{season}") for form in ("", ".csv", ".xlsx")),
    *((f"GET /seasons/{{season}}/standings.{form}", "played", a.ANYONE) for form in ("pdf", "png")),
    (f"GET {EVENT}/standings/{{entrant}}", "played", a.ANYONE),
]
# fmt: on
