"""An entrant's comings and goings, and their private link."""

from collections.abc import Sequence
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from msgspec import Meta, Struct

from accounts.players import names_of
from accounts.scopes import is_staff
from accounts.tokens import LINK_PATH
from common.http import gate
from common.http.addresses import public_url
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import Reason
from common.http.parsing import Body
from leagues import moderation
from leagues.access import is_organizer
from tournaments import access, entrants, lineups, rounds
from tournaments.aggregate import record, state_of
from tournaments.rules import divisions, entry
from tournaments.rules.state import Tournament


class EntrantView(Struct):
    player: UUID
    name: str
    checked_in: bool
    withdrawn: bool
    guest: Annotated[
        bool | None, Meta(description="For organizers: whether they can issue this player a link.")
    ]
    division: str | None
    disqualified: bool
    waiting: Annotated[bool, Meta(description="On the waiting list, with no place yet.")]
    waiting_place: Annotated[int | None, Meta(description="1 is next to move up.")]
    name_hidden: Annotated[bool | None, Meta(description="For organizers and referees.")]
    own_name: Annotated[str | None, Meta(description="For them too: the name that is hidden.")]


class DivisionChoice(Body):
    division: Annotated[str | None, Meta(description="In any letter case. Null: none.")]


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


class OneEntrant(Endpoint):
    @operation("remove_entrant", needs=access.ORGANIZE)
    def delete(self, caller: Caller, once: Once, tournament: UUID, player: UUID) -> None:
        """Undo an entry made by mistake. One who has had a table can only be withdrawn."""
        once.do(lambda: entrants.remove(tournament, caller.id, player))


class Withdraw(Endpoint):
    @operation("withdraw_entrant", needs=access.TAKE_PART, confined=True)
    def post(
        self, caller: Caller, once: Once, tournament: UUID, player: UUID, body: Withdrawal
    ) -> EntrantView:
        """Leave an entrant out of later rounds. For an organizer, or the entrant.

        They keep their results, and their seat in a game that is being played.
        """
        gate.require(caller, access.to_act_for(player), state_of(tournament))
        gate.require_captain(caller)
        once.do(lambda: rounds.withdraw(tournament, caller.id, player, body.reason))
        return entrant_view(tournament, player, caller)


class Return(Endpoint):
    @operation("return_entrant", needs=access.ORGANIZE)
    def post(self, caller: Caller, once: Once, tournament: UUID, player: UUID) -> EntrantView:
        """Bring back an entrant who withdrew, from the next draw. For an organizer."""
        once.do(lambda: rounds.record_and_reseed(tournament, caller.id, entry.come_back, player))
        return entrant_view(tournament, player, caller)


class Division(Endpoint):
    @operation("set_division", needs=access.ORGANIZE)
    def put(
        self, caller: Caller, once: Once, tournament: UUID, player: UUID, body: DivisionChoice
    ) -> EntrantView:
        """Put an entrant in one of the tournament's divisions. It changes nobody's table."""
        once.do(lambda: record(tournament, caller.id, divisions.assign, {player: body.division}))
        return entrant_view(tournament, player, caller)


class CheckIn(Endpoint):
    @operation("check_in", needs=access.TAKE_PART, confined=True)
    def post(self, caller: Caller, once: Once, tournament: UUID, player: UUID) -> EntrantView:
        """Mark an entrant as here. For an organizer, or the entrant.

        With `check_in` on, a draw seats only those who have checked in.
        """
        gate.require(caller, access.to_act_for(player), state_of(tournament))

        def check_in() -> None:
            record(tournament, caller.id, entry.check_in, player)
            lineups.note_phone(tournament, caller)

        once.do(check_in)
        return entrant_view(tournament, player, caller)

    @operation("undo_check_in", needs=access.TAKE_PART, confined=True)
    def delete(self, caller: Caller, once: Once, tournament: UUID, player: UUID) -> EntrantView:
        """Undo a check-in."""
        gate.require(caller, access.to_act_for(player), state_of(tournament))
        once.do(lambda: record(tournament, caller.id, entry.check_out, player))
        return entrant_view(tournament, player, caller)


class OneLink(Endpoint):
    @operation("reissue_link", needs=access.ORGANIZE, status=201)
    def post(
        self, request: HttpRequest, caller: Caller, once: Once, tournament: UUID, player: UUID
    ) -> EntrantLink:
        """Give an entrant a new private link. The old one, and any phone that used it, stop.

        Only for a player whom this league created.
        """
        return _reissue(request, caller, once, tournament, [player])[0]


class Links(Endpoint):
    @operation("reissue_links", needs=access.ORGANIZE, status=201)
    def post(
        self, request: HttpRequest, caller: Caller, once: Once, tournament: UUID, body: LinksWanted
    ) -> EntrantLinks:
        """Give several entrants new private links at once, to print."""
        players = list(dict.fromkeys(body.players))
        return EntrantLinks(_reissue(request, caller, once, tournament, players))


def entrant_views(
    state: Tournament, players: Sequence[UUID], caller: Caller | None
) -> list[EntrantView]:
    names = names_of(players, state.scope)
    organizer = is_organizer(caller, state.scope)
    official = organizer or is_staff(caller, state.scope)
    guests = entrants.linkable(state.league, players) if organizer else set()
    hidden = moderation.hidden_names(state.scope, players) if official else {}
    return [
        EntrantView(
            player,
            names[player],
            state.entrant(player).checked_in,
            state.entrant(player).withdrawn,
            guest=player in guests if organizer else None,
            division=state.entrant(player).division,
            disqualified=state.entrant(player).disqualified,
            waiting=player in state.waiting,
            waiting_place=state.place_in_queue(player),
            name_hidden=player in hidden if official else None,
            own_name=hidden.get(player),
        )
        for player in players
    ]


def link_to(request: HttpRequest, once: Once, player: UUID) -> str:
    return public_url(request, LINK_PATH + once.secret(player))


def entrant_view(tournament: UUID, player: UUID, caller: Caller) -> EntrantView:
    return entrant_views(state_of(tournament), [player], caller)[0]


def _reissue(
    request: HttpRequest, caller: Caller, once: Once, tournament: UUID, players: list[UUID]
) -> list[EntrantLink]:
    scope = state_of(tournament).scope
    once.do(lambda: entrants.reissue_links(tournament, caller.id, players, once.secret))
    names = names_of(players, scope)
    return [EntrantLink(p, names[p], link_to(request, once, p)) for p in players]
