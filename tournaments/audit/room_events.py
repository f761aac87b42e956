"""What bore on a result in the tournament's rooms, in words."""

from typing import Any
from uuid import UUID

from django.db.models import Q

from eventlog.events import Event
from games.rules import events as game
from games.rules.pieces import Verdict
from leagues.audit import AuditTable, Told, of_type
from rooms import commands
from rooms.rules import events as e
from rooms.rules import guards
from rooms.texts import Texts
from tournaments.audit import Reader, Source
from tournaments.models import TableGame
from tournaments.rules.state import Tournament

_SENTENCES: dict[type[Event], str] = {
    game.GamePaused: "Paused the room",
    game.GameResumed: "Resumed the room",
    e.RoomClosed: "The room closed",
    game.GameFinished: "The room finished",
    game.GameAbandoned: "The room ended without a result",
    game.ResultCorrected: "Corrected the room's result",
}


def _where(tournament: UUID, state: Tournament) -> Q:
    rooms = list(TableGame.objects.filter(tournament=tournament).values_list("game", flat=True))
    told = of_type(*_SENTENCES, game.PlayerRemoved, e.AnswersRuled)
    return Q(stream__in=rooms, stream__kind=commands.ROOM.kind) & told


def _tell(event: Any, reader: Reader) -> Told:
    assert reader.stream
    at = TableGame.objects.get(game=reader.stream)
    where = AuditTable(at.round, at.table, at.game, voided=not reader.state.counts(at.game))
    match event:
        case game.PlayerRemoved(player):
            return Told(f"Removed {reader.name(player)} from the room", table=where)
        case e.AnswersRuled():
            return Told(_ruling(at.game, event), note=event.note, table=where)
    return Told(_SENTENCES[type(event)], table=where)


def _ruling(room: UUID, ruled: e.AnswersRuled) -> str:
    pool, named = (
        guards.revealed(commands.load(room).state, ruled.round),
        [side[0] for side in ruled.sides],
    )
    texts = Texts(room, ruled.round, pool).of(named)
    holds = ruled.result is Verdict.UPHELD
    finding = (("is void", "stands"), ("differ", "match"))[len(named) - 1][holds]
    subject = " and ".join(f"“{texts[answer]}”" for answer in named)
    who = "The room voted" if ruled.by_vote else "Ruled"
    return f"{who} that {subject} {finding} on card {ruled.round}"


SOURCE = Source(commands.ROOM, _where, _tell)
