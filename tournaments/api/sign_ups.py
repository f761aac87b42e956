"""Entering by sign-up code, and the sign-ups that wait for the league's staff."""

from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from accounts.players import Named, clean_name, names_of
from common.codes import as_stored
from common.http import gate
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import Name
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body
from common.http.throttles import Throttle, address_of, guessing
from eventlog.errors import Forbidden, Refusal, found
from eventlog.events import Time
from leagues import membership, merges
from leagues.access import ENTER
from leagues.api.fields import WithAnyReason
from tournaments import access, entrants, sign_ups
from tournaments.aggregate import state_of
from tournaments.api.entrants import EntrantView, entrant_view
from tournaments.api.entry import Similar, resembling_members
from tournaments.api.summaries import TournamentView, tournament_view
from tournaments.models import Listing, SignUpRequest
from tournaments.rules import waiting
from tournaments.sign_ups import SignUpStatus

_wrong_for_player = Throttle(10, seconds=300)
_wrong_from_address = Throttle(100)  # a short window, since it shuts out a whole hall

TypedCode = Annotated[str, Meta(min_length=1, max_length=40, examples=["KQ7M2XRT"])]


class SignUpCode(Body):
    code: TypedCode
    name: Annotated[Name | None, Meta(description="My new name, if I get in.")] = None
    division: Annotated[str, Meta(max_length=100)] | None = None
    claims: Annotated[
        UUID | None, Meta(description="The member who I am. The staff then confirm it.")
    ] = None


class SignUpQuestion(Body):
    code: TypedCode
    name: Annotated[Name | None, Meta(description="To look for members with a like name.")] = None


class SignUpPreview(Struct):
    status: SignUpStatus
    tournament: UUID
    name: str
    league: UUID
    league_name: str
    divisions: list[str]
    full: Annotated[bool, Meta(description="A new entrant would go on the waiting list.")]
    similar: Annotated[list[Similar], Meta(description="In a private league, for staff only.")]
    regular: Annotated[Named | None, Meta(description="Who I am, if the league knows me.")]


class WaitingSignUp(Struct):
    player: Named
    created: Time
    division: str | None
    claims: Annotated[Named | None, Meta(description="The member who they say they are.")]
    similar: list[Similar]
    declined: bool


class Approval(Body):
    member: Annotated[UUID | None, Meta(description="Merge them into this member.")] = None


class Code(Endpoint):
    @operation("open_sign_up", needs=access.ORGANIZE)
    def post(self, caller: Caller, once: Once, tournament: UUID) -> TournamentView:
        """Let players enter themselves, with a new `code`. Any earlier code stops working."""
        once.do(lambda: entrants.open_sign_up(tournament))
        return tournament_view(tournament, caller)

    @operation("close_sign_up", needs=access.ORGANIZE)
    def delete(self, caller: Caller, once: Once, tournament: UUID) -> TournamentView:
        """Stop the sign-up code from working."""
        once.do(lambda: entrants.close_sign_up(tournament))
        return tournament_view(tournament, caller)


class SignUp(Endpoint):
    @operation("join_tournament", confined=True, sample={"code": "KQ7M2XRT"})
    def post(
        self, request: HttpRequest, caller: Caller, once: Once, body: SignUpCode
    ) -> TournamentView:
        """Enter a tournament by its sign-up code, in any letter case. Twice is harmless.

        Where the staff must approve, it is a 409 `awaiting_approval` until they have.
        """

        def sign_up() -> UUID:
            listing = _listing(request, caller, body.code)
            gate.require(caller, ENTER, listing.league)
            sign_ups.sign_up(listing, caller, body.name, body.division, body.claims)
            return listing.id

        listing = Listing.objects.get(id=once.make(UUID, sign_up))
        match sign_ups.status_of(listing, state_of(listing.id), caller.id):
            case SignUpStatus.AWAITING_APPROVAL:
                raise Refusal("awaiting_approval", _("The organizer has yet to let you in."))
            case SignUpStatus.DECLINED:
                raise Forbidden("declined", _("The organizer has declined your sign-up."))
            case SignUpStatus.BARRED:
                raise Forbidden("barred", _("You may not join this league."))
        return tournament_view(listing.id, caller)


