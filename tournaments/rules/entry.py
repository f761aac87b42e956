"""Joining and leaving the field. Asking for what is already so changes nothing."""

from collections.abc import Sequence
from uuid import UUID

from common.wording import numeral
from eventlog.errors import Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from eventlog.translation import ngettext
from tournaments.rules import events as e
from tournaments.rules import waiting
from tournaments.rules.evolve import evolve
from tournaments.rules.state import Tournament
from tournaments.rules.terms import MAX_ENTRANTS


def require_room(tournament: Tournament, newcomers: int) -> None:
    tournament.require_running()
    if tournament.seeds:
        raise Refusal("cut_made", _("The cut has started, so nobody else can enter."))
    if (total := len(tournament.entrants) + newcomers) > MAX_ENTRANTS:
        raise Refusal(
            "tournament_full",
            ngettext(
                "A tournament holds %(most)s entrant, and this would make %(total)s.",
                "A tournament holds %(most)s entrants, and this would make %(total)s.",
                MAX_ENTRANTS,
            )
            % {"most": numeral(MAX_ENTRANTS), "total": numeral(total)},
        )


def enter(tournament: Tournament, players: Sequence[UUID]) -> list[Event]:
    newcomers = tuple(p for p in dict.fromkeys(players) if p not in tournament.entrants)
    if not newcomers:
        return []
    require_room(tournament, len(newcomers))
    unplaced = newcomers[max(0, waiting.free_places(tournament)) :]
    queued = [e.EntrantsWaitlisted(unplaced, first=False)] if unplaced else []
    return [e.EntrantsAdded(newcomers), *queued]


def remove(tournament: Tournament, player: UUID) -> list[Event]:
    tournament.require_running()
    tournament.entrant(player)
    if tournament.has_sat(player):
        raise Refusal("already_seated", _("This entrant has had a table. Withdraw them instead."))
    draft = tournament.draft
    in_draft = draft and any(player in table for table in draft.tables)
    return [
        *([e.DraftDiscarded(draft.round)] if draft and in_draft else []),
        e.EntrantRemoved(player),
    ]


def withdraw(tournament: Tournament, player: UUID, note: UUID | None) -> list[Event]:
    tournament.require_running()
    return [] if tournament.entrant(player).withdrawn else [e.EntrantWithdrew(player, note)]


def come_back(tournament: Tournament, player: UUID) -> list[Event]:
    tournament.require_running()
    if not tournament.entrant(player).withdrawn:
        return []
    return [e.EntrantReturned(player), *waiting.queue_again(tournament, player)]


def disqualify(tournament: Tournament, player: UUID, note: UUID) -> list[Event]:
    """Also after the finish, since a cheat may be found out late."""
    return [] if tournament.entrant(player).disqualified else [e.EntrantDisqualified(player, note)]


def lift_disqualification(tournament: Tournament, player: UUID, note: UUID | None) -> list[Event]:
    if not tournament.entrant(player).disqualified:
        return []
    return reinstate(tournament, player, e.DisqualificationLifted(player, note))


def reinstate(tournament: Tournament, player: UUID, undoing: Event) -> list[Event]:
    """An event that takes back a player's loss of their place, with all that the loss caused."""
    return [undoing, *waiting.give_back(evolve(tournament, undoing), player)]


def check_in(tournament: Tournament, player: UUID) -> list[Event]:
    tournament.require_running()
    return [] if tournament.entrant(player).checked_in else [e.EntrantCheckedIn(player)]


def check_out(tournament: Tournament, player: UUID) -> list[Event]:
    tournament.require_running()
    return [e.EntrantCheckedOut(player)] if tournament.entrant(player).checked_in else []
