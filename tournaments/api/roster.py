"""Entering everyone on a roster."""

from typing import Annotated
from uuid import UUID

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from accounts.players import refused_names
from common.columns import ColumnChoice, FileOptions, Layout
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from eventlog.errors import Invalid
from teams.api import link_to as team_link
from teams.models import Team
from tournaments import access, entrants
from tournaments.aggregate import state_of
from tournaments.api.entrants import link_to
from tournaments.api.entry import IsNew, PlayerOnceMade, Similar, similar_to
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
    team_column: Annotated[
        ColumnChoice,
        Meta(
            description="Enters the teams, and puts the names down as their people. 0 for none. "
            "By default, one headed Team that has several teams, and two people in some."
        ),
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
    link: Annotated[str | None, Meta(description="A team's, or a new player's private one.")]
    division: str | None
    similar: Annotated[list[Similar], Meta(description="For someone new: who may be meant.")]
    people: Annotated[list[str] | None, Meta(description="If this is a team.")]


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
    team_column: str | None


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
        choice = Choice(query.columns, query.division_column, query.header_row, query.team_column)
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
        teams = admissions.teams_in(state, roster, outcome)
        joinable = Team.objects.in_bulk([id for id in teams.values() if id])
        warnings += [
            _(
                "Row %(row)s: “%(name)s” is someone's own account, so it is entered without its "
                "people. To make a team of that name, enter it as someone new."
            )
            % {"row": roster.rows[at], "name": roster.names[at]}
            for at in roster.people
            if at not in teams
        ]
        similar = similar_to(state, list(outcome.admitted.values()))
        for (at, one), near in zip(outcome.admitted.items(), similar, strict=True):
            row, name, division = roster.rows[at], roster.names[at], roster.divisions[at]
            link = link_to(request, once, one.player) if one.new and one.player else None
            if one.player in joinable:
                link = team_link(request, joinable[one.player])
            people = roster.people[at] if at in teams else None
            lines.append(RosterLine(row, one.player, name, one.new, link, division, near, people))
            if warning := entrants.warning(one, name):
                warnings.append(_("Row %(row)s: %(message)s") % {"row": row, "message": warning})
            elif near:
                warnings.append(
                    _("Row %(row)s: “%(name)s” is new. Did you mean “%(similar)s”?")
                    % {"row": row, "name": name, "similar": near[0].name}
                )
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
            roster.team_column,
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
            "members", _("Give each member as a row of the roster, a colon, and an id or “new”.")
        ) from None
