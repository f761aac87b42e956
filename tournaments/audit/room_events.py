"""What bore on a result in the tournament's rooms, in words."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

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
    game.GamePaused: gettext_noop("Paused the room"),
    game.GameResumed: gettext_noop("Resumed the room"),
    e.RoomClosed: gettext_noop("The room closed"),
    game.GameFinished: gettext_noop("The room finished"),
    game.GameAbandoned: gettext_noop("The room ended without a result"),
    game.ResultCorrected: gettext_noop("Corrected the room's result"),
}


def _tell(event: Any, reader: Reader) -> Told:
    where = reader.table()
    match event:
        case game.PlayerRemoved(player):
            return Told(
                _("Removed %(name)s from the room") % {"name": reader.name(player)}, table=where
            )
        case e.AnswersRuled():
            return Told(_ruling(where.game, event), note=event.note, table=where)
    said = _SENTENCES.get(type(event))
    return Told(_(said) if said else way_back.sentence(event, reader), table=where)


def _ruling(room: UUID, ruled: e.AnswersRuled) -> str:
    pool = guards.revealed(commands.load(room).state, ruled.round)
    named = [side[0] for side in ruled.sides]
    texts = Texts(room, ruled.round, pool).of(named)
    what = finding([texts[answer] for answer in named], ruled.result is Verdict.UPHELD)
    how = _("The room voted on card %(card)s") if ruled.by_vote else _("Ruled on card %(card)s")
    return f"{how % {'card': ruled.round}}: {what}"


_TOLD: list[type[Event]] = [*_SENTENCES, *way_back.SENTENCES, game.PlayerRemoved, e.AnswersRuled]
SOURCE = Source(commands.ROOM, in_games(commands.ROOM, *_TOLD), _tell)
