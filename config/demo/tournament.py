"""24 entrants play three rounds and a final, and the standings are printed."""

from random import Random

from rich.console import Console
from rich.table import Table

from config.demo.client import Client, Json
from config.demo.players import ScriptedTable, practice_deck
from games.rules.kinds import KINDS

_NAMES = (
    *("Ana", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu"),
    *("Max", "Ned", "Oz", "Pia", "Quin", "Ray", "Sol", "Tam", "Uma", "Vic", "Wen", "Yan"),
)
_ROUNDS = 3
_GAME_LENGTH = {"double_ditto": 4, "scattergories": 2}  # short, so that 19 games take seconds


def play_tournament(organizer: Client, kind: str, console: Console) -> None:
    path = f"/tournaments/{_create(organizer, kind)['id']}"
    entrants = {}
    for name in _NAMES:
        made = organizer.post(f"{path}/entrants", {"name": name})
        entrants[made["player"]] = Client(organizer.http, made["token"], made["player"], name)
    console.print(f"{len(entrants)} players enter a {KINDS[kind].title} tournament.")

    while organizer.get(path)["rounds_remain"]:
        draft = organizer.post(f"{path}/rounds")
        round = organizer.post(f"{path}/rounds/{draft['number']}/start")
        console.print(f"\n{_heading(round)}", style="bold")
        for table in round["tables"]:
            seated = [entrants[player] for player in table["players"]]
            game = ScriptedTable(table["game"], seated, Random()).play()
            placed = sorted(game["players"], key=lambda player: player["place"])
            scores = ", ".join(f"{player['name']} {player['score']}" for player in placed)
            console.print(f"  Table {table['number']}: {scores}")
    organizer.post(f"{path}/finish")

    rows = organizer.get(f"{path}/standings")["results"]
    console.print("", _standings(rows))
    console.print(f"Won by {' and '.join(r['player']['name'] for r in rows if r['rank'] == 1)}.")


def _create(organizer: Client, kind: str) -> Json:
    league = organizer.post("/leagues", {"name": "Demo League", "private": False})
    terms = {
        "league": league["id"],
        "name": "Demo Open",
        "kind": kind,
        "format": "rotation",
        "rounds": _ROUNDS,
        "table_size": 4,
        "cut": {"size": 4},
        "settings": {"rounds": _GAME_LENGTH.get(kind), "draw_seconds": 0},
    }
    # No list comes twice in a tournament, and a practice deck of lists has too few.
    deck = practice_deck(organizer, kind) if KINDS[kind].prompts == 1 else None
    return organizer.post("/tournaments", terms | {"deck": deck})


def _heading(round: Json) -> str:
    if round["stage"] == "final":
        return "The final"
    return f"Round {round['number']}, with {round['repeats']} repeat meetings"


def _standings(rows: list[Json]) -> Table:
    table = Table("Rank", "Player", title="Standings")
    for heading in ("Final", "Points", "Wins", "Score ratio", "Opponents"):
        table.add_column(heading, justify="right")
    for row in rows:
        final = [str(game["score"]) for game in row["games"] if game["stage"] == "final"]
        table.add_row(
            str(row["rank"]),
            row["player"]["name"],
            "".join(final),
            f"{row['points']:.2f}",
            str(row["wins"]),
            f"{row['score_ratio']:.2f}",
            f"{row['opponents_points']:.2f}",
        )
    return table
