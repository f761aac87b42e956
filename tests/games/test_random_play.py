"""Random commands and clock jumps, thrown at both games.

WORDNIGHT_TEST_DEPTH=50 plays fifty times as many games.
"""

import os
from collections import Counter
from contextlib import suppress
from inspect import signature
from itertools import pairwise
from random import Random

import msgspec
import pytest
from hypothesis import Phase as Stage
from hypothesis import note, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from msgspec.structs import replace

from eventlog.errors import Refusal
from games.play import GAME
from games.rules import (
    controls,
    decide,
    drawing,
    floor,
    repairs,
    review,
    rulings,
    secrecy,
    view,
    writing,
)
from games.rules import events as e
from games.rules import table as table_moves
from games.rules.context import SaveSheet, Sheet
from games.rules.pieces import Card, Deal, Outcome
from games.rules.round_state import Phase
from games.rules.secrecy import Sight, Viewer
from games.rules.settings import ChosenSettings, Points
from games.rules.state import Status
from tests.games.mirror import MirroredTable
from tests.games.tabletop import DAY, OFFICIALS, Table, id_of, refused, round_view

DEPTH = int(os.environ.get("WORDNIGHT_TEST_DEPTH", 1))
PLAYERS = ["ana", "ben", "cy", "di", "eve"]
CHALLENGES = [review.challenge_ditto, review.challenge_answer]
# Only a tournament's desk sends these, and only to a table that has started.
OF_A_HALL = [
    floor.hold,
    floor.release,
    controls.void,
    floor.put_on_paper,
    floor.take_off_paper,
    floor.reseat,
]
OF_A_HALL += [floor.mark_absent, floor.mark_present]
STOP = {"ten_second_rule": True, "stop_seconds": 0}
WAY_BACK = [repairs.extend, repairs.skip, repairs.amend, repairs.readmit, repairs.type_sheet]
RULINGS = [rulings.on_ditto, rulings.on_pair, rulings.on_answer]
MOVES = [
    *(table_moves.join, controls.leave, table_moves.remove, table_moves.hand_over),
    *(table_moves.claim_takeover, table_moves.drop_takeover, table_moves.change_settings),
    *(table_moves.issue_seat_link, table_moves.start, table_moves.pause),
    *(table_moves.resume, table_moves.abandon, table_moves.call_referee),
    *(drawing.draw, writing.save, review.declare_ditto, review.vote, review.mark_ready),
    *(*OF_A_HALL, *WAY_BACK, *CHALLENGES, *RULINGS, rulings.enter_result),
]
ID_OF = {rulings.on_ditto: "ditto", review.challenge_ditto: "ditto", review.vote: "challenge"}
GUESTS = [*PLAYERS, "flo"]
WORDS = ["pig", "pigs", "The Pig", "pond", "pool", "sofa", "couch", "🧀", ""]
WORDS += ["road", "red rose", "rye", "street", "soup", "tea", "wasp"]


def arguments_for(move, by, table, chance, fixed):
    """They name things on the table where there are any."""
    game, pick = table.state, chance.choice
    round = game.round if game.rounds else None
    answers, dittos, votes = (
        list(getattr(round, things, None) or ["nothing"])
        for things in ("answers", "dittos", "challenges")
    )
    letter = (round and round.letter) or ""
    words = WORDS[:9] + [word for word in WORDS if word.upper().startswith(letter)] * 3
    fields = {
        "number": table.number,
        "player": table[pick(GUESTS)],
        "answers": tuple(chance.choices(words, k=pick([0, 1, 2, 2, 2, 2, 3]))),
        "arrived": table.now,
        "revision": pick([None, None, None, 1, 2]),
        "one": pick(answers),
        "other": pick(answers),
        "ditto": pick(dittos[-3:]),
        "challenge": pick(votes[-2:]),
        "accept": pick([True, False]),
        "final": pick([True, True, True, False]),
        "stands": pick([True, False]),
        "with_copies": pick([True, False]),
        "scores": {player: chance.randrange(3) for player in game.seats},
        "note": id_of("why"),
        "chosen": ChosenSettings(rounds=pick([1, 2, 3])),
        "seconds": pick([5, 60, 9999]),
        "spare": (
            Card(id_of(f"spare {len(table.log)}"), id_of("deck"), f"Spare {len(table.log)}"),
        ),
        "changes": pick([{"write_seconds": 40}, {"points": Points(20, 10, 5)}, STOP]),
        "players": tuple(table[name] for name in chance.sample(GUESTS, pick([3, 4]))),
    }
    fields |= fixed
    sent = [fields[name] for name in ("number", "answers", "arrived", "final", "revision")]
    fields |= {
        "by_earlier_link": False,
        "deal": table.deal,
        "command": SaveSheet(table[by], *sent),
        "paper": SaveSheet(fields["player"], *sent[:3]),
        "pair": (fields["one"], fields["other"]),
        "id": fields[ID_OF.get(move, "one")],
    }
    return [fields[name] for name in list(signature(move).parameters)[2:]]


