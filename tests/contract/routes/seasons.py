from tests.contract import access as a
from tests.contract.routes.rows import EVENT


def _dated(world):
    return world._entry(starts_at="2999-01-01T19:30:00Z")


def _before_a_final(world):
    played = world._draft()
    path = f"/tournaments/{played.ids['tournament']}"
    world.organizer.post(f"{path}/rounds/1/start")
    result = {"scores": played.ids["scores"], "reason": "On paper"}
    world.organizer.put(f"{path}/rounds/1/tables/1/result", result)
    world.organizer.post(f"{path}/finish", {"early": True})
    return world._entry()


SCENES = {"dated": _dated, "before_a_final": _before_a_final}

# fmt: off
ROWS = [
    (f"GET {EVENT}/repeat", "dated", a.ORGANIZERS),
    (f"PUT {EVENT}/repeat", "dated", a.ORGANIZERS, {"every_weeks": 2}),
    (f"DELETE {EVENT}/repeat", "dated", a.ORGANIZERS),
    ("POST /seasons/{season}/finalists", "before_a_final", a.ORGANIZERS, {"tournament": "{tournament}", "top": 2}),
]
# fmt: on
