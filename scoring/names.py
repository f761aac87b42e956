"""Names where no one league has the say: the overall leaderboards, and players' pages."""

from collections import defaultdict
from collections.abc import Collection
from uuid import UUID

from django.db.models import Q

from accounts import roles
from accounts.models import Persona, Player, Role
from accounts.players import ERASED_NAME, names_of, stand_in
from common.http.callers import Caller
from leagues import moderation, privacy
from leagues.models import League
from leagues.rules.scopes import id_in
from tournaments.models import Entry


def overall_names(
    players: Collection[UUID], caller: Caller | None, *, own_leagues: bool = False
) -> dict[UUID, str]:
    """A stand-in, unless the player chose to be listed or plays in a public league.

    They see their own, and an admin sees all. With `own_leagues`, the caller's private ones count
    too. A name that any league hid, replaced or filtered does not come back here.
    """
    me, sees_all = caller and caller.id, roles.has_role(caller, Role.ADMIN)
    reader = caller if own_leagues else None
    accounts = Player.objects.filter(id__in=players).values_list("id", "name", "listed")
    entered, moderated = _entered(players), _moderated(players)
    leagues = {league for theirs in (*entered.values(), *moderated.values()) for league in theirs}
    readable = set(
        privacy.readable_leagues(reader).filter(id__in=leagues).values_list("id", flat=True)
    )
    strict = League.objects.filter(
        Q(id__in=set().union(*moderated.values())) | Q(id__in=leagues, family_filter=True)
    )
    in_league = {league.id: names_of(players, league.scope) for league in strict}

    def shown(player: UUID, own: str, listed: bool | None) -> str:
        if own == ERASED_NAME:
            return own
        theirs = sorted((entered[player] | moderated[player]) & in_league.keys())
        others = {one: name for one in theirs if (name := in_league[one][player]) != own}
        if not (listed or sees_all or player == me or entered[player] & readable):
            return stand_in(player)
        if all(one not in readable and moderation.has_only_pinned(one, player) for one in others):
            return own
        return next((name for one, name in others.items() if one in readable), stand_in(player))

    return {player: shown(player, own, listed) for player, own, listed in accounts}


def _entered(players: Collection[UUID]) -> dict[UUID, set[UUID]]:
    """The leagues that each has played in, perhaps under a record that was merged into theirs."""
    leagues = defaultdict(set)
    entries = Entry.objects.filter(player__in=players, tournament__deleted=False)
    for player, league in entries.values_list("player", "tournament__league").distinct():
        leagues[player].add(league)
    for kept, scope in Persona.objects.filter(same_as__in=players).values_list("same_as", "scope"):
        leagues[kept].add(id_in(scope))
    return leagues


def _moderated(players: Collection[UUID]) -> dict[UUID, set[UUID]]:
    leagues = defaultdict(set)
    personas = Persona.objects.filter(player__in=players).exclude(name="", hidden=False)
    for player, scope in personas.values_list("player", "scope"):
        leagues[player].add(id_in(scope))
    return leagues