class Evening(RuleBasedStateMachine):
    """Hypothesis lays the table and seeds the moves. Its own choices repeat themselves so much
    that few games would get as far as a vote."""

    def __init__(self, new_table, reached):
        super().__init__()
        self.new_table, self.reached, self.table = new_table, reached, None
        self.events_checked = 0

    @initialize(
        players=st.integers(3, 5),
        rounds=st.sampled_from([1, 2, 3, 5]),
        tournament=st.booleans(),
        late_join=st.booleans(),
        draw_seconds=st.sampled_from([20, 0]),
        review_seconds=st.sampled_from([None, 5]),
        seed=st.integers(),
    )
    def sit_down(self, players, seed, **options):
        self.table = self.new_table(*PLAYERS[:players], **options)
        self.chance = Random(f"{seed} {players} {options}")

    @rule(seed=st.integers(0, 9))
    def something_happens(self, seed):
        self.chance.seed(self.chance.random() + seed)
        moves = [self.play_on, self.dispute, self.wait, self.run_the_table, self.try_anything]
        self.chance.choices([*moves, self.put_right], weights=[7, 7, 3, 4, 2, 2])[0]()

    def attempt(self, name, move, **fixed):
        arguments = arguments_for(move, name, self.table, self.chance, fixed)
        note(f"  {name}: {move.__name__} {arguments}")
        with suppress(Refusal):
            self.table.do(name, move, *arguments)

    def play_on(self):
        """Those who are waited for do what is expected of them, or most of them do."""
        game = self.table.state
        if game.on_paper:
            self.attempt(self.boss, floor.take_off_paper)
            return
        if game.status is not Status.PLAYING:
            self.attempt(self.boss, table_moves.resume if game.rounds else table_moves.start)
            return
        expected = {
            Phase.DRAWING: drawing.draw,
            Phase.WRITING: writing.save,
            Phase.REVIEW: review.mark_ready,
        }
        move = review.vote if game.round.open_challenges else expected[game.round.phase]
        for player in view.waiting_for(game)[: self.chance.choice([9, 9, 9, 2])]:
            for _ in range(self.chance.choice([1, 1, 2])):  # a double tap
                self.attempt(self.table.names[player], move)

    def dispute(self):
        game, pick = self.table.state, self.chance.choice
        if not (game.rounds and game.round.answers):
            self.play_on()
        elif self.chance.random() < 0.2:
            ruling = pick(RULINGS)
            self.attempt(pick(["referee", "organizer"]), ruling)
        else:
            for move in self.chance.choices([review.declare_ditto] * 2 + CHALLENGES, k=4):
                self.attempt(self.table.names[pick(list(game.seats))], move)

    def wait(self):
        seconds = self.chance.choice([1, 9, 19, 30, 184] * 4 + [DAY])
        passing = self.chance.choice([self.table.wait, self.table.wait, self.table.jump])
        note(f"  {passing.__name__} {seconds} seconds")
        passing(seconds)

    def run_the_table(self):
        by_players, by_the_host = (
            [controls.leave, table_moves.join, table_moves.call_referee],
            [table_moves.pause, table_moves.remove, table_moves.hand_over],
        )
        move = self.chance.choice(by_players + by_the_host)
        self.attempt(self.chance.choice(GUESTS) if move in by_players else self.boss, move)

    def put_right(self):
        move, fixed = self.chance.choice(WAY_BACK), {}
        if move is repairs.readmit:
            fixed["player"] = self.table[self.chance.choice(PLAYERS)]
            self.attempt(self.boss, table_moves.remove, **fixed)
        for _ in range(self.chance.choice([1, 2])):
            self.attempt(self.boss, move, **fixed)

    def try_anything(self):
        moves = MOVES
        if not (self.table.state.in_tournament and self.table.state.rounds):
            moves = [move for move in moves if move not in OF_A_HALL]
        move, name = self.chance.choice(moves), self.chance.choice([*GUESTS, *OFFICIALS])
        self.attempt(name, move, number=self.chance.randrange(self.table.number + 2))

    @property
    def boss(self):
        game = self.table.state
        return "organizer" if game.in_tournament else self.table.names[game.host]

    # What must always hold

    @invariant()
    def points_add_up_to_totals(self):
        game, totals = self.table.state, Counter()
        for round in game.rounds:
            for player, points in round.points.items():
                assert points == points_by_the_book(game, round, player)
                totals[player] += 0 if round.tie_break else points
        if not any(entered_by_hand(*pair) for pair in pairwise(self.table.log)):
            no_shows = game.absent if game.result else ()  # they are in no result
            assert game.scores == {p: 0 if p in no_shows else totals[p] for p in game.seats}

    @invariant()
    def places_follow_scores_with_leavers_last(self):
        game = self.table.state
        placings = sorted(game.result.placings if game.result else (), key=lambda p: p.place)
        standing = [(game.seats[p.player].active, p.score) for p in placings]
        assert standing == sorted(standing, reverse=True)

    @invariant()
    def no_view_depends_on_a_secret(self):
        game = self.table.state
        if not game.rounds:
            return
        sheets = self.table.sheets[self.table.number]
        viewers = [Viewer(None, Sight.WATCHING), *(Viewer(p, Sight.SEATED) for p in game.seats)]
        viewer = viewers[len(self.table.log) % len(viewers)]
        other, other_sheets = with_other_secrets(game, sheets, viewer.player, self.table.now)
        seen = round_view(game, game.round, viewer, sheets)
        assert seen == round_view(other, other.round, viewer, other_sheets)

    @invariant()
    def no_event_tells_a_secret(self):
        game = self.table.state
        drawn = {card for round in (*game.rounds, *game.skips) for card in round.cards}
        undrawn = [card.text for card in game.deal.cards if card not in drawn]
        for event in self.table.log[self.events_checked :]:
            sight = secrecy.sight_of(event, Viewer(id_of("rival"), Sight.SEATED))
            told = msgspec.json.encode(secrecy.visible_fields(event, sight)).decode()
            assert not [secret for secret in (*undrawn, '"accept"', '"deal"') if secret in told]
        self.events_checked = len(self.table.log)

    def teardown(self):
        if self.table:
            self.left_alone_the_game_ends()
            self.reached.update(highlights(self.table))
            self.points_add_up_to_totals()
            self.replay_gives_the_same_state()

    def left_alone_the_game_ends(self):
        for _ in range(40):
            if deadline := decide.deadline(self.table.state):
                self.table.wait(max((deadline - self.table.now).total_seconds(), 0))
        assert self.table.state.ended or self.table.state.on_paper

    def replay_gives_the_same_state(self):
        stored = [(x.type_name(), x.schema, msgspec.json.encode(x)) for x in self.table.log]
        assert GAME.fold(None, (GAME.decode(*row) for row in stored)) == self.table.state


