"""A league's people, and their roles."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import players, roles
from accounts.models import Grant, Persona, Player, Role
from common.http.callers import Caller
from eventlog.errors import Invalid, NotFound, Refusal
from eventlog.transactions import transaction
from leagues import aggregate, merges, privacy, screens
from leagues.models import League, LeagueGuest


def members(league: League) -> QuerySet[Player]:
    """Staff too. A record that was merged away is left out, unless it holds a role of its own."""
    grants = Grant.objects.filter(scope=league.scope)
    merged = Persona.objects.filter(scope=league.scope, same_as__isnull=False).values("player")
    listed = grants.exclude(role=Role.MEMBER, player__in=merged)
    return Player.objects.filter(id__in=listed.values("player"))


def roles_in(league: League, people: Iterable[UUID]) -> dict[UUID, list[str]]:
    held = defaultdict(list)
    grants = Grant.objects.filter(scope=league.scope, player_id__in=list(people))
    for player, role in grants.order_by("role").values_list("player_id", "role"):
        held[player].append(role)
    return held


def find_player(caller: Caller, player: UUID | None, username: str | None = None) -> Player:
    """An id, which a leaderboard gives to anyone, does not fetch a private league's player."""
    if (player is None) == (username is None):
        raise Invalid("player", _("Send either a player's id or a username."))
    active = Player.objects.filter(is_active=True, viewer=None)
    if player is not None:
        known = not privacy.is_secret(player, caller)
        field, found = "player", active.filter(id=player).first() if known else None
    else:
        field, found = (
            "username",
            active.filter(username=Player.normalize_username(username or "")).first(),
        )
    if found is None:
        raise Invalid(field, _("There is no such player."))
    return found


def add_members(scope: str, people: Iterable[UUID]) -> None:
    grants = [Grant(player_id=player, scope=scope, role=Role.MEMBER) for player in people]
    Grant.objects.bulk_create(grants, ignore_conflicts=True)


def require_welcome(scope: str, people: Collection[UUID]) -> None:
    """Refuses anyone who is barred, or whose name the family filter does not allow."""
    barred = Persona.objects.filter(scope=scope, barred=True).values_list("player", flat=True)
    if not set(barred).isdisjoint(people):
        raise Refusal("barred", _("This player is barred from the league. Lift the bar first."))
    players.require_polite(players.names_new_to(scope, people), scope)


def welcome_among(scope: str, people: Collection[UUID]) -> set[UUID]:
    """Without those who are barred or erased."""
    barred = Persona.objects.filter(scope=scope, barred=True).values("player")
    found = Player.objects.filter(id__in=people, is_active=True).exclude(id__in=barred)
    return set(found.values_list("id", flat=True))


def add_roles(league: League, player: UUID, wanted: Collection[str]) -> None:
    require_welcome(league.scope, [player])
    set_roles(league, player, {*wanted, *roles_in(league, [player])[player]})


def set_roles(league: League, player: UUID, wanted: Collection[str]) -> None:
    """With none, the player leaves the league. Their results stay."""
    if set(wanted) - {Role.MEMBER} and _has_only_links(player):
        raise Refusal(
            "needs_account",
            _(
                "This player has only a private link, which carries no role. "
                "Ask them to sign up, and add that account."
            ),
        )
    with transaction():
        # Or two organizers could each step down at once, trusting the other to stay.
        aggregate.lock(league.id)
        grants = Grant.objects.filter(scope=league.scope)
        organizers = list(grants.filter(role=Role.ORGANIZER).values_list("player_id", flat=True))
        if organizers == [player] and Role.ORGANIZER not in wanted:
            raise Refusal("last_organizer", _("A league needs an organizer. Add another first."))
        grants.filter(player_id=player).exclude(role__in=wanted).delete()
        for role in wanted:
            roles.grant(player, Role(role), league.scope)
        if not wanted:
            _leave(league, player)


def member_of(league: League, player: UUID) -> Player:
    if found := Player.objects.filter(id=player, grants__scope=league.scope).first():
        return found
    raise NotFound(_("There is no such member."))


def guests_among(league: UUID, people: Iterable[UUID]) -> set[UUID]:
    """Those whom this league created, and for whom it may therefore speak."""
    guests = LeagueGuest.objects.filter(
        league_id=league, player_id__in=list(people), player__is_active=True
    )
    return set(guests.values_list("player_id", flat=True))


def _leave(league: League, player: UUID) -> None:
    """The records merged into theirs go too, or their links would still open a private league."""
    merged = [one for one, kept in merges.survivors(league.id).items() if kept == player]
    Grant.objects.filter(scope=league.scope, player__in=merged, role=Role.MEMBER).delete()
    if league.private:
        screens.recheck_listeners(league.id)


def _has_only_links(player: UUID) -> bool:
    return LeagueGuest.objects.filter(player_id=player, player__username=None).exists()
