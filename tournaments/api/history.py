"""What has happened: the events, live or as a list, and the audit trail."""

from typing import Annotated
from uuid import UUID

from django.http import HttpRequest, StreamingHttpResponse
from msgspec import Meta

from accounts import scopes, tickets
from accounts.tickets import Ticket
from common.http import streams
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.paging import After, Page, Paged, page_after, page_of
from common.http.streams import Resume
from eventlog import store
from eventlog.errors import NotFound
from leagues.access import is_organizer, require_reach
from leagues.audit import AuditEntry
from leagues.rules.scopes import viewing_scope
from tournaments import access, audit, following
from tournaments.aggregate import TOURNAMENT, state_of
from tournaments.api.event_shapes import TournamentEventPage


class OfType(Paged):
    type: Annotated[
        str,
        Meta(
            max_length=500,
            description="Only these, comma-separated.",
            examples=["result_corrected"],
        ),
    ] = ""


class Events(Endpoint):
    @operation("list_tournament_events")
    def get(
        self, request: HttpRequest, caller: Caller | None, tournament: UUID, query: After
    ) -> TournamentEventPage:
        """A tournament's events, with no gap. Drafts and wishes show only to organizers."""
        organizer = is_organizer(caller, state_of(tournament).scope)
        found = store.read(TOURNAMENT, tournament, query.after, query.limit + 1)
        events = [following.shown(one, organizer=organizer) for one in found[: query.limit]]
        return page_after(
            request, query, events, events[-1].version if found[query.limit :] else None
        )


class Stream(Endpoint):
    @operation(
        "stream_tournament_events", produces=streams.MEDIA_TYPE, confined=True, guarded=False
    )
    def get(
        self, request: HttpRequest, caller: Caller | None, tournament: UUID, query: Resume
    ) -> StreamingHttpResponse:
        """A tournament's events, live. An organizer sends a token or a ticket.

        So does anyone who listens to a private league's.
        Each server-sent message's `id` is the version, and its `data` a `TournamentEvent`.
        """
        viewer = tickets.holder(query.ticket, tournament) if query.ticket else caller
        if (state := state_of(tournament)).deleted:
            raise NotFound("tournament")
        scopes.require_reader(viewer, state.scope, "tournament")
        return streams.event_stream(request, query, tournament, viewer, following.read_for)


class StreamTicket(Endpoint):
    @operation("create_tournament_ticket", status=201, confined=True, stores=False)
    def post(self, caller: Caller, tournament: UUID) -> Ticket:
        """A short-lived ticket to a tournament's stream, for a browser's EventSource."""
        state = state_of(tournament)
        if caller.confined_to != viewing_scope(state.league):
            require_reach(caller, state.scope)
        return tickets.issue(caller, tournament)


class Audit(Endpoint):
    @operation("list_audit_trail")
    def get(
        self, request: HttpRequest, caller: Caller, tournament: UUID, query: OfType
    ) -> Page[AuditEntry]:
        """Who did what and why, newest first, at the tables too. For organizers and referees."""
        reader = audit.Reader(caller, tournament, access.as_referee(caller, tournament))
        trail = audit.trail(reader, query.type.split(",") if query.type else ())
        return page_of(request, query, trail, lambda page: audit.entries(page, reader))
