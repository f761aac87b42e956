"""Entering a season's best in a final."""

from typing import Annotated
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from accounts.players import Named, names_of
from common.http import gate
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.parsing import Body
from eventlog.errors import Invalid, Refusal
from leagues import membership
from leagues.access import CHANGE_SEASON
from leagues.models import Season
from scoring.api.seasons import Venue
from scoring.rules.seasons import best
from scoring.standings.seasons import season_report
from tournaments import access, entrants
from tournaments.aggregate import state_of
from tournaments.rules.terms import MAX_ENTRANTS


class NewFinalists(Body):
    tournament: Annotated[UUID, Meta(description="The final: any of the league's tournaments.")]
    top: Annotated[int, Meta(ge=1, le=MAX_ENTRANTS, examples=[4])]
    venue: Venue | None = None


class FinalistsView(Struct):
    entered: Annotated[list[Named], Meta(description="Best first, with any entered before.")]


class Finalists(Endpoint):
    @operation("enter_finalists", needs=CHANGE_SEASON)
    def post(self, caller: Caller, once: Once, season: Season, body: NewFinalists) -> FinalistsView:
        """Enter the top of a season's table, or of one venue's, in a tournament.

        All who are level at the line enter. Anyone barred or erased gives way to the next.
        """
        gate.admit(caller, access.ORGANIZE, body.tournament)
        if state_of(body.tournament).league != season.league_id:
            raise Invalid(
                "tournament", _("The final must be a tournament of this season's league.")
            )
        table = season_report(season, body.venue).standings
        able = membership.welcome_among(season.league.scope, [row.player for row in table])
        chosen = best([row for row in table if row.player in able], body.top)

        def enter() -> list[UUID]:
            if not chosen:
                raise Refusal("empty_table", _("Nobody is in that table yet."))
            return entrants.enter(body.tournament, caller.id, chosen)

        entered = once.make(list[UUID], enter)
        names = names_of(entered, season.league.scope)
        return FinalistsView([Named(player, names[player]) for player in entered])
