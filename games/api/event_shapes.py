"""The type of each event as clients get it, derived from what secrecy lets through."""

from functools import reduce
from operator import or_
from typing import Annotated, Any
from uuid import UUID

from msgspec import UNSET, Meta, UnsetType, defstruct
from msgspec.structs import fields

from eventlog.events import Event, Time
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


def _data(event: type[Event]) -> Any:
    stored = {field.name: field.type for field in fields(event)}
    shown = {name: (stored[name], sight) for name, sight in SHOWN[event].items()}
    if "note" in shown:
        shown["reason"] = str, shown.pop("note")[1]
    described = [
        (name, kind)
        if sight is Sight.ANYONE
        else (name, Annotated[kind | UnsetType, Meta(description=_WHO[sight])], UNSET)
        for name, (kind, sight) in (shown | _FILLED_IN.get(event, {})).items()
    ]
    return defstruct(f"{event.__name__}Data", described, kw_only=True)


def _envelope(event: type[Event]) -> Any:
    parts = [("version", int), ("at", Time), ("actor", UUID | None), ("data", _data(event))]
    return defstruct(f"{event.__name__}Event", parts, tag=event.type_name())


GameEvent: Any = reduce(or_, map(_envelope, e.ALL))
GameEventPage: Any = defstruct(
    "GameEventPage", [("results", list[GameEvent]), ("next", str | None), ("previous", str | None)]
)
