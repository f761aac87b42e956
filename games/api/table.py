"""Running the table: starting and stopping, and who sits at it."""

from collections.abc import Callable
from typing import Annotated, Any
from uuid import UUID

from django.http import HttpRequest
from msgspec import Meta, Struct

from accounts import tokens
from common.http import gate
from common.http.addresses import public_url
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.parsing import Body
from eventlog import notes
from eventlog.store import Locked
from games import access, dealer, hosting, play
from games.api import replies
from games.api.replies import Reply
from games.api.way_back import GameChange
from games.rules import controls, repairs, table
from games.rules.settings import ChosenSettings
from games.rules.shapes import GameView
from games.rules.state import Game


class NewBots(Body):
    count: Annotated[int, Meta(ge=1, le=19, description="By default, a small table.")] | None = None


class NewHost(Body):
    player: UUID


class RefereeCall(Struct):
    """Other fields are ignored."""

    reason: Annotated[str, Meta(max_length=500, examples=["Is a pond a lake?"])] | None = None


class SeatLink(Struct):
    """Open it on another phone, or redeem it at `POST /tokens`. It works once."""

    link: str


def seat_link(
    request: HttpRequest, once: Once, id: UUID, player: UUID, record: Callable[[], Locked[Any]]
) -> SeatLink:
    """In a game or a room. The version makes each secret new, and the same on a retry."""

    def issue() -> int:
        version = record().version
        secret = once.secret(f"{id} {version}")
        tokens.issue_link(player, hosting.scope_of(id), secret, single_use=True)
        return version

    secret = once.secret(f"{id} {once.make(int, issue)}")
    return SeatLink(public_url(request, tokens.LINK_PATH + secret))


class Start(Endpoint):
    @operation("start_game", needs=access.PLAY, confined=True)
    def post(self, caller: Caller, once: Once, game: UUID) -> Reply:
        """Deal, and start the first round. For the host."""

        def start(locked: Locked[Game]) -> None:
            if locked.state.host == caller.id and not locked.state.rounds:
                hosting.require_room_for_another(caller.id)
            replies.with_authority(locked, caller, table.start, dealer.deal_for)

        return replies.act(game, caller, once, start)


class GameSettings(Endpoint):
    @operation(
        "change_game_settings",
        needs=access.PLAY,
        confined=True,
        sample={"rounds": 4, "write_seconds": 30},
    )
    def put(self, caller: Caller, once: Once, game: UUID, body: ChosenSettings) -> Reply:
        """Replace the settings, in the lobby. What is left out takes its default. For the host."""
        return replies.as_host(game, caller, once, table.change_settings, body)

    @operation(
        "amend_game_settings", needs=access.PLAY, confined=True, sample={"write_seconds": 30}
    )
    def patch(self, caller: Caller, once: Once, game: UUID, body: GameChange) -> Reply:
        """Change the settings of the rounds to come. For the host; in a tournament, the staff."""
        return replies.as_host(game, caller, once, repairs.amend, body.changes())


class Takeovers(Endpoint):
    @operation("claim_takeover", needs=access.PLAY, confined=True)
    def post(self, caller: Caller, once: Once, game: UUID) -> Reply:
        """Become the host in 30 seconds, unless the host does anything first.

        For a player in the lobby, in a pause, or once the host has missed a whole round.
        """
        return replies.as_player(game, caller, once, table.claim_takeover)

    @operation("drop_takeover", needs=access.PLAY, confined=True)
    def delete(self, caller: Caller, once: Once, game: UUID) -> Reply:
        """Call off a takeover. For the host, or whoever claimed it."""
        return replies.as_host(game, caller, once, table.drop_takeover)


class Leave(Endpoint):
    @operation("leave_game", needs=access.PLAY, confined=True)
    def post(self, caller: Caller, once: Once, game: UUID) -> Reply:
        """Leave, keeping my points. For a team, that is up to its captain."""
        gate.require_captain(caller)
        return replies.as_player(game, caller, once, controls.leave)


class Pause(Endpoint):
    @operation("pause_game", needs=access.PLAY, confined=True)
    def post(self, caller: Caller, once: Once, game: UUID) -> Reply:
        """Stop every clock and freeze the sheets. For the host; in a tournament, an organizer."""
        return replies.as_host(game, caller, once, table.pause)


class Resume(Endpoint):
    @operation("resume_game", needs=access.PLAY, confined=True)
    def post(self, caller: Caller, once: Once, game: UUID) -> Reply:
        """Go on with the time that was left. A referee may resume a table that called for one."""
        return replies.as_host(game, caller, once, table.resume)


class Abandon(Endpoint):
    @operation("abandon_game", needs=access.PLAY, confined=True)
    def post(self, caller: Caller, once: Once, game: UUID) -> Reply:
        """End the game without a result. For the host; in a tournament, an organizer."""
        return replies.as_host(game, caller, once, table.abandon)


class CallReferee(Endpoint):
    @operation("call_referee", needs=access.PLAY, confined=True)
    def post(self, caller: Caller, once: Once, game: UUID, body: RefereeCall) -> Reply:
        """Call a referee to a tournament's table, which pauses it. Once a game for each player."""

        def call(locked: Locked[Game]) -> None:
            reason = " ".join((body.reason or "").split())
            note = notes.write(game, caller.id, reason) if reason else None
            play.perform_on(locked, caller.id, table.call_referee, note)

        return replies.act(game, caller, once, call)


class Host(Endpoint):
    @operation("hand_over_host", needs=access.PLAY, confined=True)
    def post(self, caller: Caller, once: Once, game: UUID, body: NewHost) -> Reply:
        """Make another player the host."""
        return replies.as_host(game, caller, once, table.hand_over, body.player)


class Remove(Endpoint):
    @operation("remove_player", needs=access.PLAY, confined=True)
    def post(self, caller: Caller, once: Once, game: UUID, player: UUID) -> Reply:
        """Remove a player. Once a casual game has started, this makes it unranked."""
        return replies.as_host(game, caller, once, table.remove, player)


class Bots(Endpoint):
    @operation("add_bots", needs=access.PLAY, confined=True)
    def post(self, caller: Caller, once: Once, game: UUID, body: NewBots) -> Reply:
        """Seat bots. The game is then unranked, and by default on the practice deck."""
        return replies.act(game, caller, once, lambda g: hosting.add_bots(g, body.count, caller.id))


class SeatLinks(Endpoint):
    @operation("issue_seat_link", needs=access.PLAY, status=201, confined=True)
    def post(
        self, request: HttpRequest, caller: Caller, once: Once, game: UUID, player: UUID
    ) -> SeatLink:
        """Issue a one-use link to a seat, for a dead phone. The table is told."""

        def record() -> Locked[Game]:
            return replies.with_authority(play.lock(game), caller, table.issue_seat_link, player)

        return seat_link(request, once, game, player, record)


class Rematch(Endpoint):
    @operation("offer_rematch", needs=access.PLAY, status=201, confined=True)
    def post(self, caller: Caller, once: Once, game: UUID) -> GameView:
        """Open a new game with the same settings, and tell the old table its code.

        A seat link to the old game acts in the new one too, and then makes it unranked.
        """

        def offer() -> UUID:
            locked = play.lock(game)
            return hosting.rematch(locked, caller, access.authority(locked, caller))

        return replies.reply(play.load(once.make(UUID, offer)), caller)