def points_by_the_book(game, round, player):
    theirs = [(round.outcomes[a.id], a) for a in round.answers.values() if a.player == player]
    if game.kind == "double_ditto":
        return {0: 0, 1: 1, 2: 3}[sum(outcome is Outcome.DITTO for outcome, _ in theirs)]
    each, valid = game.settings_of(round.number).points, (Outcome.UNIQUE, Outcome.DUPLICATE)
    slots = [a.slot for a in round.answers.values() if round.outcomes[a.id] in valid]
    worth = {Outcome.UNIQUE: each.unique, Outcome.DUPLICATE: each.shared}
    return sum(
        answer.worth * (each.only if slots.count(answer.slot) == 1 else worth[outcome])
        for outcome, answer in theirs
        if outcome in valid
    )


def entered_by_hand(before, event):
    has_a_reason = isinstance(event, e.GameFinished | e.ResultCorrected) and event.note
    return has_a_reason and not isinstance(before, e.RoundRescored)


def with_other_secrets(game, sheets, viewer, now):
    """The same game with another deal, other open ballots and other unrevealed sheets."""
    round = game.round
    flipped = {
        vote.id: replace(vote, ballots={p: b == (p == viewer) for p, b in vote.ballots.items()})
        for vote in round.open_challenges
    }
    rounds = (*game.rounds[:-1], replace(round, challenges=round.challenges | flipped))
    known = {viewer, *(round.submitted if round.revealed else ())}
    forged = {p: Sheet(("other",) * 12, 7, False, now) for p in game.seats if p not in known}
    return replace(game, deal=Deal("en", ()), rounds=rounds), {**sheets, **forged}


