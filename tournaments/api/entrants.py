"""An entrant's comings and goings, and their private link."""

from collections.abc import Sequence
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from msgspec import Meta, Struct

from accounts.players import names_of
from accounts.tokens import LINK_PATH
from common.http.addresses import public_url
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import Reason
from common.http.parsing import Body
from tournaments import access, entrants, leagues, rounds
from tournaments.aggregate import record, state_of
from tournaments.results import scoreboard_of
from tournaments.rules import entry
from tournaments.rules.events import Stage
from tournaments.rules.state import Tournament, TournamentStatus


class EntrantView(Struct):
    player: UUID
    name: str
    checked_in: bool
    withdrawn: bool
    guest: Annotated[
        bool | None, Meta(description="For organizers: whether they can issue this player a link.")
    ]


class Withdrawal(Body):
    reason: Reason | None = None


class LinksWanted(Body):
    players: Annotated[list[UUID], Meta(min_length=1)]


class EntrantLink(Struct):
    player: UUID
    name: str
    link: str


class EntrantLinks(Struct):
    links: list[EntrantLink]


class EntrantSeat(Struct):
    """Where an entrant is. `table` and `game` are null if the latest round has no seat for them."""

    player: UUID
    name: str
    checked_in: bool
    withdrawn: bool
    status: TournamentStatus
    round: Annotated[int | None, Meta(description="The latest round to have started.")]
    stage: Stage | None
    table: int | None
    game: UUID | None
    playing: Annotated[bool, Meta(description="Whether that game still has no result.")]
    rank: int
    points: float


class Me(Endpoint):
    @operation("get_my_seat", confined=True)
    def get(self, caller: Caller, tournament: UUID) -> EntrantSeat:
        """My round, table, game and rank. A draw shows here once its round starts."""
        state = access.as_player_or_organizer(caller, tournament, caller.id)
        entrant, scoreboard = state.entrant(caller.id), scoreboard_of(tournament, state.scope)
        standing = scoreboard.standings[caller.id]
        round = state.rounds[-1] if state.rounds else None
        table = round.table_of(caller.id) if round else None
        return EntrantSeat(
            caller.id,
            names_of([caller.id])[caller.id],
            entrant.checked_in,
            entrant.withdrawn,
            state.status,
            round=round.number if round else None,
            stage=round.stage if round else None,
            table=table.number if table else None,
            game=table.game if table else None,
            playing=table is not None and table.game not in scoreboard.results,
            rank=standing.rank,
            points=float(standing.points),
        )


class OneEntrant(Endpoint):
    @operation("remove_entrant")
    def delete(self, caller: Caller, once: Once, tournament: UUID, player: UUID) -> None:
        """Undo an entry made by mistake. One who has had a table can only be withdrawn."""
        access.as_organizer(caller, tournament)
        once.do(lambda: entrants.remove(tournament, caller.id, player))


class Withdraw(Endpoint):
    @operation("withdraw_entrant", confined=True)
    def post(
        self, caller: Caller, once: Once, tournament: UUID, player: UUID, body: Withdrawal
    ) -> EntrantView:
        """Leave an entrant out of later rounds. For an organizer, or the entrant.

        They keep their results, and their seat in a game that is being played.
        """
        access.as_player_or_organizer(caller, tournament, player)
        once.do(lambda: rounds.withdraw(tournament, caller.id, player, body.reason))
        return _entrant(tournament, player, caller)


class Return(Endpoint):
    @operation("return_entrant")
    def post(self, caller: Caller, once: Once, tournament: UUID, player: UUID) -> EntrantView:
        """Bring back an entrant who withdrew, from the next draw. For an organizer."""
        access.as_organizer(caller, tournament)
        once.do(lambda: rounds.bring_back(tournament, caller.id, player))
        return _entrant(tournament, player, caller)


class CheckIn(Endpoint):
    @operation("check_in", confined=True)
    def post(self, caller: Caller, once: Once, tournament: UUID, player: UUID) -> EntrantView:
        """Mark an entrant as here. For an organizer, or the entrant.

        With `check_in` on, a draw seats only those who have checked in.
        """
        access.as_player_or_organizer(caller, tournament, player)
        once.do(lambda: record(tournament, caller.id, lambda t: entry.check_in(t, player)))
        return _entrant(tournament, player, caller)

    @operation("undo_check_in", confined=True)
    def delete(self, caller: Caller, once: Once, tournament: UUID, player: UUID) -> EntrantView:
        """Undo a check-in."""
        access.as_player_or_organizer(caller, tournament, player)
        once.do(lambda: record(tournament, caller.id, lambda t: entry.check_out(t, player)))
        return _entrant(tournament, player, caller)


class OneLink(Endpoint):
    @operation("reissue_link", status=201)
    def post(
        self, request: HttpRequest, caller: Caller, once: Once, tournament: UUID, player: UUID
    ) -> EntrantLink:
        """Give an entrant a new private link. The old one, and any phone that used it, stop.

        Only for a player whom this league created.
        """
        return _reissue(request, caller, once, tournament, [player])[0]


class Links(Endpoint):
    @operation("reissue_links", status=201)
    def post(
        self, request: HttpRequest, caller: Caller, once: Once, tournament: UUID, body: LinksWanted
    ) -> EntrantLinks:
        """Give several entrants new private links at once, to print."""
        players = list(dict.fromkeys(body.players))
        return EntrantLinks(_reissue(request, caller, once, tournament, players))


def entrant_views(
    state: Tournament, players: Sequence[UUID], caller: Caller | None
) -> list[EntrantView]:
    names = names_of(players)
    organizer = access.is_organizer(caller, state.scope)
    guests = leagues.guests_among(state.league, players) if organizer else set()
    return [
        EntrantView(
            player,
            names[player],
            state.entrant(player).checked_in,
            state.entrant(player).withdrawn,
            guest=player in guests if organizer else None,
        )
        for player in players
    ]


def link_to(request: HttpRequest, once: Once, player: UUID) -> str:
    return public_url(request, LINK_PATH + once.secret(player))


def _entrant(tournament: UUID, player: UUID, caller: Caller) -> EntrantView:
    return entrant_views(state_of(tournament), [player], caller)[0]


def _reissue(
    request: HttpRequest, caller: Caller, once: Once, tournament: UUID, players: list[UUID]
) -> list[EntrantLink]:
    access.as_organizer(caller, tournament)
    once.do(lambda: entrants.reissue_links(tournament, caller.id, players, once.secret))
    names = names_of(players)
    return [EntrantLink(p, names[p], link_to(request, once, p)) for p in players]
