"""The door for tournaments. The caller has already checked that `by` may do this.

To pause, resume, remove or abandon, pass the command to `play.perform` with an `authority`.
To act on several games in one transaction, take them in order of id. For a dry run, wrap any of
this in `eventlog.transactions.rehearsal()`.
"""

from collections.abc import Mapping, Sequence
from uuid import UUID

from msgspec.structs import replace

from eventlog import notes
from eventlog.store import Locked
from eventlog.transactions import transaction
from games import hosting, play
from games.dealer import deal
from games.rules import commands as c
from games.rules.commands import Authority
from games.rules.kinds import Kind
from games.rules.pieces import Deal, PlayerId
from games.rules.settings import ChosenSettings, Settings
from games.rules.state import Game
from games.rules.view import waiting_for

__all__ = [
    "deal",
    "enter_result",
    "open_table",
    "rule_on",
    "settings_for",
    "state_of",
    "waiting_for",
]


def settings_for(kind: Kind, chosen: ChosenSettings) -> Settings:
    """Every table has the same length, whatever its size, and nobody joins late."""
    settings = kind.settings(chosen)
    return replace(settings, rounds=settings.rounds or kind.tournament_rounds, late_join=False)


def open_table(
    kind: Kind,
    settings: Settings,
    dealt: Deal,
    players: Sequence[PlayerId],
    *,
    by: PlayerId,
    scope: str,
    heat: UUID,
    tie_breaks: bool = False,
) -> UUID:
    """Create and start a game. The tables of one `heat` cannot be watched until all end."""
    with transaction():
        game = hosting.create(
            kind, settings, (), players, by=by, scope=scope, heat=heat, tie_breaks=tie_breaks
        )
        play.perform_on(game, c.Start(by=by, authority=Authority.ORGANIZER), lambda _: dealt)
    return game.id


def state_of(game: UUID) -> Game:
    return play.load(game).state


def enter_result(game: UUID, scores: Mapping[PlayerId, int], reason: str, by: PlayerId) -> Game:
    """A paper result, which ends the game; or a correction, if it has a result already."""
    with transaction():
        locked = play.lock(game)
        note = notes.write(game, by, reason)
        entered = c.EnterResult(dict(scores), note, by=by, authority=Authority.ORGANIZER)
        return play.perform_on(locked, entered).state


def rule_on(
    game: Locked[Game],
    round: int,
    *,
    ditto: str | None = None,
    answer: str | None = None,
    copies: bool = True,
    stands: bool,
    reason: str,
    by: PlayerId,
    authority: Authority = Authority.ORGANIZER,
) -> Game:
    """Rule on a ditto or an answer of `play.lock(id)`. This also corrects a finished game."""
    note = notes.write(game.id, by, reason)
    ruling = (
        c.RuleOnDitto(round, ditto, stands, note, by=by, authority=authority)
        if ditto is not None
        else c.RuleOnAnswer(round, answer or "", stands, note, copies, by=by, authority=authority)
    )
    return play.perform_on(game, ruling).state
