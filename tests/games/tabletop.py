"""A game played on the rules alone, with no database, in the words of `tests.support.table`.

    table = double_ditto("ana", "ben", "cy").draw()
    table.write(ana="brie, feta", ben="brie", cy="edam")
    assert table.close_round() == {"ana": 1, "ben": 1, "cy": 0}

Views show names in place of ids. Letters are rolled in the order of the die.
"""

import json
from collections import defaultdict
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import combinations
from uuid import NAMESPACE_OID, uuid4, uuid5

import msgspec
import pytest

from eventlog.errors import Refusal
from games.rules import decide, drawing, hall, reveal, review, view, writing
from games.rules import events as e
from games.rules import rulings as by_referees
from games.rules import table as table_moves
from games.rules.context import Authority, Context, SaveSheet
from games.rules.controls import IDLE_LIMIT
from games.rules.evolve import begin, evolve
from games.rules.kinds import KINDS
from games.rules.pieces import Card, Deal
from games.rules.questions import name_identical
from games.rules.secrecy import Sight, Viewer
from games.rules.settings import ChosenSettings
from matching import Author, Doubt, DoubtReason, Judgement, Pair, Reason, Ruling, Scope, fold

DAY = 24 * 60 * 60
OFFICIALS = {"referee": Authority.REFEREE, "organizer": Authority.ORGANIZER}

# All that the stand-in matcher knows, so that a better real one changes no test of the rules.
SURE = [{"sofa", "couch"}, {"pig", "pigs"}]
DOUBTFUL = [{"pond", "pool"}, {"road", "street"}]
NONSENSE = {"pxq", "pxxq"}


def stand_in_matcher(prompt, answers, *, language, rulings, doubts):
    first, dittos, suggestions = {}, [], []
    for index, text in enumerate(answers):
        if (original := first.setdefault(fold(text, language), index)) != index:
            dittos.append(Pair(original, index, Reason.IDENTICAL))
    for one, other in combinations(first, 2):
        if {one, other} in SURE + DOUBTFUL:
            found = dittos if {one, other} in SURE else suggestions
            found.append(Pair(first[one], first[other], Reason.SYNONYM))
    doubted = [n for n, text in enumerate(answers) if doubts and text.lower() in NONSENSE]
    return Judgement([], dittos, suggestions, [Doubt(n, DoubtReason.NOT_A_WORD) for n in doubted])


def id_of(name):
    return uuid5(NAMESPACE_OID, name)


def crowd(size):
    return [f"p{number}" for number in range(1, size + 1)]


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as raised:
        yield raised
    assert raised.value.code == code


def double_ditto(*names, **options):
    return Table("double_ditto", *names, **options).start()


def scattergories(*names, letters="PRSTWB", **options):
    return Table("scattergories", *names, letters=letters, **options).start()


def round_view(game, round, viewer, sheets):
    return view.RoundViews(game, round, sheets, view.Wording()).shown_to(viewer, sheets)


