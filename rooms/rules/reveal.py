"""The reveal, in a game's three steps: seal the sheets, read them, and record the reading."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import timedelta
from functools import cache, partial

from msgspec.structs import replace

from eventlog.events import Event
from games.rules import events as game
from games.rules import late_judgement
from games.rules.context import Sheets
from games.rules.kinds.base import Mark
from games.rules.pieces import Answer, AnswerId, Card, PlayerId
from games.rules.questions import Ask
from games.rules.reveal import RETRY_SECONDS, judged, marks_on
from matching import Ruling, identity
from rooms.rules import disputes, guards, points, sittings
from rooms.rules import events as e
from rooms.rules.context import Context
from rooms.rules.evolve import after, pool_of
from rooms.rules.pool import BLANK
from rooms.rules.state import Room

_ANSWERS_A_SECOND = 1000  # several times slower than the judge is


def seal(room: Room, context: Context) -> Event:
    digests = context.seal(room)
    retry_at = context.after(RETRY_SECONDS + extra_seconds(room, len(digests)))
    return game.SheetsSealed(room.round.number, digests, retry_at)


def extra_seconds(room: Room, sheets: int) -> int:
    """That the judge is allowed for a crowd."""
    return sheets * len(room.round.cards) * room.rules.answers_per_prompt // _ANSWERS_A_SECOND


def read(
    room: Room, cards: Sequence[Card], sheets: Sheets, rulings: Sequence[Ruling], ask: Ask
) -> e.AnswersRevealed:
    """All but the deadline, which only the lock can give."""
    gathered = _Gathered(room, sheets)
    rivals = {prompt: spellings.items() for prompt, spellings in gathered.to_judge.items()}
    reading = judged(room, cards, gathered.answers, rivals, rulings, ask)
    revealed = e.AnswersRevealed(
        *(room.round.number, reading.answers, tuple(gathered.sheets)),
        *(reading.dittos, reading.suggestions, reading.doubts),
        points=(),
        deadline=None,
    )
    pool = pool_of(revealed, room.round.sealed, room.host)
    return replace(revealed, points=points.in_hundredths(room, pool))


def record(room: Room, revealed: e.AnswersRevealed, context: Context) -> list[Event]:
    """With how much the jury has to read, so that screens can call it to work."""
    seconds, deadline = room.settings.review_seconds, room.review_until
    if seconds is not None and not room.own_pace:
        deadline = (room.paused_since or context.now) + timedelta(seconds=seconds)
    shown = replace(revealed, deadline=deadline)
    return [shown, *sittings.ruled(after(room, [shown]), shown.round)]


def judged_late(room: Room, reading: e.AnswersRevealed) -> list[Event]:
    pool = guards.revealed(room, reading.round)
    ids = {
        reading.answers[theirs].id: pool.answers[ours].id
        for sheets in zip(reading.sheets, pool.sheets, strict=True)
        for theirs, ours in zip(*sheets, strict=False)
        if BLANK not in (theirs, ours)
    }
    late = late_judgement.finished(pool.round, reading, ids)
    return [late, *disputes.rescored(after(room, [late]), reading.round)]


class _Gathered:
    """The sealed sheets, with identical answers made one."""

    def __init__(self, room: Room, sheets: Sheets) -> None:
        self.answers: list[Answer] = []
        self.sheets: list[tuple[int, ...]] = []
        # For each prompt, every spelling that is not void, and whose it is.
        self.to_judge: dict[int, dict[str, AnswerId]] = defaultdict(dict)
        self._room = room
        self._indices: dict[tuple[int, str, Mark], int] = {}
        self._spelt: Counter[tuple[int, str]] = Counter()
        self._speller: dict[tuple[int, str], PlayerId] = {}
        self._identity = cache(partial(identity, language=room.language))
        for player in room.round.sealed:
            sheet = sheets.get(player)
            lines = [BLANK] * len(sheet.answers) if sheet else []
            for slot, mark in marks_on(room, room.round.letter, sheet).items() if sheet else ():
                lines[slot] = self._index(player, slot, sheets[player].answers[slot], mark)
            self.sheets.append(tuple(lines))
        # One player's flourish must not label what a hundred wrote.
        for (index, text), _ in reversed(self._spelt.most_common()):
            self.answers[index] = replace(self.answers[index], player=self._speller[index, text])

    def _index(self, player: PlayerId, slot: int, text: str, mark: Mark) -> int:
        rules, prompt = self._room.rules, self._room.rules.prompt_of(slot)
        index = self._indices.setdefault((prompt, self._identity(text), mark), len(self.answers))
        if index == len(self.answers):
            id, first_slot = (
                f"a{self._room.round.number}-{index}",
                prompt * rules.answers_per_prompt,
            )
            self.answers.append(Answer(id, player, first_slot, mark.void, mark.worth))
        self._spelt[index, text] += 1
        self._speller.setdefault((index, text), player)
        if not mark.void:
            self.to_judge[prompt][text] = self.answers[index].id
        return index
