"""Players entering themselves by code, and the sign-ups that wait for the league's staff."""

from enum import StrEnum
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts import players, scopes
from accounts.models import Persona
from common.http.callers import Caller
from eventlog import notifications
from eventlog.errors import Invalid, Refusal, found
from leagues import aggregate, duplicates, membership, merges, moderation, screens
from leagues.models import League
from leagues.rules import events as e
from leagues.rules.namesakes import resembling
from teams import membership as teams
from tournaments import entrants
from tournaments.aggregate import locked
from tournaments.models import Entry, Listing, SignUpRequest
from tournaments.records import record_in, records_in
from tournaments.rules import divisions, entry
from tournaments.rules.state import Tournament
from tournaments.rules.terms import MAX_ENTRANTS


class SignUpStatus(StrEnum):
    NEW = "new"
    ENTERED = "entered"
    AWAITING_APPROVAL = "awaiting_approval"
    DECLINED = "declined"
    BARRED = "barred"


def status_of(listing: Listing, state: Tournament, player: UUID) -> SignUpStatus:
    if Persona.objects.filter(scope=state.scope, player=player, barred=True).exists():
        return SignUpStatus.BARRED
    if record_in(state, player) in state.entrants:
        return SignUpStatus.ENTERED
    if request := listing.requests.filter(player=player).first():
        return SignUpStatus.DECLINED if request.declined else SignUpStatus.AWAITING_APPROVAL
    return SignUpStatus.NEW


def names_to_suggest(listing: Listing, state: Tournament, caller: Caller) -> dict[UUID, str]:
    """A sign-up code is no key to the members. Only staff are told more than anyone can read."""
    if scopes.is_staff(caller, state.scope):
        return entrants.known_names(state)
    if listing.league.private:
        return {}
    shown = listing.league.tournaments.filter(Q(listed=True, deleted=False) | Q(id=listing.id))
    entered = set(Entry.objects.filter(tournament__in=shown).values_list("player", flat=True))
    people = entrants.known_names(state).keys() & records_in(state, entered)
    return players.names_of(people, state.scope)


def sign_up(
    listing: Listing, caller: Caller, name: str | None, division: str | None, claims: UUID | None
) -> None:
    """Enters the caller, or leaves a request. `status_of` then says which."""
    state = locked(listing.id)
    if status_of(listing, state, caller.id) not in (
        SignUpStatus.NEW,
        SignUpStatus.AWAITING_APPROVAL,
    ):
        return
    entry.require_room(state, 1)
    if name is not None and not caller.confined_to:
        players.rename(caller.id, name)
    shown = players.names_of([caller.id], state.scope)[caller.id]
    players.require_polite(players.names_new_to(state.scope, [caller.id]), state.scope)
    division = divisions.named(state, division) if division and division.strip() else None
    if claims in merges.records_of(state.league, caller.id):
        claims = None
    if claims or _needs_approval(listing.league, caller, shown):
        _request(listing, caller.id, division, claims)
    else:
        entrants.enter(listing.id, caller.id, [caller.id], division)


def approve(listing: Listing, by: UUID, request: SignUpRequest, member: UUID | None) -> UUID:
    """As that member, or as someone new. Returns the id that they are entered under."""
    league, player = aggregate.lock(listing.league_id), request.player_id
    state = locked(listing.id)
    team = None if teams.teams_among([player]) else league.teams.filter(player=member).first()
    if team:  # merged, they could never be removed from it
        teams.join(team, player)
        listing.requests.filter(id=request.id).delete()
    elif member:
        duplicates.merge(league, by, player, member, reason=None)
    elif league.approve_sign_ups:
        moderation.pin_name(league, player)
    aggregate.record(league.id, by, e.SignUpApproved(listing.id, player))
    division = request.division if request.division in state.divisions else None
    # As their own act, which is what lets the league give them a link later.
    [entered] = entrants.enter(listing.id, player, [team.pk if team else player], division)
    notifications.refresh([listing.id])
    return entered


def decline(listing: Listing, by: UUID, request: SignUpRequest, reason: str | None) -> None:
    aggregate.lock(listing.league_id)
    if listing.requests.filter(id=request.id, declined=False).update(declined=True):
        why = aggregate.note(listing.league_id, by, reason)
        declined = e.SignUpDeclined(listing.id, request.player_id, why)
        aggregate.record(listing.league_id, by, declined)
        notifications.refresh([listing.id])


def request_of(listing: Listing, player: UUID) -> SignUpRequest:
    aggregate.lock(listing.league_id)  # so that two of the staff cannot both answer it
    return found(listing.requests.filter(player=player).first(), _("There is no such sign-up."))


def _needs_approval(league: League, caller: Caller, name: str) -> bool:
    """A barred player can make a new account in a moment, and mostly keeps the name. A new phone
    that gives a team's name would start a second line in the table."""
    if scopes.is_staff(caller, league.scope):
        return False
    if league.approve_sign_ups:
        return True
    barred = moderation.barred(league).values_list("player", flat=True)
    watched = [*barred, *league.teams.values_list("player", flat=True)]
    alike = resembling([name], players.names_of(watched, league.scope, unhidden=True))[0]
    return bool(alike) and not membership.roles_in(league, [caller.id])


def _request(listing: Listing, player: UUID, division: str | None, claims: UUID | None) -> None:
    if claims and not membership.roles_in(listing.league, [claims]):
        raise Invalid("claims", _("That player is not a member of this league."))
    request = listing.requests.filter(player=player).first()
    if request is None and listing.requests.count() >= MAX_ENTRANTS:
        raise Refusal("tournament_full", _("Too many sign-ups are waiting. Ask the organizer."))
    request = request or SignUpRequest(tournament=listing, player_id=player)
    wishes = division or request.division, claims or request.claims_id
    if request.pk is None or wishes != (request.division, request.claims_id):
        request.division, request.claims_id = wishes
        request.save()
        notifications.refresh([listing.id])


def erase_requests(player: UUID) -> None:
    screens.refresh_names([player])
    SignUpRequest.objects.filter(Q(player=player) | Q(claims=player)).delete()