class Preview(Endpoint):
    @operation("preview_sign_up", confined=True, stores=False, sample={"code": "KQ7M2XRT"})
    def post(self, request: HttpRequest, caller: Caller, body: SignUpQuestion) -> SignUpPreview:
        """What a sign-up code is for, and whether I, or someone with my name, has entered."""
        listing = _listing(request, caller, body.code)
        state, league = state_of(listing.id), listing.league
        status = sign_ups.status_of(listing, state, caller.id)
        similar = []
        if body.name and status is SignUpStatus.NEW:
            own = merges.records_of(league.id, caller.id)
            among = sign_ups.names_to_suggest(listing, state, caller)
            [similar] = resembling_members(state, [clean_name(body.name)], among, besides=own)
        full = waiting.free_places(state) < 1
        about = listing.id, listing.name, league.id, league.name
        me = Named(caller.id, names_of([caller.id], state.scope)[caller.id])
        regular = me if membership.roles_in(league, [caller.id]) else None
        return SignUpPreview(status, *about, list(state.divisions), full, similar, regular)


class Requests(Endpoint):
    @operation("list_sign_ups", needs=access.REFEREE)
    def get(
        self, request: HttpRequest, caller: Caller, tournament: UUID, query: Paged
    ) -> Page[WaitingSignUp]:
        """The sign-ups that wait for approval, and then those declined. For the staff."""
        state = state_of(tournament)

        def show(page: list[SignUpRequest]) -> list[WaitingSignUp]:
            asking = [one.player_id for one in page]
            names = names_of([*asking, *(r.claims_id for r in page if r.claims_id)], state.scope)
            typed = [names[player] for player in asking]
            alike = resembling_members(state, typed, entrants.known_names(state), besides=asking)
            return [
                WaitingSignUp(
                    Named(one.player_id, names[one.player_id]),
                    one.created,
                    one.division or None,
                    Named(one.claims_id, names[one.claims_id]) if one.claims_id else None,
                    similar,
                    one.declined,
                )
                for one, similar in zip(page, alike, strict=True)
            ]

        every = SignUpRequest.objects.filter(tournament=tournament).order_by("declined", "id")
        return page_of(request, query, every, show)


class Approve(Endpoint):
    @operation("approve_sign_up", needs=access.REFEREE, sample={})
    def post(
        self, caller: Caller, once: Once, tournament: UUID, player: UUID, body: Approval
    ) -> EntrantView:
        """Enter someone who has signed up. To do so as an existing member needs an organizer.

        If that is a team, they join it, and get its token at `POST /teams/{team}/tokens`.
        """
        if body.member:
            gate.require(caller, access.ORGANIZE, state_of(tournament))
        listing = Listing.objects.get(id=tournament)

        def approve() -> UUID:
            request = sign_ups.request_of(listing, player)
            return sign_ups.approve(listing, caller.id, request, body.member)

        return entrant_view(tournament, once.make(UUID, approve), caller)


class Decline(Endpoint):
    @operation("decline_sign_up", needs=access.REFEREE)
    def post(
        self, caller: Caller, once: Once, tournament: UUID, player: UUID, body: WithAnyReason
    ) -> None:
        """Turn a sign-up down. It can still be approved later."""
        listing = Listing.objects.get(id=tournament)
        once.do(
            lambda: sign_ups.decline(
                listing, caller.id, sign_ups.request_of(listing, player), body.reason
            )
        )


def _listing(request: HttpRequest, caller: Caller, code: str) -> Listing:
    listings = Listing.objects.select_related("league").filter(code=as_stored(code))
    with guessing({_wrong_for_player: caller.id, _wrong_from_address: address_of(request)}):
        return found(listings.first(), _("There is no such sign-up code."))
