"""One whole game, its score sheet, and the leaderboard that it leaves."""

import time
from random import Random

from rich.console import Console
from rich.table import Table

from config.demo.client import Client, Json
from config.demo.players import ScriptedTable, practice_deck
from games.rules.kinds import KINDS

_NAMES = ("Ana", "Ben", "Cy", "Di")


def play_game(public: Client, kind: str, console: Console) -> None:
    host, *others = players = [public.guest(name) for name in _NAMES]
    game = host.post("/games", {"kind": kind, "deck": practice_deck(host, kind)})
    for player in others:
        player.post("/games/join", {"code": game["code"]})
    host.post(f"/games/{game['id']}/start")
    console.print(f"{', '.join(_NAMES)} sit down to {KINDS[kind].title}, code {game['code']}.")

    game = ScriptedTable(game["id"], players, Random(), argue=True, say=console.print).play()
    console.print(_score_sheet(host, game))
    winners = [player["name"] for player in game["players"] if player["id"] in game["winners"]]
    console.print(f"Won by {' and '.join(winners)}.")
    console.print(_leaderboard(host, kind))


def _score_sheet(reader: Client, game: Json) -> Table:
    sheet = Table("Round", "Prompt", title="Score sheet", show_footer=True)
    sheet.columns[1].footer = "Total"
    for player in game["players"]:
        sheet.add_column(player["name"], footer=str(player["score"]), justify="right")
    for number in range(1, game["round"]["number"] + 1):
        round = reader.get(f"/games/{game['id']}/rounds/{number}")
        prompt = f"The letter {round['letter']}" if round["letter"] else round["prompts"][0]
        points = (str(round["points"].get(player["id"], "")) for player in game["players"])
        sheet.add_row("Tie-break" if round["tie_break"] else str(number), prompt, *points)
    return sheet


def _leaderboard(player: Client, kind: str) -> Table:
    # The board follows the log, a moment behind it.
    for _ in range(30):
        rows = player.get(f"/leaderboards/{kind}", limit=200)["results"]
        if any(row["player"]["id"] == player.id for row in rows):
            break
        time.sleep(0.1)
    board = Table("Rank", "Player", "Rating", "Games", "Wins", "Points", title="Leaderboard")
    for row in rows[:10]:
        figures = (f"{row[column]:g}" for column in ("rating", "games", "wins", "points"))
        board.add_row(str(row["rank"]), row["player"]["name"], *figures)
    return board
