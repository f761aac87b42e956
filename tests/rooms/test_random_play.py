"""Random requests and clock jumps, thrown at rooms of both games and both paces.

WORDNIGHT_TEST_DEPTH=50 plays fifty times as many rooms.
"""

import os
from collections import Counter
from datetime import timedelta
from fractions import Fraction
from itertools import combinations
from math import floor
from random import Random
from types import SimpleNamespace
from uuid import UUID

import pytest

from eventlog import store, verification
from games.rules.round_state import Phase
from games.rules.state import Status
from rooms.commands import ROOM
from tests.support.room import Room

DEPTH = int(os.environ.get("WORDNIGHT_TEST_DEPTH", 1))
NAMES = ["ana", "ben", "cy", "di", "eve", "flo"]
WORDS = ["sofa", "Sofas", "settee", "stream", "street", "soup", "spoon", "sxqz", "road", ""]
KINDS = {"double_ditto": {}, "scattergories": {"letters": "ST"}}


class Evening:
    def __init__(self, api, clock, kind, pace, seed):
        self.clock, self.chance = clock, Random(f"{kind} {pace} {seed}")
        self.mishaps = Random(seed)
        pick, self.own_pace = self.chance.choice, pace == "own"
        terms = {"rounds": 2, "table_size": pick([2, 3, 6]), "late_join": True, **KINDS[kind]}
        if self.own_pace:
            terms |= {"pace": pace, "closes_at": (clock.time + timedelta(hours=1)).isoformat()}
        else:
            terms |= {"draw_seconds": pick([None, 20]), "review_seconds": pick([None, 60])}
        self.people = api.guests(*NAMES)
        self.room = Room.gather(api, *self.people[:-1], kind=kind, **terms)
        self.everyone = {UUID(each.id): each for each in (self.room.host, *self.people)}
        self.acknowledged = {}  # the last sheet of each round and player

    @property
    def loaded(self):
        return ROOM.load(UUID(self.room.id))

    @property
    def host(self):
        return self.everyone[self.loaded.state.host]

    def attempt(self, who, method, action, body=None):
        before = self.loaded
        path = action if action.startswith("/") else f"{self.room.path}/{action}"
        reply = who.send(method, path, body)
        print(who.name, method, action, body, reply.status_code)
        assert reply.status_code < 500
        assert reply.is_success or self.loaded.version == before.version
        return reply.is_success

    # Moves

    def something_happens(self):
        moves = [self.play_on, self.dispute, self.wait, self.run_the_room, self.try_anything]
        self.chance.choices(moves, weights=[6, 8, 2, 4, 2])[0]()
        if self.mishaps.random() < 0.2:
            self.put_right()

    def play_on(self):
        state = self.loaded.state
        if state.status is not Status.PLAYING:
            self.attempt(self.host, "POST", "resume" if state.rounds else "start")
        elif state.is_open and state.furthest_turn == state.rounds_total:
            self.attempt(self.host, "POST", "reveal")
        elif state.is_open:
            for player in self.most_people():
                turn = state.turns.get(UUID(player.id))
                number = turn.round + 1 if turn else 1
                self.attempt(player, "POST", f"rounds/{number}/draw")
                self.write(player, number)
        elif state.rounds and state.round.phase is Phase.DRAWING:
            self.attempt(self.host, "POST", f"rounds/{state.round.number}/draw")
        elif state.rounds and state.round.phase is Phase.WRITING:
            for player in self.most_people():
                self.write(player, state.round.number)
        elif state.rounds and self.chance.random() < 0.3:
            ending = "finish" if self.own_pace else f"rounds/{state.round.number}/close"
            self.attempt(self.host, "POST", ending)
        else:
            self.clock.advance(4)

    def most_people(self):
        return self.chance.sample(self.people, self.chance.choice([6, 6, 6, 3]))

    def write(self, player, number):
        answers = [
            self.chance.choice(WORDS),
            self.chance.choice([*WORDS, secret_of(player, number)]),
        ]
        sheet = {"answers": answers, "final": self.chance.random() < 0.9}
        if self.attempt(player, "PUT", f"rounds/{number}/answers", sheet):
            self.acknowledged[number, player] = [text for text in answers if text]

    def dispute(self):
        pick = self.chance.choice
        revealed = [round for round in self.loaded.state.rounds if round.pool]
        if not revealed:
            return self.play_on()
        round = pick([*revealed, revealed[-1]])
        for vote in round.votes:
            for player in self.most_people():
                ballot = {"accept": pick([True, False])}
                self.attempt(player, "PUT", f"rounds/{round.number}/votes/{vote}", ballot)
        for player in self.most_people()[: pick([0, 4])]:
            dealt = player.send("POST", f"{self.room.path}/rounds/{round.number}/hand")
            hand = dealt.json()["questions"] if dealt.is_success else []
            verdicts = [{"id": each["id"], "accept": pick([True, False])} for each in hand]
            self.attempt(player, "POST", f"rounds/{round.number}/verdicts", {"verdicts": verdicts})
            self.attempt(player, "POST", f"rounds/{round.number}/appeals", {"slot": pick([0, 1])})
        written = [s for (n, _), s in self.acknowledged.items() if n == round.number and s]
        a, b = (pick(written or [["soup"]])[0] for _ in range(2))
        subject, verdict = pick([({"a": a, "b": b}, "same"), ({"answer": a}, "stands")])
        subject["slot"] = 0
        finding = subject | {verdict: pick([True, False])}
        who, action, body = pick(
            [
                (pick(self.people), "claims", finding),
                (self.host, "rulings", finding),
                (self.host, "votes", subject),
            ]
        )
        return self.attempt(who, "POST", f"rounds/{round.number}/{action}", body)

    def wait(self):
        passing = self.chance.choice([self.clock.advance, self.clock.advance, self.clock.jump])
        passing(seconds := self.chance.choice([1, 9, 30, 130, 200]))
        print(passing.__name__, seconds)

    def run_the_room(self):
        player, host = self.chance.choice(self.people), self.host
        joining = player, "POST", "/rooms/join", {"code": self.loaded.state.code}
        moves = [
            *[joining] * 2,
            *((player, "POST", action) for action in ("leave", "takeover")),
            (host, "POST", "pause"),
            (host, "DELETE", "takeover"),
            (host, "POST", "host", {"player": player.id}),
            (host, "POST", f"players/{player.id}/{self.chance.choice(['remove', 'link'])}"),
            (host, "PATCH", "settings", {"review_seconds": self.chance.choice([None, 30])}),
        ]
        self.attempt(*self.chance.choice(moves))

    def put_right(self):
        pick, number = self.mishaps.choice, len(self.loaded.state.rounds) or 1
        player = pick(
            [*(self.everyone[p] for p in sorted(self.loaded.state.removed)), pick(self.people)]
        )
        house = {"points": {"only": 20, "unique": 10, "shared": pick([0, 5])}}
        method, action, body = pick(
            [
                ("POST", f"rounds/{number}/extend", {"seconds": pick([5, 60])}),
                ("POST", f"rounds/{number}/skip", None),
                ("PUT", f"rounds/{number}/sheets/{player.id}", {"answers": ["soup"]}),
                ("POST", f"players/{player.id}/readmit", None),
                ("PATCH", "settings", pick([house, {"write_seconds": 40}])),
            ]
        )
        if not self.own_pace and action.startswith("rounds"):
            self.attempt(self.host, "POST", f"rounds/{number}/draw")
        for _ in range(pick([1, 2])):
            skips = self.loaded.state.skips
            if self.attempt(self.host, method, action, body) and method == "PUT":
                self.acknowledged[number, player] = ["soup"]
            if self.loaded.state.skips != skips:
                self.acknowledged = {k: v for k, v in self.acknowledged.items() if k[0] != number}

    def try_anything(self):
        pick, number = self.chance.choice, self.chance.randrange(4)
        actions = ["start", "resume", "pause", "takeover", "finish", "abandon"]
        actions += [f"rounds/{number}/{action}" for action in ("draw", "close")] * 2
        self.attempt(pick(list(self.everyone.values())), "POST", pick(actions))
        self.write(pick(self.people), number)

    # What must always hold

    def points_are_by_the_book(self):
        state, totals = self.loaded.state, Counter()
        for round in (round for round in state.rounds if round.pool):
            assert round.points == points_by_the_book(state, round.pool)
            totals.update(round.points)
        assert all(total == totals[player] for player, total in state.board.totals.items())
        assert state.board.removed.isdisjoint(state.board.totals)
        for placing in state.result.placings if state.result else ():
            ahead = [p for p in state.result.placings if totals[p.player] > totals[placing.player]]
            assert placing.score == (totals[placing.player] + 50) // 100
            assert placing.place == len(ahead) + 1

    def nobody_sees_an_unrevealed_sheet(self):
        viewer = self.chance.choice(list(self.everyone.values()))
        seen = viewer.send("GET", self.room.path).text
        revealed = sum(bool(round.pool) for round in self.loaded.state.rounds)
        for number, player in self.acknowledged:
            assert number <= revealed or player is viewer or secret_of(player, number) not in seen

    def left_alone_the_room_ends(self):
        for _ in range(30):
            if deadline := ROOM.deadline(self.loaded.state):
                self.clock.advance(max((deadline - self.clock.time).total_seconds(), 0))
        assert self.loaded.state.ended

    def every_acknowledged_sheet_is_kept(self):
        for (number, player), answers in self.acknowledged.items():
            kept = player.get(f"{self.room.path}/rounds/{number}")["answers"]
            removed = UUID(player.id) in self.loaded.state.board.removed
            assert removed or [answer["text"] for answer in kept] == answers


