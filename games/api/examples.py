"""The schema's examples, played by the real rules so that they cannot go stale."""

from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from eventlog.events import Event
from games.rules import decide, drawing, reveal, secrecy, table, writing
from games.rules import events as e
from games.rules.context import Context, SaveSheet, Sheet
from games.rules.cycle import Args, Move
from games.rules.evolve import after, begin, evolve
from games.rules.pieces import Card, Deal
from games.rules.questions import identical_only
from games.rules.secrecy import Sight, Viewer
from games.rules.settings import Settings
from games.rules.shapes import GameView
from games.rules.state import Game
from games.rules.view import Views

_NOW = datetime(2026, 1, 9, 19, 30, tzinfo=UTC)
_GAME, _CARD, _DECK_VERSION, _ANA, _BEN, _CY = (UUID(int=n, version=4) for n in range(1, 7))
_NAMES = {_ANA: "Ana", _BEN: "Ben", _CY: "Cy"}
_DEAL = Deal("en", (Card(_CARD, _DECK_VERSION, "Things at the beach"),))
_WRITTEN = {_ANA: ("Sand", "shells"), _BEN: ("sand", "towel"), _CY: ("Shells", "sand")}


class _Table:
    def __init__(self) -> None:
        kind, settings, expires = "double_ditto", Settings(rounds=1), _NOW.replace(day=10)
        created = e.GameCreated(kind, "KQ7M2X", settings, (), True, False, "", None, expires)
        self.game = evolve(begin(created), joined := e.PlayerJoined(_ANA, 1, bot=False))
        self.log: list[Event] = [created, joined]
        self.sheets: dict[UUID, Sheet] = {}

    def play(self, by: UUID, move: Move[Game, Context, *Args], *args: *Args) -> "_Table":
        context = Context(
            _NOW, lambda cutoff: True, lambda round: self.sheets, self._save, actor=by
        )
        for events, _ in decide.CYCLE.turn(self.game, context, move, *args):
            self._record(list(events))
        if self.game.judging:
            reading = reveal.read(self.game, _DEAL.cards, self.sheets, (), identical_only)
            self._record(reveal.record(self.game, reading, context))
        return self

    def _save(self, round: int, player: UUID, sheet: Sheet) -> None:
        self.sheets[player] = sheet

    def _record(self, events: list[Event]) -> None:
        self.game = after(self.game, events)
        self.log += events

    def as_ana_sees_it(self) -> GameView:
        ana, version = Viewer(_ANA, Sight.SEATED), len(self.log)
        views = Views(
            self.game, id=_GAME, version=version, now=_NOW, names=_NAMES, sheets=self.sheets
        )
        return views.shown_to(ana, self.sheets, _NOW)


def _drawn() -> _Table:
    lobby = _Table().play(_BEN, table.join, False).play(_CY, table.join, False)
    return lobby.play(_ANA, table.start, lambda game: _DEAL).play(_ANA, drawing.draw, 1)


def lobby() -> GameView:
    return _Table().as_ana_sees_it()


def review() -> GameView:
    played = _drawn()
    for player, answers in _WRITTEN.items():
        played.play(player, writing.save, SaveSheet(player, 1, answers, _NOW, final=True))
    return played.as_ana_sees_it()


def events() -> dict[str, Any]:
    log = _drawn().log
    data = secrecy.visible_fields(log[-1], Sight.SEATED)
    drawn = {"version": len(log), "type": "card_drawn", "at": _NOW, "actor": _ANA, "data": data}
    return {"results": [drawn], "next": None, "previous": None}
