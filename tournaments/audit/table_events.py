"""What bore on a result at the tournament's tables, in words."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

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
    Abandonment.DESERTED: gettext_noop("The game stopped, with too few players"),
    Abandonment.NO_ANSWERS: gettext_noop("The game stopped, since nobody was answering"),
    Abandonment.IDLE: gettext_noop("The game stopped, after a day's pause"),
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
            # Translators: stands in a sentence of History in place of an answer that was erased.
            return _("an answer")
        return f"“{text}” ({self.name(answer.player)})"

    def scores(self, result: Result) -> str:
        best_first = sorted(result.placings, key=lambda placing: placing.place)
        return ", ".join(f"{self.name(p.player)} {p.score}" for p in best_first) or _("nobody came")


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
        return _("Ruled on a ditto on card %(card)s") % {"card": event.round}
    one, other = (table.quoted(event.round, answer) for answer in (ditto.answer, ditto.matches))
    return (
        _("Upheld the ditto of %(answer)s and %(other)s on card %(card)s")
        if event.result is Verdict.UPHELD
        else _("Overturned the ditto of %(answer)s and %(other)s on card %(card)s")
    ) % {"answer": one, "other": other, "card": event.round}


def _answer_ruled(event: e.AnswerRuled, table: _Table) -> str:
    if table.sight < Sight.WATCHING:
        return _("Ruled on an answer on card %(card)s") % {"card": event.round}
    answers = ", ".join(table.quoted(event.round, answer) for answer in event.answers)
    if event.result is Verdict.UPHELD:
        return _("Allowed %(answers)s on card %(card)s") % {"answers": answers, "card": event.round}
    return _("Voided %(answers)s on card %(card)s") % {"answers": answers, "card": event.round}


def _finished(event: e.GameFinished, table: _Table) -> str:
    said = (
        _("Entered the result: %(scores)s")
        if event.result.paper
        else _("The game finished: %(scores)s")
    )
    return said % {"scores": table.scores(event.result)}


_SENTENCES: dict[type[Event], Callable[[Any, _Table], str]] = {
    e.GamePaused: lambda it, t: _("Paused the table"),
    e.GameResumed: lambda it, t: _("Resumed the table"),
    e.RefereeCalled: lambda it, t: _("Called a referee"),
    e.PlayerLeft: lambda it, t: _("Left the table"),
    e.PlayerRemoved: lambda it, t: (
        _("Removed %(name)s from the table") % {"name": t.name(it.player)}
    ),
    e.DittoRuled: _ditto_ruled,
    e.AnswerRuled: _answer_ruled,
    e.GameFinished: _finished,
    e.GameAbandoned: lambda it, t: (
        _(_CAUSES[it.cause]) if it.cause in _CAUSES else _("Called off the game")
    ),
    e.ResultCorrected: lambda it, t: (
        _("Corrected the result: %(scores)s") % {"scores": t.scores(it.result)}
    ),
}

SOURCE = Source(play.GAME, in_games(play.GAME, *_SENTENCES, *way_back.SENTENCES), _tell)
