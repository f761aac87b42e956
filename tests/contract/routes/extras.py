from tests.contract import access as a
from tests.contract.access import only
from tests.contract.routes.rows import EVENT, HEAT, OUT_OF_REACH

SEASON = "/seasons/{season}"
PENALTY = {"player": "{entrant}", "points": -2, "reason": "A phone under the table"}


def _adjusted(world):
    scene = world._entry()
    body = PENALTY | {"player": scene.ids["entrant"]}
    for name, path in (("adjustment", EVENT), ("in_season", SEASON)):
        scene.ids[name] = world.organizer.post(f"{path.format(**scene.ids)}/adjustments", body)[
            "id"
        ]
    return scene


def _room_round(world):
    scene = world._entry(format="room")
    world.organizer.post(f"/tournaments/{scene.ids['tournament']}/rounds/1/start")
    return scene


SCENES = {
    "with_jokers": lambda world: world._entry(jokers=True),
    "adjusted": _adjusted,
    "round_in_a_room": _room_round,
}

# fmt: off
ROWS = [
    *((f"{method} {HEAT}/joker", "with_jokers", a.ORGANIZERS, {"player": "{someone}"}) for method in ("POST", "DELETE")),
    *((f"{method} {HEAT}/joker", "with_jokers", only("entrant", others=404, **OUT_OF_REACH)) for method in ("POST", "DELETE")),
    *((f"GET {table}/adjustments", "adjusted", a.ANYONE) for table in (EVENT, SEASON)),
    *((f"POST {table}/adjustments", "entry", a.ORGANIZERS, PENALTY) for table in (EVENT, SEASON)),
    (f"DELETE {SEASON}/adjustments/{{in_season}}", "adjusted", a.ORGANIZERS),
    (f"DELETE {EVENT}/adjustments/{{adjustment}}", "adjusted", a.ORGANIZERS),
    (f"GET {HEAT}/scores", "round_in_a_room", a.ANYONE),
    (f"PUT {HEAT}/scores/{{entrant}}", "round_in_a_room", a.ORGANIZERS, {"score": 4}),
    (f"DELETE {HEAT}/scores/{{entrant}}", "round_in_a_room", a.ORGANIZERS),
]
# fmt: on
