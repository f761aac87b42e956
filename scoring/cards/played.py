"""The cards that a game or a room has played, with the text that was written for them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from uuid import UUID

from eventlog import store
from eventlog.aggregates import AGGREGATES
from eventlog.feed import FeedEntry
from games import sheets
from games.play import GAME
from games.rules.pieces import AnswerId, Outcome, Verdict
from games.rules.state import Game
from rooms.commands import ROOM
from rooms.rules.pool import Pool
from rooms.rules.state import Room, RoomRound
from scoring.cards.revealed import (
    RevealedCard,
    Settlement,
    Written,
    cards_at_table,
    rounds_that_count,
    settlements,
)

KINDS_OF_STREAM = GAME.kind, ROOM.kind


def state_at(entry: FeedEntry) -> Game | Room:
    return store.replay(AGGREGATES[entry.kind], entry.stream, until=entry.version).state


def cards_that_count(id: UUID, state: Game | Room) -> Iterator[RevealedCard]:
    if isinstance(state, Game):
        for round in rounds_that_count(state):
            yield from cards_at_table(id, state, round, sheets.of_round(id, round.number))
    elif state.result and not (state.has_bots or state.own_cards):
        yield from cards_in_room(id, state)


def cards_in_room(id: UUID, room: Room) -> Iterator[RevealedCard]:
    for round in room.rounds:
        if round.pool and round.sealed:
            yield from _prompts(id, room, round, round.pool)


def _prompts(id: UUID, room: Room, round: RoomRound, pool: Pool) -> Iterator[RevealedCard]:
    saved, rules = sheets.of_round(id, round.number), room.rules
    answers: dict[int, dict[AnswerId, Written]] = defaultdict(dict)
    groups: dict[int, dict[AnswerId, list[AnswerId]]] = defaultdict(lambda: defaultdict(list))
    struck: Counter[int] = Counter()
    for number, (player, lines) in enumerate(pool.sheet_of.items()):
        for slot, answer, fault in pool.on(lines):
            prompt, text = (
                rules.prompt_of(slot),
                saved[player].answers[slot] if player in saved else "",
            )
            # The first copy that still has its text goes by the id that rulings name.
            own = (
                answer.id
                if text and answer.id not in answers[prompt]
                else f"{answer.id}-{number}-{slot}"
            )
            answers[prompt][own] = Written(player, text)
            struck[prompt] += fault is Outcome.REJECTED
            if not fault:
                groups[prompt][pool.group_of[answer.id].id].append(own)
    settled = list(settlements(pool.round))
    claimed = {claim for theirs in round.claims.values() for claim in theirs if not claim.holds}
    survivors = [
        Settlement(finding.question[0], finding.question, verdict=Verdict.UPHELD)
        for finding in (round.jury.findings if round.jury else ())
        if finding.holds and len(finding.question) == 1
        if finding.question[0] not in pool.round.verdicts
    ]
    assert round.timer_starts
    for prompt, card in enumerate(round.cards):
        written = answers[prompt]
        yield RevealedCard(
            *(id, round.number, prompt, card, room.language, round.timer_starts),
            players=frozenset(round.sealed),
            room=len(round.sealed) * rules.answers_per_prompt,
            answers=written,
            groups=tuple(map(tuple, groups[prompt].values())),
            challenges=sum(claim.answers[0] in written for claim in claimed),
            settlements=tuple(each for each in settled if written.keys() >= set(each.answers)),
            letter=round.letter or "",
            sheets=len(round.sealed),
            struck=struck[prompt],
            survivors=tuple(each for each in survivors if each.subject in written),
        )
