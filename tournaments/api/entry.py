"""Ways into a tournament: by hand, from a roster, and by sign-up code."""

from contextlib import nullcontext
from typing import Annotated
from uuid import UUID, uuid5

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest
from msgspec import Meta, Struct

from accounts import tokens
from accounts.players import clean_name
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import Name
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body, DryRun
from common.http.throttles import Throttle, address_of
from common.spreadsheets import read_upload
from eventlog.errors import Invalid, NotFound
from eventlog.transactions import rehearsal
from tournaments import access, entrants, leagues
from tournaments.aggregate import state_of
from tournaments.api.entrants import EntrantView, entrant_views, link_to
from tournaments.api.summaries import TournamentView, tournament_view
from tournaments.entrants import Admission
from tournaments.roster import read_roster
from tournaments.rules.namesakes import Doubt

_wrong_for_player = Throttle(10, seconds=300)
_wrong_from_address = Throttle(100)  # a short window, since it shuts out a whole hall

_DOUBTS = {
    Doubt.LISTED_TWICE: "“{}” is listed more than once. Each is a separate entrant.",
    Doubt.ALREADY_ENTERED: "Someone called “{}” has already entered. This is another entrant.",
    Doubt.SEVERAL_MEMBERS: "Several members are called “{}”, so this is a new player. "
    "To enter one of them, choose them by id.",
}

NewPlayerOnly = Annotated[str | None, Meta(description="Only for a player whom this call created.")]
PlayerOnceMade = Annotated[UUID | None, Meta(description="Null in a dry run, for someone new.")]
IsNew = Annotated[bool, Meta(description="False for a player who already existed.")]


class NewEntrant(Body):
    """Either a name or a player's id."""

    name: Name | None = None
    player: UUID | None = None
    new: Annotated[bool, Meta(description="Someone new, even if a member has this name.")] = False


class EntrantAdded(Struct):
    player: PlayerOnceMade
    name: str
    new: IsNew
    token: NewPlayerOnly
    link: NewPlayerOnly
    warnings: list[str]


class RosterLine(Struct):
    row: int
    player: PlayerOnceMade
    name: str
    new: IsNew
    link: NewPlayerOnly


class RosterReport(Struct):
    added: int
    members: Annotated[int, Meta(description="How many of those were members already.")]
    entrants: list[RosterLine]
    warnings: list[str]


class SignUpCode(Body):
    code: Annotated[str, Meta(min_length=1, max_length=40, examples=["KQ7M2XRT"])]


class Entrants(Endpoint):
    @operation("list_entrants")
    def get(
        self, request: HttpRequest, caller: Caller | None, tournament: UUID, query: Paged
    ) -> Page[EntrantView]:
        """A tournament's entrants, in order of entry."""
        state = state_of(tournament)
        everyone = list(state.entrants)
        return page_of(request, query, everyone, lambda page: entrant_views(state, page, caller))

    @operation("add_entrant", status=201, sample={"name": "Ana"})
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
        state = access.as_organizer(caller, tournament)
        if (body.name is None) == (body.player is None):
            raise Invalid("name", "Send either a name or a player's id.")
        if body.name is None:
            player = leagues.find_player(body.player)
            with rehearsal() if query.dry_run else nullcontext():
                once.do(lambda: entrants.enter(tournament, caller.id, [player.id]))
            away = player.id in state.entrants and state.entrant(player.id).withdrawn
            warnings = [f"“{player.name}” entered earlier, and is still withdrawn."] if away else []
            return EntrantAdded(player.id, player.name, False, None, None, warnings)

        name = clean_name(body.name)

        def enter() -> Admission:
            [made] = entrants.enter_names(
                tournament, caller.id, [name], once.secret, all_new=body.new
            )
            if made.new and made.player:
                tokens.issue(made.player, state.scope, _token(once, made.player))
            return made

        if query.dry_run:
            [admission] = entrants.preview(state, [name], all_new=body.new)
        else:
            admission = once.make(Admission, enter)
        created = admission.player if admission.new else None
        return EntrantAdded(
            admission.player,
            name,
            admission.new,
            token=_token(once, created) if created else None,
            link=link_to(request, once, created) if created else None,
            warnings=[_DOUBTS[admission.doubt].format(name)] if admission.doubt else [],
        )


class RosterImport(Endpoint):
    @operation("import_roster")
    def post(
        self,
        request: HttpRequest,
        caller: Caller,
        once: Once,
        tournament: UUID,
        query: DryRun,
        upload: UploadedFile,
    ) -> RosterReport:
        """Enter everyone in a CSV, xlsx or text file, or nobody if a row is at fault.

        The file has one name a line, or a header with "Name", or "First name" and "Last name".
        Links are shown only now.
        """
        state = access.as_organizer(caller, tournament)
        roster = read_roster(read_upload(upload), upload.name or "")
        if query.dry_run:
            admissions = entrants.preview(state, roster.names)
        else:
            admissions = once.make(
                list[Admission],
                lambda: entrants.enter_names(tournament, caller.id, roster.names, once.secret),
            )
        lines, warnings = [], roster.warnings
        for row, name, one in zip(roster.rows, roster.names, admissions, strict=True):
            link = link_to(request, once, one.player) if one.new and one.player else None
            lines.append(RosterLine(row, one.player, name, one.new, link))
            if one.doubt:
                warnings.append(f"Row {row}: {_DOUBTS[one.doubt].format(name)}")
        return RosterReport(len(lines), sum(not line.new for line in lines), lines, warnings)


class Code(Endpoint):
    @operation("open_sign_up")
    def post(self, caller: Caller, once: Once, tournament: UUID) -> TournamentView:
        """Let players enter themselves, with a new `code`. Any earlier code stops working."""
        access.as_organizer(caller, tournament)
        once.do(lambda: entrants.open_sign_up(tournament))
        return tournament_view(tournament, caller)

    @operation("close_sign_up")
    def delete(self, caller: Caller, once: Once, tournament: UUID) -> TournamentView:
        """Stop the sign-up code from working."""
        access.as_organizer(caller, tournament)
        once.do(lambda: entrants.close_sign_up(tournament))
        return tournament_view(tournament, caller)


class SignUp(Endpoint):
    @operation("join_tournament", confined=True)
    def post(
        self, request: HttpRequest, caller: Caller, once: Once, body: SignUpCode
    ) -> TournamentView:
        """Enter a tournament by its sign-up code, in any letter case. Twice is harmless."""
        address = address_of(request)

        def sign_up() -> UUID:
            _wrong_for_player.check(caller.id)
            _wrong_from_address.check(address)
            try:
                listing = entrants.listing_with_code(body.code)
            except NotFound:
                _wrong_for_player.count(caller.id)
                _wrong_from_address.count(address)
                raise
            access.require_reach(caller, listing.league.scope)
            entrants.enter(listing.id, caller.id, [caller.id])
            return listing.id

        return tournament_view(once.make(UUID, sign_up), caller)


def _token(once: Once, player: UUID) -> str:
    return once.secret(uuid5(player, "token"))