def secret_of(player, number):
    return f"s{player.name}{'x' * number}q"


def points_by_the_book(state, pool):
    """The mean over every table that could be seated, counted one by one."""
    groups = {
        player: {pool.group_of[answer.id] for _, answer, fault in pool.on(sheet) if not fault}
        for player, sheet in pool.sheet_of.items()
    }

    def at_a_table(player, mates):
        shared = sum(any(group in groups[mate] for mate in mates) for group in groups[player])
        if state.kind == "double_ditto":
            return [0, 1, 3][shared]
        rivalled = {slot_of(group) for mate in mates for group in groups[mate]}
        only = sum(slot_of(group) not in rivalled for group in groups[player])
        each, unique = (
            state.settings_of(pool.round.number).points,
            len(groups[player]) - shared - only,
        )
        return each.only * only + each.unique * unique + each.shared * shared

    def slot_of(group):
        return pool.round.answers[group.id].slot

    def mean(player):
        others = [other for other in groups if other != player]
        seatings = list(combinations(others, min(state.table_size - 1, len(others))))
        total = sum(at_a_table(player, mates) for mates in seatings)
        return floor(Fraction(100 * total, len(seatings)) + Fraction(1, 2))

    return {player: mean(player) for player in groups}


@pytest.mark.parametrize("pace", ["live", "own"])
@pytest.mark.parametrize("kind", KINDS)
def test_the_rules_hold_whatever_is_tried(api, clock, kind, pace, monkeypatch):
    # A host's reveal waits out the grace.
    monkeypatch.setattr("rooms.writing.time", SimpleNamespace(sleep=clock.jump))
    reached = set()
    for seed in range(5 * DEPTH):
        evening = Evening(api, clock, kind, pace, seed)
        for _ in range(50):
            evening.something_happens()
            evening.points_are_by_the_book()
            evening.nobody_sees_an_unrevealed_sheet()
        evening.left_alone_the_room_ends()
        evening.points_are_by_the_book()
        evening.every_acknowledged_sheet_is_kept()
        room = evening.loaded
        assert store.replay(ROOM, room.id).state == room.state
        reached |= {each.event.type_name() for each in store.read(ROOM, room.id)}
    assert verification.faults() == []
    assert reached >= {
        *(
            "answers_ruled",
            "vote_closed",
            "round_rescored",
            "jury_ruled",
            "player_left",
            "host_changed",
        ),
        *("game_finished", "room_closed" if pace == "own" else "game_resumed"),
        *(["time_added", "sheet_typed"] if pace == "live" else []),
    }
