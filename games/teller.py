"""A game's events as clients get them: secrets taken out, and names and text filled in."""

from collections.abc import Hashable, Sequence
from functools import cache, partial
from typing import Any
from uuid import UUID

from msgspec.structs import asdict

from eventlog import notes
from eventlog.events import Recorded
from games import masks, own_cards, play, sheets
from games.rules import events as e
from games.rules import secrecy
from games.rules.context import text_of
from games.rules.pieces import PlayerId
from games.rules.secrecy import Sight, Viewer
from games.rules.state import Game
from live.logs import envelope


class Teller:
    """Tells one run of events to any number of viewers, fetching each piece of text once."""

    def __init__(
        self, game: UUID, events: Sequence[Recorded[Any]], state: Game | None = None
    ) -> None:
        happened = [recorded.event for recorded in events]
        state = state or play.load(game).state
        self._sheets = cache(partial(sheets.of_round, game))
        self._cards = cache(own_cards.filled_in)
        self._is_masked = masks.for_texts(state)
        joined = (event.player for event in happened if isinstance(event, e.PlayerJoined))
        self._names = masks.names(state, joined)
        self._notes = notes.texts(ev.note for ev in happened if getattr(ev, "note", None))

    def likeness(self, recorded: Recorded[Any], viewer: Viewer) -> Hashable:
        """A masked text shows to some, so whoever is told of one is told apart."""
        event = recorded.event
        texts = [self._notes[event.note]] if getattr(event, "note", None) else []
        if isinstance(event, e.AnswersRevealed):
            texts = [text_of(answer, self._sheets(event.round)) for answer in event.answers]
        return viewer if any(map(self._is_masked, texts)) else secrecy.sight_of(event, viewer)

    def tell(self, recorded: Recorded[Any], viewer: Viewer) -> dict[str, Any]:
        def shown(text: str, author: PlayerId | None) -> str:
            masked = self._is_masked(text) and not secrecy.sees_through_masks(viewer, author)
            return secrecy.MASK if masked else text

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
        return envelope(recorded, data, actor=sight >= Sight.WATCHING)
