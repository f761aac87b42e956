"""What bore on a result in the tournament's rooms, in words."""

from typing import Any
from uuid import UUID

from eventlog.events import Event
from games.rules import events as game
from games.rules.pieces import Verdict
from leagues.audit import Told, finding
from rooms import commands
from rooms.rules import events as e
from rooms.rules import guards
from rooms.texts import Texts
from tournaments.audit import Reader, Source, in_games, way_back

_SENTENCES: dict[type[Event], str] = {
    game.GamePaused: "Paused the room",
    game.GameResumed: "Resumed the room",
    e.RoomClosed: "The room closed",
    game.GameFinished: "The room finished",
    game.GameAbandoned: "The room ended without a result",
    game.ResultCorrected: "Corrected the room's result",
}


def _tell(event: Any, reader: Reader) -> Told:
    where = reader.table()
    match event:
        case game.PlayerRemoved(player):
            return Told(f"Removed {reader.name(player)} from the room", table=where)
        case e.AnswersRuled():
            return Told(_ruling(where.game, event), note=event.note, table=where)
    return Told(_SENTENCES.get(type(event)) or way_back.sentence(event, reader), table=where)


def _ruling(room: UUID, ruled: e.AnswersRuled) -> str:
    pool = guards.revealed(commands.load(room).state, ruled.round)
    named = [side[0] for side in ruled.sides]
    texts = Texts(room, ruled.round, pool).of(named)
    what = finding([texts[answer] for answer in named], ruled.result is Verdict.UPHELD)
    who = "The room voted" if ruled.by_vote else "Ruled"
    return f"{who} that {what} on card {ruled.round}"


_TOLD: list[type[Event]] = [*_SENTENCES, *way_back.SENTENCES, game.PlayerRemoved, e.AnswersRuled]
SOURCE = Source(commands.ROOM, in_games(commands.ROOM, *_TOLD), _tell)
