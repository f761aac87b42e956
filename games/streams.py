"""Following a game: its events, or the changes to one's view of it."""

from collections.abc import Hashable

from common.http.callers import Caller
from eventlog.events import Event
from eventlog.store import Loaded
from games import access, play, showing
from games.rules import events as e
from games.rules.pieces import Answer
from games.rules.secrecy import SHOWN, Sight, Viewer
from games.rules.state import Game, Status
from games.teller import Teller
from live.logs import Events, Log
from live.shapes import event_union
from live.streams import Stream
from live.updates import Updates


class RevealedAnswer(Answer, frozen=True, kw_only=True):
    text: str


_WITHHELD = {
    Sight.ANYONE: "",
    Sight.WATCHING: "Left out for those who may see only the phase, clock and scores.",
    Sight.SEATED: "Only for the game's players.",
    Sight.OWNER: "Only for the player that it belongs to.",
}
# What `Teller` adds, and the types of what it fills in.
_ADDED = {e.PlayerJoined: {"name": Sight.ANYONE}, e.AnswerSubmitted: {"answers": Sight.OWNER}}
_FILLED_IN = {
    "name": str,
    "reason": str,
    "answer_submitted.answers": list[str],
    "answers_revealed.answers": list[RevealedAnswer],
}


def _shown(event: type[Event]) -> dict[str, str]:
    sights = SHOWN[event] | _ADDED.get(event, {})
    return {"reason" if f == "note" else f: _WITHHELD[sight] for f, sight in sights.items()}


def _until_departure(events: Events, caller: Caller) -> tuple[Events, Viewer]:
    departures = (
        n
        for n, each in enumerate(events, 1)
        if isinstance(each.event, e.PlayerLeft | e.PlayerRemoved) and each.event.player == caller.id
    )
    return events[: max(departures, default=0)], Viewer(None, Sight.ANYONE)


def _turning_point(game: Loaded[Game]) -> Hashable:
    """All but who has handed in or is ready."""
    state = game.state
    if state.status is not Status.PLAYING:
        return game.version
    round = state.round
    disputes = len(round.dittos), len(round.challenges), len(round.open_challenges)
    return round.number, round.phase, round.deadline, round.leader, *disputes, *state.active


_STREAM = Stream(play.GAME, access.SEE, access.viewers, is_fleeting=lambda game: game.judging)
_EVENT = event_union("GameEvent", {event: _shown(event) for event in e.ALL}, _FILLED_IN)
LOG = Log(_STREAM, _EVENT, Teller, farewell=_until_departure)
UPDATES = Updates(
    _STREAM,
    "game",
    showing.game_views,
    turning_point=_turning_point,
)
