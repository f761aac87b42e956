"""A pub's night: three rounds of two games on one scoreboard."""

from collections.abc import Sequence
from random import Random

from rich.console import Console
from rich.table import Table

from config.demo.client import Client, Json
from config.demo.players import practice_deck, sheet_for
from games.rules.kinds import KINDS

_TEAMS = ("Quizzly Bears", "Dittoheads", "Scatterbrains", "Last Orders", "Two Pints", "The Snug")
_ON_PAPER = "Pen and Ink"
_HOUSE_POINTS = {"only": 3, "unique": 2, "shared": 1}
_PROGRAMME: list[Json] = [
    {"kind": "double_ditto", "settings": {"rounds": 3}},
    {"kind": "scattergories", "settings": {"rounds": 1, "points": _HOUSE_POINTS}},
    {"kind": "double_ditto", "settings": {"rounds": 3}, "multiplier": 2},
]


def play_pub_night(organizer: Client, console: Console) -> None:
    path, chance = f"/tournaments/{_create(organizer)['id']}", Random()
    code = organizer.post(f"{path}/code")["code"]
    teams = [organizer.guest(name) for name in _TEAMS]
    for team in teams:
        team.post("/tournaments/join", {"code": code})
    on_paper = organizer.post(f"{path}/entrants", {"name": _ON_PAPER})["player"]
    console.print(f"{len(teams)} teams join with the code {code}. {_ON_PAPER} play on paper.")
    for team in teams:
        team.post(f"{path}/rounds/{chance.randint(1, len(_PROGRAMME))}/joker")

    for number, plan in enumerate(_PROGRAMME, 1):
        worth = ", for double points" * ("multiplier" in plan)
        console.print(f"\nRound {number}: {KINDS[plan['kind']].title}{worth}", style="bold")
        room = f"/rooms/{organizer.post(f'{path}/rounds/{number}/start')['room']}"
        _play(organizer, room, teams, chance, console)
        organizer.put(f"{path}/rounds/{number}/scores/{on_paper}", {"score": chance.randint(2, 6)})

    penalty = {"player": teams[0].id, "points": -2, "reason": "A phone under the table"}
    organizer.post(f"{path}/adjustments", penalty)
    console.print(f"\n{teams[0].name} lose 2 points. {penalty['reason']}.")
    organizer.post(f"{path}/finish")
    console.print(_standings(organizer.get(f"{path}/standings")["results"]))


def _create(organizer: Client) -> Json:
    league = organizer.post("/leagues", {"name": "The Demo Arms", "private": False})
    programme = [plan | {"deck": practice_deck(organizer, plan["kind"])} for plan in _PROGRAMME]
    terms = {"format": "room", "table_size": 6, "ranking": "score", "jokers": True}
    night = {"league": league["id"], "name": "Pub night", "programme": programme}
    return organizer.post("/tournaments", night | terms)


def _play(
    host: Client, path: str, teams: Sequence[Client], chance: Random, console: Console
) -> None:
    for number in range(1, host.get(path)["settings"]["rounds"] + 1):
        card = f"{path}/rounds/{number}"
        room = host.post(f"{card}/draw")
        letter, prompts = room["round"]["letter"], room["round"]["prompts"]
        console.print(f"  {len(prompts)} categories, on {letter}" if letter else f"  {prompts[0]}")
        for team in teams:
            team.put(f"{card}/answers", {"answers": sheet_for(room, chance), "final": True})
        host.post(f"{card}/reveal")
        host.post(f"{card}/close")


def _standings(rows: list[Json]) -> Table:
    table = Table("Rank", "Team", title="Standings", caption="J marks the joker.")
    for heading in (*(f"Round {n + 1}" for n in range(len(_PROGRAMME))), "Extra", "Total"):
        table.add_column(heading, justify="right")
    for row in rows:
        rounds = [f"{'J ' * game['joker']}{game['points']:.2f}" for game in row["games"]]
        extra = " ".join(f"{one['points']:+g}" for one in row["adjustments"])
        table.add_row(
            str(row["rank"]), row["player"]["name"], *rounds, extra, f"{row['points']:.2f}"
        )
    return table
