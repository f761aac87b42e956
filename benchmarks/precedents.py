"""How much a league's precedents add to the matcher, when its tables know the truth.

    uv run python -m benchmarks.precedents QUESTIONS.jsonl [--plays 100]

Each line has a `prompt`, its answers' `counts`, and `clusters` of answers that mean the same. The
prompts become a deck, which one league plays on a real server: a tournament for each play, with
six new players. They write what people wrote, as often as people did. Scores are compared with
the truth at the reveal. The table then votes down each wrong ditto, and declares each missing one
that changes a score. Exits 1 if plays 51 to 75 miss the target.

A card's answers all come from one small pool, so pairs recur more than they would in a league.
That flatters the figure.
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import combinations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from tests.support.client import Client
from tests.support.decks import Curated
from tests.support.site import Site
from tests.support.table import Table
from tests.tournaments.club import Club

PLAYERS = 6
BAND = 25  # plays to a line of the report
TARGET_BAND, TARGET = 2, 0.94
UNHURRIED = {"draw_seconds": 0, "read_seconds": 0, "write_seconds": 600, "review_seconds": 600}

Json = Any


class Question:
    def __init__(self, line: str) -> None:
        data = json.loads(line)
        self.prompt, self.counts = " ".join(data["prompt"].split()), data["counts"]
        self.meaning = {
            " ".join(answer.split()): number
            for number, cluster in enumerate(data["clusters"])
            for answer in cluster
        }

    def sheet(self, chance: Random) -> list[str]:
        """Two answers of different meaning."""
        sheet: list[str] = []
        while len(sheet) < 2:
            [answer] = chance.choices(list(self.counts), list(self.counts.values()))
            answer = " ".join(answer.split())
            if all(self.meaning[answer] != self.meaning[other] for other in sheet):
                sheet.append(answer)
        return sheet


def matched(answers: Sequence[Json], group: dict[str, Hashable]) -> dict[str, set[Hashable]]:
    """For each player, their groups that hold another player's answer. These give the score."""
    authors = defaultdict(set)
    for answer in answers:
        authors[group[answer["id"]]].add(answer["player"])
    players = {answer["player"] for answer in answers}
    return {p: {g for g, who in authors.items() if p in who and len(who) > 1} for p in players}


def groups_in(round: Json) -> dict[str, Hashable]:
    group = {answer["id"]: frozenset([answer["id"]]) for answer in round["answers"]}
    for ditto in round["dittos"]:
        if ditto["status"] != "overturned":
            joined = group[ditto["answer"]] | group[ditto["matches"]]
            group |= dict.fromkeys(joined, joined)
    return dict(group)


def play_card(table: Table, questions: dict[str, Question], chance: Random) -> Counter[str]:
    round = table.round()
    question = questions[round["prompts"][0]]
    path = table.round_path(number=round["number"])
    for player in table.players.values():
        body = {"answers": question.sheet(chance), "final": True}
        round = player.put(f"{path}/answers", body)["round"]

    answers = round["answers"]
    truth = {answer["id"]: question.meaning[answer["text"]] for answer in answers}
    got, right = matched(answers, groups_in(round)), matched(answers, truth)
    learnt = [ditto for ditto in round["dittos"] if ditto["reason"] == "precedent"]
    tally = Counter(
        scores=len(right),
        right=sum(len(got[player]) == len(right[player]) for player in right),
        learnt=len(learnt),
        learnt_right=sum(truth[ditto["answer"]] == truth[ditto["matches"]] for ditto in learnt),
    )
    settle(table, path, round, truth)
    for player in table.players.values():
        player.post(f"{path}/ready")
    return tally


def settle(table: Table, path: str, round: Json, truth: dict[str, Any]) -> None:
    by_id: dict[str, Client] = {player.id: player for player in table.players.values()}
    author = {answer["id"]: by_id[answer["player"]] for answer in round["answers"]}
    for ditto in round["dittos"]:
        if truth[ditto["answer"]] != truth[ditto["matches"]] and ditto["reason"] != "identical":
            raised = author[ditto["answer"]].post(f"{path}/challenges", {"ditto": ditto["id"]})
            vote = f"{path}/challenges/{raised['round']['challenges'][-1]['id']}/vote"
            for player in by_id.values():
                round = player.put(vote, {"accept": False})["round"]

    for one, other in combinations(truth, 2):
        group = groups_in(round)
        if truth[one] != truth[other] or group[one] == group[other]:
            continue
        scoring = matched(round["answers"], group)
        if unmatched := [a for a in (one, other) if group[a] not in scoring[author[a].id]]:
            body = {"answer": one, "matches": other}
            reply = author[unmatched[0]].send("POST", f"{path}/dittos", body)
            round = reply.json()["round"] if reply.is_success else round  # or a vote parted them


def measure(site: Site, questions: dict[str, Question], plays: int) -> list[Counter[str]]:
    deck = Curated(site.api.staff("curator")).publish(list(questions))
    club, chance = Club(site.api), Random(0)
    terms = {"rounds": 1, "table_size": PLAYERS, "decks": [deck.id]}
    bands: list[Counter[str]] = []
    for play in range(plays):
        if play % BAND == 0:
            bands.append(Counter())
        night = club.tournament(0, settings=UNHURRIED | {"rounds": len(questions)}, **terms)
        night.enter(*(f"Player {play * PLAYERS + seat}" for seat in range(PLAYERS)))
        night.start()
        table = night.table(1, 1)
        for _ in questions:
            bands[-1] += play_card(table, questions, chance)
        if (play + 1) % BAND == 0 or play + 1 == plays:
            report(play // BAND * BAND + 1, play + 1, bands[-1])
    return bands


def report(first: int, last: int, tally: Counter[str]) -> None:
    print(
        f"Plays {first} to {last}: {tally['right'] / tally['scores']:.1%} of {tally['scores']:,} "
        f"scores right with no vote; {tally['learnt']:,} dittos by precedent, "
        f"{tally['learnt_right']:,} of them right",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("questions", type=Path)
    parser.add_argument("--plays", type=int, default=100)
    args = parser.parse_args()
    lines = args.questions.read_text(encoding="utf-8").splitlines()
    questions = {question.prompt: question for question in map(Question, lines)}
    with (
        TemporaryDirectory(prefix="wordnight-bench-") as folder,
        Site(folder, WORDNIGHT_REQUESTS_PER_MINUTE="1000000") as site,
    ):
        bands = measure(site.start(), questions, args.plays)
    judged = bands[TARGET_BAND : TARGET_BAND + 1]
    sys.exit(any(band["right"] < TARGET * band["scores"] for band in judged))


if __name__ == "__main__":
    main()
