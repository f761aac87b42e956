from tests.contract import access as a
from tests.contract.access import only
from tests.contract.routes.rows import SHEET
from tests.contract.world import Scene
from tests.support.room import Room

ROOM = "/rooms/{room}"
CARD = ROOM + "/rounds/1"
PAIR = {"a": "tulip", "b": "violin"}
SAME = {**PAIR, "same": True}

INSIDE = only("host", "player", others=404)
HOST = only("host", others=404, player=403)
PLAYER = only("player", others=404, host=403)
NO_LINKS = dict.fromkeys(a.LINKS, 403)


def _lobby(world, **settings):
    """`host` hosts, and `player` plays with two others."""
    someone, third = world._guest("Someone"), world._guest("Third")
    slow = {"rounds": 2, "write_seconds": 600, "vote_seconds": 600, **settings}
    room = Room.gather(world.anonymous, world.player, someone, third, host=world.host, **slow)
    return Scene(table=room, room=room.id, someone=someone.id, code=room.view()["code"])


def _drawing(world):
    scene = _lobby(world)
    scene.table.start()
    return scene


def _writing(world):
    scene = _drawing(world)
    scene.table.draw()
    return scene


def _review(world):
    scene = _writing(world)
    room = scene.table.write(Player="brie, tulip", Someone="anchor, violin", Third=[])
    voting = world.host.post(room.round_path("votes"), {"a": "brie", "b": "anchor"})["round"]
    scene.ids |= {"vote": voting["votes"][0]["id"], "answer": voting["lone"][0]["id"]}
    return scene


def _struck_out(world):
    scene = _lobby(world, kind="scattergories", letters="TS")
    room = scene.table.start().draw()
    bluff = f"{room.round()['letter']}undra"
    room.write(Player=bluff, Someone=[], Third=[]).judge("Someone", "Third", reject=[bluff])
    return scene


def _own_pace(world):
    scene = _lobby(world, pace="own", closes_at=world.tomorrow())
    scene.table.start()
    return scene


def _of_a_tournament(world):
    scene = world._entry(format="room")
    round = world.organizer.post(f"/tournaments/{scene.ids['tournament']}/rounds/1/start")
    scene.ids["room"] = round["room"]
    return scene


SCENES = {
    "room_lobby": _lobby,
    "room_drawing": _drawing,
    "room_writing": _writing,
    "room_review": _review,
    "room_struck_out": _struck_out,
    "room_own_pace": _own_pace,
    "room_of_a_tournament": _of_a_tournament,
}

# fmt: off
ROWS = [
    ("POST /rooms", "anywhere", a.ANY_ACCOUNT, {"kind": "double_ditto"}),
    ("POST /rooms/join", "room_lobby", a.ANY_ACCOUNT, {"code": "{code}"}),
    ("GET /me/rooms", "room_lobby", a.ANY_TOKEN),
    *((f"GET {path}", "room_review", INSIDE) for path in (ROOM, CARD, f"{CARD}/groups")),
    *((f"GET {ROOM}/{part}", "room_review", INSIDE) for part in ("standings", "events", "stream", "updates", "rulings")),
    (f"POST {ROOM}/ticket", "room_review", INSIDE),
    # The host
    (f"POST {ROOM}/bots", "room_lobby", HOST, {"count": 3}),
    (f"POST {ROOM}/start", "room_lobby", HOST),
    (f"PATCH {ROOM}/settings", "room_drawing", HOST, {"locked": True}),
    *((f"POST {ROOM}/{action}", "room_review", HOST) for action in ("pause", "resume", "finish", "abandon", "screen-link")),
    (f"POST {ROOM}/remote-link", "room_lobby", HOST | NO_LINKS),
    (f"DELETE {ROOM}/screen-link", "room_lobby", HOST),
    (f"DELETE {ROOM}/takeover", "room_lobby", HOST),
    (f"POST {ROOM}/host", "room_drawing", HOST, {"player": "{someone}"}),
    (f"POST {ROOM}/players/{{someone}}/remove", "room_drawing", HOST),
    (f"POST {ROOM}/players/{{someone}}/link", "room_drawing", HOST),
    (f"POST {ROOM}/players/{{someone}}/readmit", "room_drawing", HOST),
    (f"GET {ROOM}/removed", "room_drawing", HOST),
    (f"POST {CARD}/extend", "room_writing", HOST, {"seconds": 30}),
    (f"POST {CARD}/skip", "room_writing", HOST),
    (f"PUT {CARD}/sheets/{{someone}}", "room_writing", HOST, {"answers": ["brie"]}),
    (f"POST {CARD}/draw", "room_drawing", HOST),
    (f"POST {CARD}/reveal", "room_writing", HOST),
    (f"POST {ROOM}/reveal", "room_own_pace", HOST),
    (f"POST {CARD}/close", "room_review", HOST),
    (f"GET {ROOM}/disputes", "room_review", HOST),
    (f"POST {CARD}/rulings", "room_review", HOST, SAME),
    (f"POST {CARD}/votes", "room_review", HOST, PAIR),
    (f"POST {ROOM}/hidden-answers", "room_review", HOST, {"answer": "tulip"}),
    (f"GET {ROOM}/unusual-matches", "room_review", HOST),
    (f"DELETE {ROOM}/answers/{{answer}}", "room_review", a.ADMINS),
    *((f"GET {ROOM}/{part}", "room_review", HOST) for part in ("unread", "standings.csv", "standings.xlsx", "players/{someone}/answers")),
    (f"POST {CARD}/players/{{someone}}/void", "room_review", HOST, {"slots": [0]}),
    # Players
    (f"POST {CARD}/hand", "room_review", PLAYER),
    (f"POST {CARD}/verdicts", "room_review", PLAYER, {"verdicts": []}),
    (f"POST {CARD}/appeals", "room_struck_out", PLAYER, {"slot": 0}),
    (f"POST {ROOM}/takeover", "room_drawing", INSIDE),
    (f"POST {ROOM}/leave", "room_drawing", PLAYER),
    (f"POST {CARD}/draw", "room_own_pace", PLAYER),
    (f"PUT {CARD}/answers", "room_writing", PLAYER, SHEET),
    (f"POST {CARD}/claims", "room_review", PLAYER, SAME),
    (f"PUT {CARD}/votes/{{vote}}", "room_review", PLAYER, {"accept": True}),
    # A tournament's round
    (f"GET {ROOM}", "room_of_a_tournament", a.ANYONE),
    (f"GET {ROOM}/table", "room_of_a_tournament", a.ANYONE),
    (f"POST {CARD}/draw", "room_of_a_tournament", a.OFFICIALS),
    (f"POST {ROOM}/leave", "room_of_a_tournament", only("entrant")),
]
# fmt: on
