"""Entering everyone on a roster."""

from typing import Annotated
from uuid import UUID

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest
from msgspec import Meta, Struct

from accounts.players import refused_names
from common.columns import ColumnChoice, FileOptions, Layout
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from eventlog.errors import Invalid
from tournaments import access, entrants
from tournaments.aggregate import state_of
from tournaments.api.entrants import link_to
from tournaments.api.entry import IsNew, NewPlayerOnly, PlayerOnceMade, Similar, similar_to
from tournaments.roster import Choice, Roster, admissions, read_roster
from tournaments.roster.admissions import Outcome


class RosterOptions(FileOptions):
    columns: Annotated[
        ColumnChoice,
        Meta(description="Of the names, to join in this order: letters, numbers or headings."),
    ] = ""
    division_column: Annotated[
        ColumnChoice, Meta(description="0 for none. By default, one that is headed Division.")
    ] = ""
    skip_entered: Annotated[bool, Meta(description="False enters them again, as namesakes.")] = True
    members: Annotated[
        str, Meta(description="Who rows are, whatever their names: `row:member's id,row:new`.")
    ] = ""


class RosterLine(Struct):
    row: int
    player: PlayerOnceMade
    name: str
    new: IsNew
    link: NewPlayerOnly
    division: str | None
    similar: Annotated[list[Similar], Meta(description="For someone new: who may be meant.")]


class AlreadyEntered(Struct):
    row: int
    player: UUID
    name: str


class RosterReport(Struct):
    added: int
    members: Annotated[int, Meta(description="How many of those were members already.")]
    entrants: list[RosterLine]
    warnings: list[str]
    already_entered: Annotated[
        list[AlreadyEntered], Meta(description="Left out, unless `skip_entered` is false.")
    ]
    layout: Layout
    division_column: str | None


class RosterImport(Endpoint):
    @operation("import_roster", needs=access.ORGANIZE)
    def post(
        self,
        request: HttpRequest,
        caller: Caller,
        once: Once,
        tournament: UUID,
        query: RosterOptions,
        upload: UploadedFile,
    ) -> RosterReport:
        """Enter everyone in a CSV, xlsx or text file, or nobody if a row is at fault.

        The file has one name a line, or a header such as "Name", or "First name" and "Last name".
        `layout` says which columns gave the names. Where that is not plain, the 400 has the
        `layout` too, and `columns` chooses. Links are shown only now.
        """
        state = state_of(tournament)
        choice = Choice(query.columns, query.division_column, query.header_row)
        roster = read_roster(
            query.read(upload), upload.name or "", choice, lambda n: refused_names(n, state.scope)
        )
        wishes = admissions.Wishes(_members(query.members, roster), query.skip_entered)
        if query.dry_run:
            outcome = admissions.preview(state, roster, wishes)
        else:
            outcome = once.make(
                Outcome,
                lambda: admissions.enter(tournament, caller.id, roster, wishes, once.secret),
            )

        lines, warnings = [], roster.warnings
        similar = similar_to(state, list(outcome.admitted.values()))
        for (at, one), near in zip(outcome.admitted.items(), similar, strict=True):
            row, name, division = roster.rows[at], roster.names[at], roster.divisions[at]
            link = link_to(request, once, one.player) if one.new and one.player else None
            lines.append(RosterLine(row, one.player, name, one.new, link, division, near))
            if warning := entrants.warning(one, name):
                warnings.append(f"Row {row}: {warning}")
            elif near:
                warnings.append(f"Row {row}: “{name}” is new. Did you mean “{near[0].name}”?")
        return RosterReport(
            len(lines),
            sum(not line.new for line in lines),
            lines,
            warnings,
            [
                AlreadyEntered(roster.rows[i], p, roster.names[i])
                for i, p in outcome.entered.items()
            ],
            roster.layout,
            roster.division_column,
        )


def _members(typed: str, roster: Roster) -> dict[int, UUID | None]:
    """By each row's index among the names."""
    try:
        pairs = (pair.split(":") for pair in typed.split(",") if pair)
        return {
            roster.rows.index(int(row)): None if who == "new" else UUID(who) for row, who in pairs
        }
    except ValueError:
        raise Invalid(
            "members", "Give each member as a row of the roster, a colon, and an id or “new”."
        ) from None
