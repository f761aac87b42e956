"""Turning sheets into answers, and hearing the matcher on them. Text goes no further than here."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from eventlog.events import Event
from games.rules import events as e
from games.rules.context import Context, Sheet, Sheets
from games.rules.evolve import evolve
from games.rules.groups import Groups
from games.rules.pieces import Answer, Card, PlayerId, Suggestion
from games.rules.state import Game, Round
from matching import fold

_REVIEW_SECONDS_AN_ANSWER = 4
_LEAST_REVIEW_SECONDS = 30


def answers_on(game: Game, round: Round, player: PlayerId, sheet: Sheet) -> list[Answer]:
    """A sheet's answers without its blanks, the void ones marked."""
    seat, language = list(game.seats).index(player), game.deal.language
    written = {slot: text for slot, text in enumerate(sheet.answers) if fold(text, language)}
    marks = game.rules.mark(list(written.values()), round.letter, game.settings, language)
    return [
        Answer(f"a{round.number}-{seat}-{slot}", player, slot, mark.void, mark.worth)
        for slot, mark in zip(written, marks, strict=True)
    ]


def reveal(game: Game, sheets: Sheets, context: Context) -> list[Event]:
    round = game.round
    reading_order = [round.leader, *game.seats_after(round.leader)[:-1]]
    answers = [
        answer
        for player in reading_order
        if player in sheets
        for answer in answers_on(game, round, player, sheets[player])
    ]
    sure: list[Suggestion] = []
    doubtful: list[Suggestion] = []
    for dittos, suggestions in _judged(game, answers, sheets, context):
        sure += dittos
        doubtful += suggestions

    seconds = game.settings.review_seconds or max(
        _LEAST_REVIEW_SECONDS, _REVIEW_SECONDS_AN_ANSWER * len(answers)
    )
    revealed = e.AnswersRevealed(
        round.number, tuple(answers), (), context.after(seconds), context.after(2 * seconds)
    )
    declared = [
        e.DittoDeclared(round.number, ditto_id(round, n), p.answer, p.matches, None, p.reason)
        for n, p in enumerate(sure, 1)
    ]
    for event in (revealed, *declared):
        game = evolve(game, event)
    that_matter = tuple(filter(Groups(game.round).worth_suggesting, doubtful))
    return [replace(revealed, suggestions=that_matter), *declared]


def ditto_id(round: Round, nth: int) -> str:
    return f"d{round.number}-{nth}"


def _judged(
    game: Game, answers: list[Answer], sheets: Sheets, context: Context
) -> Iterator[tuple[list[Suggestion], list[Suggestion]]]:
    """For each prompt, the pairs that the matcher is sure of and those that it only suggests."""
    by_card: dict[Card, list[Answer]] = defaultdict(list)
    for answer in answers:
        if not answer.void:
            by_card[game.round.cards[game.rules.prompt_of(answer.slot)]].append(answer)
    for card, rivals in by_card.items():
        judgement = context.judge(
            card.text,
            [sheets[answer.player].answers[answer.slot] for answer in rivals],
            language=game.deal.language,
            rulings=game.deal.rulings.get(card.id, ()),
        )
        sure, doubtful = (
            [Suggestion(rivals[pair.b].id, rivals[pair.a].id, str(pair.reason)) for pair in pairs]
            for pairs in (judgement.dittos, judgement.suggestions)
        )
        yield sure, doubtful
