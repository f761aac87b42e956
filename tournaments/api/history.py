"""The audit trail."""

from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from msgspec import Meta

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.paging import Page, Paged, page_of
from leagues.audit import AuditEntry
from tournaments import access, audit
from tournaments.aggregate import state_of


class OfType(Paged):
    type: Annotated[
        str,
        Meta(
            max_length=500,
            description="Only these, comma-separated.",
            examples=["result_corrected"],
        ),
    ] = ""


class Audit(Endpoint):
    @operation("list_audit_trail", needs=access.REFEREE)
    def get(
        self, request: HttpRequest, caller: Caller, tournament: UUID, query: OfType
    ) -> Page[AuditEntry]:
        """Who did what and why, newest first, at the tables too. For organizers and referees."""
        reader = audit.Reader(caller, tournament, state_of(tournament))
        trail = audit.trail(reader, query.type.split(",") if query.type else ())
        return page_of(request, query, trail, lambda page: audit.entries(page, reader))
