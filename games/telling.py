"""A game's events as clients get them: secrets taken out, and names and text filled in."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any
from uuid import UUID

from msgspec.structs import asdict

from common.http.encoding import encode
from eventlog import notes
from eventlog.events import Recorded
from games import masks, own_cards, play, sheets
from games.rules import events as e
from games.rules import secrecy
from games.rules.context import text_of
from games.rules.pieces import PlayerId
from games.rules.secrecy import Sight, Viewer
from games.rules.state import Game


class Teller:
    """Tells one run of events to any number of viewers, fetching each piece of text once."""

    def __init__(
        self, game: UUID, events: Sequence[Recorded[Any]], state: Game | None = None
    ) -> None:
        happened = [recorded.event for recorded in events]
        state = state or play.load(game).state
        self._json: dict[tuple[int, Sight], bytes] = {}
        self._sheets = cache(partial(sheets.of_round, game))
        self._cards = cache(own_cards.filled_in)
        self._is_masked = masks.for_texts(state)
        joined = (event.player for event in happened if isinstance(event, e.PlayerJoined))
        self._names = masks.names(state, joined)
        self._notes = notes.texts(ev.note for ev in happened if getattr(ev, "note", None))

    def tell(self, recorded: Recorded[Any], viewer: Viewer) -> dict[str, Any]:
        return self._told(recorded, viewer, [])

    def as_json(self, recorded: Recorded[Any], viewer: Viewer) -> bytes:
        """Encoded once for all who see the same."""
        key = recorded.version, secrecy.sight_of(recorded.event, viewer)
        if key in self._json:
            return self._json[key]
        masked: list[str] = []
        told = encode(self._told(recorded, viewer, masked))
        if not masked:
            self._json[key] = told
        return told

    def _told(self, recorded: Recorded[Any], viewer: Viewer, masked: list[str]) -> dict[str, Any]:
        """Adds to `masked` the texts that not everyone is shown."""

        def shown(text: str, author: PlayerId | None) -> str:
            if not self._is_masked(text):
                return text
            masked.append(text)
            return text if secrecy.sees_through_masks(viewer, author) else secrecy.MASK

        event, sight = recorded.event, secrecy.sight_of(recorded.event, viewer)
        data = secrecy.visible_fields(event, sight)
        match event:
            case e.PlayerJoined(player):
                data["name"] = self._names[player]
            case e.CardDrawn(cards=cards) if "cards" in data:
                data["cards"] = self._cards(cards)
            case e.AnswerSubmitted(round, player) if sight is Sight.OWNER:
                own = self._sheets(round).get(player)
                data["answers"] = own.answers if own else ()
            case e.AnswersRevealed(round, answers) if "answers" in data:
                data["answers"] = [
                    asdict(a) | {"text": shown(text_of(a, self._sheets(round)), a.player)}
                    for a in answers
                ]
        if note := data.pop("note", None):
            data["reason"] = shown(self._notes[note], recorded.actor)
        return {
            "version": recorded.version,
            "type": event.type_name(),
            "at": recorded.at,
            "actor": recorded.actor if sight >= Sight.WATCHING else None,
            "data": data,
        }