class Table:
    """A lobby. In a `tournament`, "referee" and "organizer" can act too."""

    def __init__(
        self,
        kind,
        *names,
        tournament=False,
        tie_breaks=True,
        language="en",
        matcher=stand_in_matcher,
        **chosen,
    ):
        self.now = datetime(2030, 1, 1, tzinfo=UTC)
        self.language, self.matcher = language, matcher
        self.names, self.sheets = {}, defaultdict(dict)
        self.queue_is_clear = self.judge_is_prompt = True
        self.hall_rulings = defaultdict(list)
        created = e.GameCreated(
            kind=kind,
            code="KQ7M2X",
            settings=KINDS[kind].settings(ChosenSettings(**chosen), language),
            decks=(),
            ranked=True,
            tie_breaks=tie_breaks,
            scope="league:club" if tournament else "",
            heat=id_of("heat") if tournament else None,
            expires=self.now + IDLE_LIMIT,
        )
        self.log, self.state = [created], begin(created)
        self._record([e.PlayerJoined(self[name], first_round=1, bot=False) for name in names])

    def __getitem__(self, name):
        self.names[id_of(name)] = name
        return id_of(name)

    # Looking

    def game(self, name=None, sight=Sight.SEATED):
        viewer = Viewer(self[name] if name else None, sight)
        known = {"id": id_of("game"), "version": len(self.log), "now": self.now}
        sheets = self.sheets[len(self.state.rounds)]
        views = view.Views(self.state, names=self.names, sheets=sheets, **known)
        return self._named(views.shown_to(viewer, sheets, self.now))

    def round(self, name=None, number=None):
        round = self.state.round_numbered(number or self.number)
        viewer = Viewer(self[name] if name else None, Sight.SEATED)
        return self._named(round_view(self.state, round, viewer, self.sheets[round.number]))

    @property
    def number(self):
        return len(self.state.rounds)

    @property
    def phase(self):
        return self.round()["phase"]

    @property
    def status(self):
        return self.game()["status"]

    @property
    def points(self):
        return self.round()["points"]

    def seconds_left(self):
        return (self.state.round.deadline - self.now).total_seconds()

    def column(self, field):
        return {player["name"]: player[field] for player in self.game()["players"]}

    def outcomes(self, name):
        answers = self.round(name)["answers"]
        return [answer["outcome"] for answer in answers if answer["player"] == name]

    def answer(self, which, number=None):
        """The id of the revealed answer that is named like "ana:brie"."""
        answers = self.round(number=number)["answers"]
        return next(a["id"] for a in answers if f"{a['player']}:{a['text']}" == which)

    def verdict(self, challenge):
        raised = {id: each for round in self.state.rounds for id, each in round.challenges.items()}
        return raised[challenge].result

    def happened(self, event_type):
        return [event for event in self.log if type(event) is event_type]

    # Playing

    def do(self, name, move, *args):
        args = (self.deal,) if move is table_moves.start else args
        self.perform(self[name], OFFICIALS.get(name, Authority.NONE), move, *args)
        return self

    def perform(self, by, authority, move, *args):
        context = self._context(actor=by, authority=authority)
        for events, _ in decide.CYCLE.turn(self.state, context, move, *args):
            self._record(events)
        if self.judge_is_prompt:
            self.judge()

    def judge(self):
        """Reveal the sheets, if they are sealed."""

        def ask(q):
            asked = {"language": q.language, "rulings": q.rulings, "doubts": q.doubts}
            return self.matcher(q.prompt, q.texts, **asked)

        while (game := self.state).judging:
            reading = reveal.read(game, game.round.cards, self.sheets[self.number], {}, ask)
            self._record(reveal.record(game, reading, self._context()))
            self._follow_hall(self.number)
        return self

    def jump(self, seconds):
        """Time passes with every timer dead."""
        self.now += timedelta(seconds=seconds)
        return self

    def wait(self, seconds):
        """Time passes. As in the service, the game is woken only if its deadline has come."""
        self.jump(seconds)
        if (deadline := decide.deadline(self.state)) and deadline <= self.now:
            self._record(decide.CYCLE.settle(self.state, self._context())[1])
        return self.judge() if self.judge_is_prompt else self

    def start(self):
        host = "organizer" if self.state.in_tournament else self.names[self.state.host]
        return self.do(host, table_moves.start)

    def draw(self):
        return self.do(self.names[self.state.round.leader], drawing.draw, self.number)

    def write(self, final=True, revision=None, round=None, arrived=None, **sheets):
        """Each sheet is a list, or text with commas."""
        round = round or self.number
        for name, sheet in sheets.items():
            answers = tuple(sheet.split(",") if isinstance(sheet, str) else sheet)
            sent = SaveSheet(self[name], round, answers, arrived or self.now, final, revision)
            self.do(name, writing.save, sent)
        return self

    def reveal(self, **sheets):
        """Draw if need be, and write. Those not named hand in a blank sheet."""
        if self.phase == "drawing":
            self.draw()
        return self.write(**{name: [] for name in self.round()["waiting_for"]} | sheets)

    def ditto(self, name, answer, matches):
        self.do(name, review.declare_ditto, self.number, self.answer(answer), self.answer(matches))
        return self.happened(e.DittoDeclared)[-1].ditto

    def matchers_ditto(self, reason=Reason.SYNONYM):
        return next(ditto["id"] for ditto in self.round()["dittos"] if ditto["reason"] == reason)

    def challenge(self, name, ditto=None, answer=None):
        if ditto:
            self.do(name, review.challenge_ditto, self.number, ditto)
        else:
            self.do(name, review.challenge_answer, self.number, self.answer(answer))
        return self.happened(e.ChallengeRaised)[-1].challenge

    def vote(self, challenge, **ballots):
        for name, accept in ballots.items():
            self.do(name, review.vote, self.number, challenge, accept)
        return self

    def vote_down(self, name, **disputed):
        challenge = self.challenge(name, **disputed)
        return self.vote(challenge, **dict.fromkeys(self.round()["waiting_for"], False))

    def ready(self, *names):
        number = self.number
        for name in names:
            self.do(name, review.mark_ready, number)
        return self

    def close_round(self):
        """Everyone who is waited for marks ready. Returns the round's points."""
        number = self.number
        closed = self.ready(*self.round()["waiting_for"]).round(number=number)
        assert closed["phase"] == "closed"
        return closed["points"]

    def play_round(self, **sheets):
        return self.reveal(**sheets).close_round()

    def remove(self, name, by=None):
        return self.do(by or self.game()["host"], table_moves.remove, self[name])

    def rule(self, name, ditto=None, answer=None, *, stands, round=None, matches=None, copies=True):
        number, verdict = round or self.number, (stands, id_of("why"))
        if ditto:
            return self.do(name, by_referees.on_ditto, number, ditto, *verdict)
        answer = self.answer(answer, round)
        if matches:
            return self.do(name, by_referees.on_pair, number, (answer, matches), *verdict)
        return self.do(name, by_referees.on_answer, number, answer, *verdict, copies)

    def rule_for_all(self, *texts, holds, round=None):
        """Returns the ruling, for `withdraw`."""
        number, id = round or self.number, uuid4()
        card = self.state.rules.draw(self.state.deal, number)[0][0]
        ruling = Ruling(texts, holds, Scope.ROUND, Author.REFEREE, card.id)
        self.hall_rulings[number].append(hall.Docketed(id, ruling, id_of("why")))
        self._follow_hall(number)
        return id

    def withdraw(self, ruling):
        for number, rulings in self.hall_rulings.items():
            rulings[:] = [each for each in rulings if each.id != ruling]
            self._follow_hall(number)
        return self

    def enter_result(self, by="organizer", **scores):
        return self.do(
            by, by_referees.enter_result, {self[n]: s for n, s in scores.items()}, id_of("why")
        )

    def _follow_hall(self, number):
        game, rulings, context = self.state, self.hall_rulings[number], self._context()
        if hall.can_follow(game, number):
            round, sheets = game.round_numbered(number), self.sheets[number]
            found = hall.find(game, round, round.answers.values(), sheets, rulings, name_identical)
            self._record(hall.follow(game, number, rulings, found, id_of("why"), context))
        self._record(decide.CYCLE.settle(self.state, context)[1])

    def _record(self, events):
        for event in events:
            self.state = evolve(self.state, event)
            self.log.append(event)
            if isinstance(event, e.CardSkipped):
                self.sheets[event.round].clear()

    def _context(self, **acting):
        def has_handled(time):
            return self.queue_is_clear

        def save(round, player, sheet):
            self.sheets[round][player] = sheet

        return Context(self.now, has_handled, self.sheets.__getitem__, save, **acting)

    def deal(self, game):
        count = game.rules.hands_needed(game.rounds_total) * game.rules.prompts
        texts = [f"Card {number:02}" for number in range(1, count + 1)]
        cards = tuple(Card(id_of(text), id_of("deck"), text) for text in texts)
        return Deal(self.language, cards, game.settings.letters or "")

    def _named(self, shown):
        text = msgspec.json.encode(shown).decode()
        for player, name in self.names.items():
            text = text.replace(str(player), name)
        return json.loads(text)
