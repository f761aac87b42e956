"""The reveal, in three steps: seal the sheets, read them, and record the reading.

Only the second needs the matcher, and it needs no lock. Text goes no further than there.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta

from msgspec.structs import replace

from eventlog.events import Event, Value
from games.rules import events as e
from games.rules import seals
from games.rules.context import Context, Sheet, Sheets, text_of
from games.rules.evolve import after
from games.rules.groups import Groups
from games.rules.kinds.base import Mark
from games.rules.pieces import Answer, AnswerId, Card, PlayerId, Suggestion
from games.rules.questions import Ask, Question, on
from games.rules.round_state import Round
from games.rules.state import Game, GameOrRoom
from matching import DoubtReason, Pair, Ruling, identity

RETRY_SECONDS = 5
_REVIEW_SECONDS_AN_ANSWER = 4
LEAST_REVIEW_SECONDS = 30
_SUGGESTIONS_FOR_A_PROMPT = 60

Spelling = tuple[str, AnswerId]


class Reading(Value, frozen=True):
    """What the judge made of a round's sheets."""

    answers: tuple[Answer, ...]
    dittos: tuple[Suggestion, ...]
    suggestions: tuple[Suggestion, ...]
    doubts: dict[AnswerId, DoubtReason]


def seal(game: Game, players: Iterable[PlayerId], context: Context) -> Event:
    number = game.round.number
    sheets = context.sheets(number)
    digests = {p: seals.digest(sheets[p]) for p in players if p in game.seats and p in sheets}
    return e.SheetsSealed(number, digests, context.after(RETRY_SECONDS))


def marks_on(play: GameOrRoom, letter: str | None, sheet: Sheet) -> dict[int, Mark]:
    """By slot, without the blanks."""
    written = {n: text for n, text in enumerate(sheet.answers) if identity(text, play.language)}
    settings = play.settings_of(len(play.rounds))
    marks = play.rules.mark(list(written.values()), letter, settings, play.language)
    return dict(zip(written, marks, strict=True))


def answers_on(game: Game, round: Round, player: PlayerId, sheet: Sheet) -> list[Answer]:
    seat = list(game.seats).index(player)
    return [
        Answer(f"a{round.number}-{seat}-{slot}", player, slot, mark.void, mark.worth)
        for slot, mark in marks_on(game, round.letter, sheet).items()
    ]


def read(
    game: Game,
    cards: Sequence[Card],
    sheets: Sheets,
    rulings: Sequence[Ruling],
    ask: Ask,
) -> Reading:
    round = game.round
    answers = [
        answer
        for player in [round.leader, *game.seats_after(round.leader)[:-1]]
        if player in round.sealed and player in sheets
        for answer in answers_on(game, round, player, sheets[player])
    ]
    rivals: dict[int, list[Spelling]] = defaultdict(list)
    for answer in answers:
        if not answer.void:
            rivals[game.rules.prompt_of(answer.slot)].append((text_of(answer, sheets), answer.id))
    return judged(game, cards, answers, rivals, rulings, ask)


def judged(
    play: GameOrRoom,
    cards: Sequence[Card],
    answers: Sequence[Answer],
    rivals: Mapping[int, Iterable[Spelling]],
    rulings: Sequence[Ruling],
    ask: Ask,
) -> Reading:
    """Put each prompt's answers to the matcher, with the rulings on its card."""
    dittos: list[Suggestion] = []
    suggestions: list[Suggestion] = []
    doubts: dict[AnswerId, DoubtReason] = {}
    doubting = play.rules.answers_can_be_challenged
    for prompt, spellings in rivals.items():
        card, (texts, ids) = cards[prompt], zip(*spellings, strict=True)
        judgement = ask(Question(card.text, texts, play.language, on(card, rulings), doubting))
        dittos += _between(ids, judgement.dittos)
        suggestions += _between(ids, judgement.suggestions[:_SUGGESTIONS_FOR_A_PROMPT])
        doubts |= {ids[doubt.answer]: doubt.reason for doubt in judgement.doubts}
    return Reading(tuple(answers), tuple(dittos), tuple(suggestions), doubts)


def record(game: Game, reading: Reading, context: Context) -> list[Event]:
    """A game that was paused meanwhile is shown its answers, with the whole review still to run."""
    round, start = game.round, game.paused_since or context.now
    length = timedelta(
        seconds=game.settings.review_seconds
        or max(LEAST_REVIEW_SECONDS, _REVIEW_SECONDS_AN_ANSWER * len(reading.answers))
    )
    revealed = e.AnswersRevealed(
        round.number, reading.answers, (), start + length, start + 2 * length
    )
    declared = [
        e.DittoDeclared(round.number, round.ditto_id(n), p.answer, p.matches, None, p.reason)
        for n, p in enumerate(reading.dittos, 1)
    ]
    groups = Groups(after(game, [revealed, *declared]).round)
    that_matter = tuple(filter(groups.worth_suggesting, reading.suggestions))
    doubted = [e.AnswersDoubted(round.number, reading.doubts)] if reading.doubts else []
    return [replace(revealed, suggestions=that_matter), *declared, *doubted]


def _between(ids: Sequence[AnswerId], pairs: Sequence[Pair]) -> list[Suggestion]:
    distinct = (pair for pair in pairs if ids[pair.a] != ids[pair.b])
    return [Suggestion(ids[pair.b], ids[pair.a], str(pair.reason)) for pair in distinct]
