"""The type of each event as clients get it, derived from what secrecy lets through."""

from typing import Any

from msgspec.structs import fields

from common.http.event_shapes import Field, event_page, withheld
from eventlog.events import Event
from games.rules import events as e
from games.rules.pieces import Answer
from games.rules.secrecy import SHOWN, Sight


class RevealedAnswer(Answer, frozen=True, kw_only=True):
    text: str


# What `Teller` fills in, and the sight that it takes.
_FILLED_IN: dict[type[Event], dict[str, tuple[Any, Sight]]] = {
    e.PlayerJoined: {"name": (str, Sight.ANYONE)},
    e.AnswerSubmitted: {"answers": (list[str], Sight.OWNER)},
    e.AnswersRevealed: {"answers": (list[RevealedAnswer], Sight.WATCHING)},
}
_WHO = {
    Sight.WATCHING: "Left out for those who may see only the phase, clock and scores.",
    Sight.SEATED: "Only for the game's players.",
    Sight.OWNER: "Only for the player that it belongs to.",
}


def _data(event: type[Event]) -> list[Field]:
    stored = {field.name: field.type for field in fields(event)}
    shown = {name: (stored[name], sight) for name, sight in SHOWN[event].items()}
    if "note" in shown:
        shown["reason"] = str, shown.pop("note")[1]
    return [
        (name, kind) if sight is Sight.ANYONE else withheld(name, kind, _WHO[sight])
        for name, (kind, sight) in (shown | _FILLED_IN.get(event, {})).items()
    ]


GameEventPage: Any = event_page("GameEvent", {event: _data(event) for event in e.ALL})
