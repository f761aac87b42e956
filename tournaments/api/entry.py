"""A tournament's entrants, and entering one by hand."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import nullcontext
from typing import Annotated
from uuid import UUID, uuid5

from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from accounts import tokens
from accounts.players import clean_name, names_of, require_polite
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import Name
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body, DryRun
from eventlog.errors import Invalid
from eventlog.transactions import rehearsal
from leagues import membership
from leagues.rules.namesakes import resembling
from tournaments import access, entrants
from tournaments.aggregate import record, state_of
from tournaments.api.entrants import EntrantView, entrant_views, link_to
from tournaments.entrants import Admission
from tournaments.records import record_in
from tournaments.rules import divisions
from tournaments.rules.state import Tournament

NewPlayerOnly = Annotated[str | None, Meta(description="Only for a player whom this call created.")]
PlayerOnceMade = Annotated[UUID | None, Meta(description="Null in a dry run, for someone new.")]
IsNew = Annotated[bool, Meta(description="False for a player who already existed.")]


class NewEntrant(Body):
    """Either a name or a player's id."""

    name: Name | None = None
    player: UUID | None = None
    new: Annotated[bool, Meta(description="Someone new, even if a member has this name.")] = False
    division: Annotated[str, Meta(max_length=100)] | None = None


class Similar(Struct):
    """A member whose name differs by no more than accents, spacing, word order or a typo."""

    id: UUID
    name: str
    entered: bool


class EntrantAdded(Struct):
    player: PlayerOnceMade
    name: str
    new: IsNew
    token: NewPlayerOnly
    link: NewPlayerOnly
    warnings: list[str]
    similar: Annotated[list[Similar], Meta(description="For someone new: who may be meant.")]


class Entrants(Endpoint):
    @operation("list_entrants", needs=access.SEE)
    def get(
        self, request: HttpRequest, caller: Caller | None, tournament: UUID, query: Paged
    ) -> Page[EntrantView]:
        """A tournament's entrants, in order of entry."""
        state = state_of(tournament)
        everyone = list(state.entrants)
        return page_of(request, query, everyone, lambda page: entrant_views(state, page, caller))

    @operation("add_entrant", needs=access.ORGANIZE, status=201, sample={"name": "Ana"})
    def post(
        self,
        request: HttpRequest,
        caller: Caller,
        once: Once,
        tournament: UUID,
        query: DryRun,
        body: NewEntrant,
    ) -> EntrantAdded:
        """Enter a player, at any time before the cut.

        A name that fits exactly one member of the league who has not yet entered is that member.
        Anyone else is created, with a token and a private link that act only in this league.
        """
        state = state_of(tournament)
        if (body.name is None) == (body.player is None):
            raise Invalid("name", _("Send either a name or a player's id."))
        if body.name is None:
            player = membership.find_player(caller, body.player).id
            with rehearsal() if query.dry_run else nullcontext():
                once.do(lambda: entrants.enter(tournament, caller.id, [player], body.division))
            entrant = record_in(state, player)
            shown = names_of([entrant], state.scope)[entrant]
            away = entrant in state.entrants and state.entrant(entrant).withdrawn
            warnings = (
                [_("“%(name)s” entered earlier, and is still withdrawn.") % {"name": shown}]
                if away
                else []
            )
            return EntrantAdded(entrant, shown, False, None, None, warnings, [])

        name = clean_name(body.name)
        require_polite([name], state.scope)

        def enter() -> Admission:
            [made] = entrants.enter_names(
                tournament, caller.id, [name], once.secret, all_new=body.new
            )
            if made.new and made.player:
                tokens.issue(made.player, state.scope, _token(once, made.player))
            if body.division and made.player:
                record(tournament, caller.id, divisions.assign, {made.player: body.division})
            return made

        if query.dry_run:
            [admission] = entrants.preview(state, [name], all_new=body.new)
        else:
            admission = once.make(Admission, enter)
        created = admission.player if admission.new else None
        [similar] = similar_to(state, [admission])
        warning = entrants.warning(admission, name)
        if similar and not warning:
            warning = _("“%(name)s” is new. Did you mean “%(similar)s”?") % {
                "name": name,
                "similar": similar[0].name,
            }
        return EntrantAdded(
            admission.player,
            name,
            admission.new,
            token=_token(once, created) if created else None,
            link=link_to(request, once, created) if created else None,
            warnings=[warning] if warning else [],
            similar=similar,
        )


def similar_to(state: Tournament, admissions: Sequence[Admission]) -> list[list[Similar]]:
    return _shown(state, [admission.similar for admission in admissions])


def resembling_members(
    state: Tournament, names: Sequence[str], among: Mapping[UUID, str], besides: Collection[UUID]
) -> list[list[Similar]]:
    known = {id: name for id, name in among.items() if id not in besides}
    return _shown(state, resembling(names, known))


def _shown(state: Tournament, found: Sequence[Sequence[UUID]]) -> list[list[Similar]]:
    names = names_of((player for some in found for player in some), state.scope)
    return [[Similar(p, names[p], p in state.entrants) for p in some] for some in found]


def _token(once: Once, player: UUID) -> str:
    return once.secret(uuid5(player, "token"))