def highlights(table):
    yield from {event.type_name() for event in table.log}
    yield from {f"vote_{v.result}" for v in table.happened(e.ChallengeResolved) if v.ballots}
    if any(round.tie_break and any(round.points.values()) for round in table.state.rounds):
        yield "tie_break"
    if any(ditto.by for ditto in table.happened(e.DittoDeclared)):
        yield "players_ditto"


def play(new_table, games):
    reached = Counter()
    # Shrinking whole games takes minutes; a failure is printed as it was found.
    size = settings(max_examples=games * DEPTH, stateful_step_count=50, phases=[Stage.generate])
    run_state_machine_as_test(lambda: Evening(new_table, reached), settings=size)
    print(f"Of {games * DEPTH} games, so many reached each of these: {dict(reached)}")
    return set(reached)


OWN_SETTINGS = {"double_ditto": {}, "scattergories": {"letters": "PRSTW", "alliteration": True}}


@pytest.mark.parametrize("kind", OWN_SETTINGS)
def test_the_rules_hold_whatever_is_tried(kind):
    reached = play(lambda *names, **o: Table(kind, *names, **o, **OWN_SETTINGS[kind]), games=60)
    assert reached >= {
        *("players_ditto", "vote_upheld", "vote_overturned", "answer_ruled", "game_resumed"),
        *("player_left", "player_removed", "game_finished", "game_abandoned"),
        *("time_added", "card_skipped", "settings_changed", "sheet_typed", "player_readmitted"),
        *(["tie_break"] if kind == "scattergories" else []),
    }


@pytest.mark.parametrize("kind", OWN_SETTINGS)
def test_the_log_stores_what_the_rules_decide_and_nothing_that_they_refuse(kind, db, clock):
    def new_table(*names, **options):
        return MirroredTable(clock, kind, *names, **options, **OWN_SETTINGS[kind])

    assert play(new_table, games=4) >= {"answers_revealed", "round_closed"}


def test_a_refused_sheet_is_not_stored_whatever_the_reason(db, clock):
    table = MirroredTable(clock, "double_ditto", "ana", "ben", "cy").start()
    with refused("wrong_phase"):
        table.write(ana="brie")
    table.draw().write(ana="brie").write(ben="feta", final=False).jump(1)
    for code, sheet in {
        "already_final": {"ana": "edam"},
        "stale_revision": {"ben": "edam", "revision": 1},
        "invalid": {"cy": "one, two, three"},
        "not_a_player": {"di": "edam"},
    }.items():
        with refused(code):
            table.write(**sheet)
    with refused("too_late"):
        table.jump(18).write(cy="edam")
