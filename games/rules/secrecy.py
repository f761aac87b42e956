"""Who may see what. Views, event lists, streams and exports all ask here, and the default is no."""

from enum import IntEnum
from typing import Any

from eventlog.events import Event, Value
from games.rules import events as e
from games.rules.context import Sheets
from games.rules.pieces import PlayerId
from games.rules.state import Challenge, Round


class Sight(IntEnum):
    """How near the table someone is. Nobody sees an undrawn card or another's unrevealed sheet."""

    ANYONE = 0  # the phase, the clock and the scores
    WATCHING = 1  # also the cards, and the answers once revealed
    SEATED = 2  # also the join code
    OWNER = 3  # of one sheet or ballot


class Viewer(Value, frozen=True):
    player: PlayerId | None
    sight: Sight


def _fields(
    anyone: str = "", watching: str = "", seated: str = "", owner: str = ""
) -> dict[str, Sight]:
    named = zip(Sight, (anyone, watching, seated, owner), strict=True)
    return {field: sight for sight, fields in named for field in fields.split()}


# A field that is not named here is shown to nobody.
SHOWN: dict[type[Event], dict[str, Sight]] = {
    e.GameCreated: _fields("kind settings ranked", seated="code"),
    e.PlayerJoined: _fields("player first_round bot"),
    e.PlayerLeft: _fields("player"),
    e.PlayerRemoved: _fields("player"),
    e.HostChanged: _fields("host"),
    e.SeatLinkIssued: _fields(watching="player"),
    e.GameStarted: _fields("rounds"),
    e.GamePaused: _fields("since"),
    e.GameResumed: _fields("paused_ms"),
    e.RefereeCalled: _fields("player"),
    e.RoundStarted: _fields("round leader writers tie_break deadline"),
    e.LeaderChanged: _fields("round leader deadline"),
    e.CardDrawn: _fields("round by timer_starts deadline", watching="cards"),
    e.LetterRolled: _fields("round by timer_starts deadline", watching="cards letter"),
    e.AnswerSubmitted: _fields("round", watching="player final"),
    e.AnswersRevealed: _fields("round deadline", watching="answers suggestions dittos_until"),
    e.DittoDeclared: _fields("round", watching="ditto answer matches by reason"),
    e.ChallengeRaised: _fields("round", watching="challenge by ditto answer deadline"),
    e.ChallengeVoted: _fields("round", watching="challenge player", owner="accept"),
    e.ChallengeResolved: _fields("round", watching="challenge result ballots"),
    e.ReviewExtended: _fields("round deadline"),
    e.PlayerReady: _fields("round", watching="player"),
    e.RoundClosed: _fields("round points", watching="outcomes"),
    e.DittoRuled: _fields("round", watching="ditto result note"),
    e.AnswerRuled: _fields("round", watching="answers result note"),
    e.RoundRescored: _fields("round points", watching="outcomes"),
    e.GameFinished: _fields("result", watching="note"),
    e.GameAbandoned: _fields("cause"),
    e.ResultCorrected: _fields("result", watching="note"),
    e.RematchOffered: _fields(seated="game code"),
    e.TextErased: _fields("player", watching="answer"),
}


def sight_of(event: Event, viewer: Viewer) -> Sight:
    own = viewer.sight is Sight.SEATED and getattr(event, "player", None) == viewer.player
    return Sight.OWNER if own else viewer.sight


def visible_fields(event: Event, sight: Sight) -> dict[str, Any]:
    fields = SHOWN.get(type(event), {})
    return {name: getattr(event, name) for name, needed in fields.items() if sight >= needed}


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
        points=round.points,
    )


def visible_sheets(round: Round, sheets: Sheets, viewer: Viewer) -> Sheets:
    revealed = round.submitted if round.revealed and viewer.sight >= Sight.WATCHING else ()
    own = viewer.player if viewer.sight is Sight.SEATED else None
    return {
        player: sheet for player, sheet in sheets.items() if player == own or player in revealed
    }


def visible_ballots(challenge: Challenge, viewer: Viewer) -> dict[PlayerId, bool]:
    if challenge.result:
        return challenge.ballots
    return {
        player: accept for player, accept in challenge.ballots.items() if player == viewer.player
    }
