"""Who may see what of a room's events. The default is no, for the host too."""

from functools import partial

from eventlog.events import Event, Value
from games.rules import events as game
from games.rules import secrecy
from games.rules.pieces import PlayerId
from games.rules.secrecy import Sight, fields
from rooms.rules import events as e


class Viewer(Value, frozen=True):
    player: PlayerId | None = None  # if they have a seat
    hosts: bool = False
    has_code: bool = False


SHOWN: dict[type[Event], dict[str, Sight]] = {
    **{event: shown for event, shown in secrecy.SHOWN.items() if event in e.ALL},
    game.GameFinished: fields(),  # its standings are paged, and a result is not
    game.ResultCorrected: fields(),
    game.JudgingFinished: fields("round"),
    e.RoomCreated: fields("kind host settings", seated="code"),
    e.RoomChanged: fields("settings locked"),
    e.PlayersAdded: fields("bots"),
    e.RoomStarted: fields(),
    e.RoomOpened: fields("closes_at"),
    e.CardTaken: fields(owner="round player timer_starts deadline"),
    e.TurnsPostponed: fields("moved_ms"),
    e.RoomClosed: fields("closed_at review_until"),
    e.RoundStarted: fields("round deadline"),
    e.ClockSet: fields("round deadline"),
    e.AnswersRevealed: fields("round deadline"),
    e.ClaimMade: fields("round", owner="player answers holds"),
    e.VoteOpened: fields("round vote sides deadline"),
    e.BallotCast: fields("round vote", owner="player accept"),
    e.VoteClosed: fields("round vote in_favour against"),
    e.AnswersRuled: fields("round sides result by_vote"),
    e.RoundRescored: fields("round"),
    e.RoundClosed: fields("round"),
    e.VerdictsGiven: fields("round"),
    e.JuryRuled: fields("round read questions"),
    e.AppealMade: fields("round", owner="player answer"),
}
_ANONYMOUS = e.CardTaken, e.ClaimMade, e.BallotCast, e.AppealMade


def sight_of(event: Event, viewer: Viewer) -> Sight:
    if viewer.player and getattr(event, "player", None) == viewer.player:
        return Sight.OWNER
    return Sight.SEATED if viewer.has_code else Sight.WATCHING


visible_fields = partial(secrecy.visible_fields, shown=SHOWN)


def shows_actor(event: Event, sight: Sight) -> bool:
    return sight is Sight.OWNER or not isinstance(event, _ANONYMOUS)
