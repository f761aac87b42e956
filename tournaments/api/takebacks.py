"""Voiding a round, reopening a tournament, and disqualification."""

from uuid import UUID

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from leagues.api.fields import WithAnyReason, WithReason
from tournaments import access, takebacks
from tournaments.api.entrants import EntrantView, entrant_view
from tournaments.api.summaries import TournamentView, tournament_view


class Void(Endpoint):
    @operation("void_round", needs=access.ORGANIZE)
    def post(
        self, caller: Caller, once: Once, tournament: UUID, round: int, body: WithReason
    ) -> TournamentView:
        """Take back the latest round to have started. The next draw takes its number.

        Its games stop and count nowhere, and cards that anyone saw are not dealt again.
        """
        once.do(lambda: takebacks.void(tournament, caller.id, round, body.reason))
        return tournament_view(tournament, caller)


class Reopen(Endpoint):
    @operation("reopen_tournament", needs=access.ORGANIZE)
    def post(
        self, caller: Caller, once: Once, tournament: UUID, body: WithReason
    ) -> TournamentView:
        """Take back the finish, or the cancellation. It leaves its season's table meanwhile."""
        once.do(lambda: takebacks.reopen(tournament, caller.id, body.reason))
        return tournament_view(tournament, caller)


class Disqualification(Endpoint):
    @operation("disqualify_entrant", needs=access.ORGANIZE)
    def post(
        self, caller: Caller, once: Once, tournament: UUID, player: UUID, body: WithReason
    ) -> EntrantView:
        """List an entrant last and leave them out of later rounds, even after the finish.

        Their opponents keep their points.
        """
        once.do(lambda: takebacks.disqualify(tournament, caller.id, player, body.reason))
        return entrant_view(tournament, player, caller)

    @operation("lift_disqualification", needs=access.ORGANIZE)
    def delete(
        self, caller: Caller, once: Once, tournament: UUID, player: UUID, body: WithAnyReason
    ) -> EntrantView:
        """Take back a disqualification."""
        once.do(lambda: takebacks.lift_disqualification(tournament, caller.id, player, body.reason))
        return entrant_view(tournament, player, caller)
