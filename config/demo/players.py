"""Playing a started game to its end."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from itertools import combinations
from random import Random

from config.demo.client import Client, Json
from games.rules.kinds import KINDS


def practice_deck(client: Client, kind: str) -> str | None:
    """The players know answers to this deck's cards alone."""
    decks = client.get("/decks", kind=kind, limit=200)["results"]
    return next((deck["id"] for deck in decks if deck["practice"]), None)


class ScriptedTable:
    """`say` is told what happens. With `argue`, they dispute one ditto and vote on it."""

    def __init__(
        self,
        game: str,
        players: Sequence[Client],
        chance: Random,
        *,
        argue: bool = False,
        say: Callable[[str], None] = lambda line: None,
    ) -> None:
        self._path = f"/games/{game}"
        self._players = {player.id: player for player in players}
        self._chance, self._argue, self._say = chance, argue, say

    def play(self) -> Json:
        """Returns the finished game."""
        game = next(iter(self._players.values())).get(self._path)
        while game["status"] == "playing":
            round = game["round"]
            path = f"{self._path}/rounds/{round['number']}"
            player = self._players[round["waiting_for"][0]]
            if round["phase"] == "drawing":
                game = player.post(f"{path}/draw")
            elif round["phase"] == "writing":
                game = player.put(
                    f"{path}/answers", {"answers": sheet_for(game, self._chance), "final": True}
                )
            elif self._argue and (pair := _two_unmatched(game)):
                game = self._dispute(path, *pair)
            else:
                game = player.post(f"{path}/ready")
        return game

    def _dispute(self, path: str, one: Json, other: Json) -> Json:
        self._argue = False
        hopeful = self._players[one["player"]]
        doubter = next(
            p for p in self._players.values() if p.id not in (hopeful.id, other["player"])
        )
        game = hopeful.post(f"{path}/dittos", {"answer": one["id"], "matches": other["id"]})
        self._say(f'{hopeful.name} calls "Ditto!" on {one["text"]} and {other["text"]}.')
        game = doubter.post(f"{path}/challenges", {"ditto": game["round"]["dittos"][-1]["id"]})
        vote = f"{path}/challenges/{game['round']['challenges'][-1]['id']}/vote"
        for player in self._players.values():
            game = player.put(vote, {"accept": player is hopeful})
        verdict = game["round"]["challenges"][-1]
        against = list(verdict["ballots"].values()).count(False)
        self._say(
            f"{doubter.name} challenges it. {against} vote against, and it is {verdict['result']}."
        )
        return game


def sheet_for(game: Json, chance: Random) -> list[str]:
    kind, round = KINDS[game["kind"]], game["round"]
    sheet: list[str] = []
    for slot in range(kind.slots):
        known = _answers_to(kind.name, round["prompts"][kind.prompt_of(slot)])
        options = [
            a for a in known if a.upper().startswith(round["letter"] or "") and a not in sheet
        ]
        stumped = not options or chance.random() < kind.slots / 40
        sheet.append("" if stumped else chance.choice(options[:6]))
    return sheet


def _two_unmatched(game: Json) -> tuple[Json, Json] | None:
    prompt_of = KINDS[game["kind"]].prompt_of
    if game["round"]["tie_break"]:
        return None
    alone = [a for a in game["round"]["answers"] if a["outcome"] in ("unmatched", "unique")]
    for one, other in combinations(alone, 2):
        if one["player"] != other["player"] and prompt_of(one["slot"]) == prompt_of(other["slot"]):
            return one, other
    return None


def _answers_to(kind: str, prompt: str) -> list[str]:
    """To a card that they do not know, they bluff with answers to the others."""
    examples = _examples(kind)
    return examples.get(prompt) or [answer for known in examples.values() for answer in known]


@cache
def _examples(kind: str) -> dict[str, list[str]]:
    deck = json.loads(files("decks.starter").joinpath(f"{kind}.practice.json").read_bytes())
    return {card["text"]: card["examples"] for card in deck["cards"]}
