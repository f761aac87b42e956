"""Who may see what. Views, event lists, streams and exports all ask here, and the default is no."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any

from eventlog.events import Event, Value
from games.rules import events as e
from games.rules.context import Sheets
from games.rules.pieces import PlayerId
from games.rules.round_state import Challenge, Round


class Sight(IntEnum):
    """How near the table someone is. Nobody sees an undrawn card or another's unrevealed sheet."""

    ANYONE = 0  # the phase, the clock and the scores
    WATCHING = 1  # also the cards, and the answers once revealed
    SEATED = 2  # also the join code
    OWNER = 3  # of one sheet or ballot


class Viewer(Value, frozen=True):
    player: PlayerId | None
    sight: Sight
    is_staff: Callable[[], bool] = lambda: False  # asked only when something is masked


MASK = "***"


def fields(
    anyone: str = "", watching: str = "", seated: str = "", owner: str = ""
) -> dict[str, Sight]:
    named = zip(Sight, (anyone, watching, seated, owner), strict=True)
    return {field: sight for sight, names in named for field in names.split()}


# A field that is not named here is shown to nobody.
SHOWN: dict[type[Event], dict[str, Sight]] = {
    e.GameCreated: fields("kind settings ranked", seated="code"),
    e.SettingsChanged: fields("settings"),
    e.GameUnranked: fields(),
    e.PlayerJoined: fields("player first_round bot"),
    e.PlayerLeft: fields("player"),
    e.PlayerRemoved: fields("player"),
    e.HostChanged: fields("host"),
    e.TakeoverClaimed: fields("player deadline"),
    e.TakeoverDropped: fields(),
    e.SeatLinkIssued: fields(watching="player"),
    e.GameStarted: fields("rounds"),
    e.GamePaused: fields("since"),
    e.GameResumed: fields("paused_ms"),
    e.ClockMoved: fields("moved_ms"),
    e.RefereeCalled: fields("player", watching="note"),
    e.RefereeAnswered: fields(),
    e.TableHeld: fields(),
    e.TableReleased: fields(),
    e.TablePutOnPaper: fields(),
    e.TableTakenOffPaper: fields(),
    e.PlayerMarkedAbsent: fields("player"),
    e.PlayerMarkedPresent: fields("player first_round"),
    e.PlayerUnseated: fields("player"),
    e.GameReopened: fields(),
    e.RoundStarted: fields("round leader writers tie_break deadline"),
    e.LeaderChanged: fields("round leader deadline"),
    e.CardDrawn: fields("round by timer_starts deadline", watching="cards"),
    e.LetterRolled: fields("round by timer_starts deadline", watching="cards letter"),
    e.AnswerSubmitted: fields("round", watching="player final"),
    e.ClockCut: fields("round deadline", watching="player"),
    e.SheetsSealed: fields("round"),
    e.AnswersRevealed: fields("round deadline", watching="answers suggestions dittos_until"),
    e.AnswersDoubted: fields("round", watching="doubts"),
    e.JudgingDelayed: fields("round"),
    e.JudgingFinished: fields("round", watching="dittos suggestions doubts"),
    e.DittoDeclared: fields("round", watching="ditto answer matches by reason"),
    e.ChallengeRaised: fields("round", watching="challenge by ditto answer deadline"),
    e.ChallengeVoted: fields("round", watching="challenge player", owner="accept"),
    e.ChallengeResolved: fields("round", watching="challenge result ballots"),
    e.ReviewExtended: fields("round deadline"),
    e.PlayerReady: fields("round", watching="player"),
    e.RoundClosed: fields("round points", watching="outcomes"),
    e.TimeAdded: fields("round seconds deadline"),
    e.DealChanged: fields(),
    e.CardSkipped: fields("round deadline"),
    e.SheetTyped: fields("round", watching="player"),
    e.PlayerReadmitted: fields("player"),
    e.DittoRuled: fields("round", watching="ditto result note"),
    e.AnswerRuled: fields("round", watching="answers result note"),
    e.PairRuled: fields("round", watching="answer matches result dittos note"),
    e.HallRulingApplied: fields("round", watching="ruling sides result subjects declared note"),
    e.HallRulingLifted: fields("round", watching="ruling note"),
    e.RoundRescored: fields("round points", watching="outcomes"),
    e.GameFinished: fields("result", watching="note"),
    e.GameAbandoned: fields("cause"),
    e.ResultCorrected: fields("result", watching="note"),
    e.RematchOffered: fields(seated="game code"),
    e.TextErased: fields("player", watching="answer"),
}


def sight_of(event: Event, viewer: Viewer) -> Sight:
    own = viewer.sight is Sight.SEATED and getattr(event, "player", None) == viewer.player
    return Sight.OWNER if own else viewer.sight


def visible_fields(
    event: Event, sight: Sight, shown: dict[type[Event], dict[str, Sight]] = SHOWN
) -> dict[str, Any]:
    needed = shown.get(type(event), {})
    return {name: getattr(event, name) for name in needed if sight >= needed[name]}


def visible_round(round: Round, viewer: Viewer) -> Round:
    if viewer.sight >= Sight.WATCHING:
        return round
    return Round(
        number=round.number,
        leader=round.leader,
        writers=round.writers,
        tie_break=round.tie_break,
        deadline=round.deadline,
        phase=round.phase,
        timer_starts=round.timer_starts,
        retry_at=round.retry_at,
        points=round.points,
    )


def visible_sheets(round: Round, sheets: Sheets, viewer: Viewer) -> Sheets:
    revealed = round.submitted if round.revealed and viewer.sight >= Sight.WATCHING else ()
    own = viewer.player if viewer.sight is Sight.SEATED else None
    return {
        player: sheet for player, sheet in sheets.items() if player == own or player in revealed
    }


def sees_through_masks(viewer: Viewer, author: PlayerId | None) -> bool:
    """A rude or hidden text is masked for everyone but its writer and the staff."""
    return (author is not None and viewer.player == author) or viewer.is_staff()


def visible_ballots(challenge: Challenge, viewer: Viewer) -> dict[PlayerId, bool]:
    if challenge.result:
        return challenge.ballots
    return {
        player: accept for player, accept in challenge.ballots.items() if player == viewer.player
    }
