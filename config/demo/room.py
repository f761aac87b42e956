"""One room: a host, a few scripted phones and a crowd of bots."""

from random import Random

from rich.console import Console
from rich.table import Table

from config.demo.client import Client, Json
from config.demo.players import sheet_for
from games.rules.kinds import KINDS

_NAMES = ("Ana", "Ben", "Cy", "Di")
_BOTS = 56
_CARDS = 3


def play_room(public: Client, kind: str, console: Console) -> None:
    host, chance = public.guest("Host"), Random()
    room = host.post("/rooms", {"kind": kind, "settings": {"rounds": _CARDS}})
    path, players = f"/rooms/{room['id']}", [public.guest(name) for name in _NAMES]
    for player in players:
        player.post("/rooms/join", {"code": room["code"]})
    host.post(f"{path}/bots", {"count": _BOTS})
    room = host.post(f"{path}/start")
    console.print(f"{room['player_count']} play {KINDS[kind].title} in room {room['code']}.")

    for number in range(1, _CARDS + 1):
        card = f"{path}/rounds/{number}"
        room = host.post(f"{card}/draw")
        for player in players:
            player.put(f"{card}/answers", {"answers": sheet_for(room, chance), "final": True})
        console.print(_bars(host.post(f"{card}/reveal")["round"]))
        room = host.post(f"{card}/close")

    top = Table("Place", "Player", "Score", title="The top ten")
    for row in room["top"]:
        top.add_row(str(row["place"]), row["player"]["name"], f"{row['score']:.2f}")
    console.print(top)


def _bars(round: Json) -> Table:
    """For the card, or a list's first category."""
    title = round["prompts"][0] + (f", on {round['letter']}" if round["letter"] else "")
    bars = Table("Answer", "Players", title=title, min_width=50)
    for group in (group for group in round["groups"] if group["slot"] == 0):
        bars.add_row(group["text"], f"{'#' * group['count']} {group['count']}")
    return bars
