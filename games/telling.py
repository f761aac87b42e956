"""A game's events as clients get them: secrets taken out, and names and text filled in."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any
from uuid import UUID

from msgspec.structs import asdict

from accounts.players import names_of
from common.http.encoding import encode
from eventlog import notes
from eventlog.events import Recorded
from games import sheets
from games.rules import events as e
from games.rules import secrecy
from games.rules.secrecy import Sight, Viewer


class Teller:
    """Tells one run of events to any number of viewers, fetching each piece of text once."""

    def __init__(self, game: UUID, events: Sequence[Recorded[Any]]) -> None:
        happened = [recorded.event for recorded in events]
        self._json: dict[tuple[int, Sight], bytes] = {}
        self._sheets = cache(partial(sheets.of_round, game))
        self._names = names_of(ev.player for ev in happened if isinstance(ev, e.PlayerJoined))
        self._notes = notes.texts(ev.note for ev in happened if getattr(ev, "note", None))

    def tell(self, recorded: Recorded[Any], viewer: Viewer) -> dict[str, Any]:
        return self._told(recorded, secrecy.sight_of(recorded.event, viewer))

    def as_json(self, recorded: Recorded[Any], viewer: Viewer) -> bytes:
        """Encoded once for all who see the same."""
        sight = secrecy.sight_of(recorded.event, viewer)
        if (recorded.version, sight) not in self._json:
            self._json[recorded.version, sight] = encode(self._told(recorded, sight))
        return self._json[recorded.version, sight]

    def _told(self, recorded: Recorded[Any], sight: Sight) -> dict[str, Any]:
        event = recorded.event
        data = secrecy.visible_fields(event, sight)
        match event:
            case e.PlayerJoined(player):
                data["name"] = self._names[player]
            case e.AnswerSubmitted(round, player) if sight is Sight.OWNER:
                data["answers"] = self._sheets(round)[player].answers
            case e.AnswersRevealed(round, answers) if "answers" in data:
                data["answers"] = [
                    asdict(a) | {"text": self._sheets(round)[a.player].answers[a.slot]}
                    for a in answers
                ]
        if note := data.pop("note", None):
            data["reason"] = self._notes[note]
        return {
            "version": recorded.version,
            "type": event.type_name(),
            "at": recorded.at,
            "actor": recorded.actor if sight >= Sight.WATCHING else None,
            "data": data,
        }
