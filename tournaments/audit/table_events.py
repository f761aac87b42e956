"""What bore on a result at the tournament's tables, in words."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

import games.access
from eventlog.events import Event
from eventlog.store import Loaded
from games import play, sheets
from games.rules import events as e
from games.rules.pieces import Abandonment, AnswerId, Result, Verdict
from games.rules.secrecy import Sight, visible_fields
from games.rules.state import Game
from leagues.audit import Told
from tournaments.audit import Reader, Source, in_games, way_back

_CAUSES = {
    Abandonment.DESERTED: "The game stopped, with too few players",
    Abandonment.NO_ANSWERS: "The game stopped, since nobody was answering",
    Abandonment.IDLE: "The game stopped, after a day's pause",
}


@dataclass(frozen=True)
class _Table:
    game: Loaded[Game]
    sight: Sight
    name: Callable[[UUID], str]

    def quoted(self, number: int, id: AnswerId) -> str:
        """With its writer, such as “brie” (Ana)."""
        answer = self.game.state.round_numbered(number).answers.get(id)
        sheet = answer and sheets.of_round(self.game.id, number).get(answer.player)
        if not (answer and sheet and (text := sheet.answers[answer.slot])):
            return "an answer"
        return f"“{text}” ({self.name(answer.player)})"

    def scores(self, result: Result) -> str:
        best_first = sorted(result.placings, key=lambda placing: placing.place)
        return ", ".join(f"{self.name(p.player)} {p.score}" for p in best_first) or "nobody came"


def _tell(event: Event, reader: Reader) -> Told:
    """A reason may quote an answer, so it is as secret as the table that it is about."""
    where = reader.table()
    game = play.load(where.game)
    table = _Table(game, games.access.viewer(game, reader.caller).sight, reader.name)
    data = visible_fields(event, table.sight)
    note = data.pop("note", None)
    say = _SENTENCES.get(type(event))
    summary = say(event, table) if say else way_back.sentence(event, reader)
    return Told(summary, data, note, where)


def _ditto_ruled(event: e.DittoRuled, table: _Table) -> str:
    ditto = table.game.state.round_numbered(event.round).dittos.get(event.ditto)
    if ditto is None or table.sight < Sight.WATCHING:
        return f"Ruled on a ditto on card {event.round}"
    verb = "Upheld" if event.result is Verdict.UPHELD else "Overturned"
    one, other = (table.quoted(event.round, answer) for answer in (ditto.answer, ditto.matches))
    return f"{verb} the ditto of {one} and {other} on card {event.round}"


def _answer_ruled(event: e.AnswerRuled, table: _Table) -> str:
    if table.sight < Sight.WATCHING:
        return f"Ruled on an answer on card {event.round}"
    verb = "Allowed" if event.result is Verdict.UPHELD else "Voided"
    answers = ", ".join(table.quoted(event.round, answer) for answer in event.answers)
    return f"{verb} {answers} on card {event.round}"


def _finished(event: e.GameFinished, table: _Table) -> str:
    what = "Entered the result" if event.result.paper else "The game finished"
    return f"{what}: {table.scores(event.result)}"


_SENTENCES: dict[type[Event], Callable[[Any, _Table], str]] = {
    e.GamePaused: lambda it, t: "Paused the table",
    e.GameResumed: lambda it, t: "Resumed the table",
    e.RefereeCalled: lambda it, t: "Called a referee",
    e.PlayerLeft: lambda it, t: "Left the table",
    e.PlayerRemoved: lambda it, t: f"Removed {t.name(it.player)} from the table",
    e.DittoRuled: _ditto_ruled,
    e.AnswerRuled: _answer_ruled,
    e.GameFinished: _finished,
    e.GameAbandoned: lambda it, t: _CAUSES.get(it.cause, "Called off the game"),
    e.ResultCorrected: lambda it, t: f"Corrected the result: {t.scores(it.result)}",
}

SOURCE = Source(play.GAME, in_games(play.GAME, *_SENTENCES, *way_back.SENTENCES), _tell)
