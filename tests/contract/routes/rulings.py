from tests.contract import access as a
from tests.contract.routes.rows import DECK, EVENT, HEAT, LEAGUE
from tests.support.services import eventually

PAIR = {"round": 1, "a": "tulip", "b": "violin", "same": True, "reason": "Both are in the song"}
WHY = {"reason": "Misheard"}
PRECEDENT = {"card": "{card}", "texts": ["tulip", "violin"]}


def _ruled(world):
    scene = world._table_review()
    path = HEAT.format(**scene.ids)
    scene.ids["ruling"] = world.organizer.post(f"{path}/rulings", PAIR)["ruling"]
    return scene


def _precedent(world):
    scene = _ruled(world)
    paper = {"scores": scene.ids["scores"], **WHY}
    world.organizer.put(f"{HEAT.format(**scene.ids)}/tables/1/result", paper)

    def precedents():
        world._catch_up()
        return world.organizer.get(f"{LEAGUE.format(**scene.ids)}/precedents")["results"]

    eventually(precedents)
    scene.ids["card"] = precedents()[0]["card"]
    return scene


SCENES = {"ruled": _ruled, "precedent": _precedent}

# fmt: off
ROWS = [
    (f"GET {HEAT}/rulings", "ruled", a.OFFICIALS),
    (f"POST {HEAT}/rulings", "table_review", a.OFFICIALS, PAIR),
    (f"POST {HEAT}/rulings", "played", a.ORGANIZERS, PAIR),
    (f"POST {HEAT}/rulings/{{ruling}}/withdraw", "ruled", a.OFFICIALS, WHY),
    (f"GET {HEAT}/disputes", "table_review", a.OFFICIALS),
    (f"GET {EVENT}/unusual-matches", "table_review", a.OFFICIALS),
    (f"GET {LEAGUE}/precedents", "precedent", a.ORGANIZERS),
    (f"POST {LEAGUE}/precedents/strike", "precedent", a.ORGANIZERS, PRECEDENT),
    (f"POST {LEAGUE}/precedents/restore", "precedent", a.ORGANIZERS, PRECEDENT),
    (f"GET {DECK}/precedents", "draft_deck", a.CURATORS),
]
# fmt: on
