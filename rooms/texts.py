"""The text of a room's revealed answers, which only its sheets hold."""

import threading
from collections.abc import Collection, Iterable
from itertools import islice
from uuid import UUID

from cachetools import TTLCache

from eventlog.store import Loaded
from games import sheets
from games.rules.context import Sheet
from games.rules.pieces import AnswerId, PlayerId
from rooms.rules.pool import Pool
from rooms.rules.state import Room

_WORTH_PICKING = 200  # for more players than this, reading every sheet is quicker
_WRITERS_TO_TRY = 50

# By room, card and edition. An erasure makes a new edition, so nothing erased is shown again.
_lately: TTLCache[tuple[UUID, int, int], dict[AnswerId, str]] = TTLCache(maxsize=64, ttl=10)
_lately_lock = threading.Lock()


class Texts:
    """Of one card. It fetches each sheet once, and only when it is wanted."""

    def __init__(self, room: UUID, number: int, pool: Pool | None) -> None:
        self._room, self._number, self._pool = room, number, pool
        self._sheets: dict[PlayerId, Sheet | None] = {}
        self._texts: dict[AnswerId, str] = {}
        self._has_all = False

    @classmethod
    def shared(cls, room: Loaded[Room], number: int) -> "Texts":
        """For what a whole crowd asks for at once: it keeps answers' texts between requests."""
        state = room.state
        texts = cls(
            room.id, number, state.rounds[number - 1].pool if state.rounds[number - 1 :] else None
        )
        with _lately_lock:
            texts._texts = _lately.setdefault((room.id, number, state.edition), {})
        return texts

    def fetch(self, players: Iterable[PlayerId]) -> None:
        wanted = [] if self._has_all else [p for p in set(players) if p not in self._sheets]
        if len(wanted) > _WORTH_PICKING:
            self._sheets, self._has_all = {**sheets.of_round(self._room, self._number)}, True
        elif wanted:
            self._sheets |= dict.fromkeys(wanted) | sheets.of_round(
                self._room, self._number, wanted
            )

    def sheet(self, player: PlayerId) -> Sheet | None:
        if player not in self._sheets:
            self.fetch([player])
        return self._sheets.get(player)

    def of(self, answers: Collection[AnswerId]) -> dict[AnswerId, str]:
        """Has these, and perhaps more. A text is empty once every copy has been erased."""
        assert self._pool
        if new := [self._pool.round.answers[id] for id in answers if id not in self._texts]:
            self.fetch(answer.player for answer in new)
            for answer in new:
                self._texts[answer.id] = self._as_written(
                    answer.id, answer.player
                ) or self._any_copy(answer.id)
        return self._texts

    def all(self) -> dict[AnswerId, str]:
        assert self._pool
        return self.of(self._pool.round.answers)

    def _as_written(self, answer: AnswerId, player: PlayerId) -> str:
        assert self._pool
        sheet, lines = self.sheet(player), self._pool.on(self._pool.sheet_of[player])
        slots = (slot for slot, written, _ in lines if written.id == answer)
        return next(filter(None, (sheet.answers[slot] for slot in slots)), "") if sheet else ""

    def _any_copy(self, answer: AnswerId) -> str:
        assert self._pool
        writers = [player for player, _ in islice(self._pool.copies(answer), _WRITERS_TO_TRY)]
        self.fetch(writers)
        return next(filter(None, (self._as_written(answer, player) for player in writers)), "")
