"""Who may know of a league, and of the people in it."""

from collections.abc import Collection
from contextlib import suppress
from uuid import UUID

from django.db.models import Q, QuerySet

from accounts import roles
from accounts.models import EVERYWHERE, Grant, Persona, Role
from accounts.scopes import Scope
from common.http.callers import Caller
from decks.models import Deck
from eventlog import prepared, sql
from leagues import competitions
from leagues.models import League, LeagueGuest, Viewer
from leagues.rules.scopes import VIEWING, id_in, league_scope, viewing_scope


class Leagues:
    """The `scopes.Directory` of leagues."""

    def find(self, scope: str) -> Scope | None:
        with suppress(ValueError):
            for name, private, family_filter in prepared.fetch(
                "SELECT name, private, family_filter FROM leagues_league "
                "WHERE id = %s AND NOT deleted",
                id_in(scope),
            ):
                return Scope(name, bool(private), bool(family_filter))
        return None

    def names(self) -> dict[str, str]:
        return {one.scope: one.name for one in League.objects.filter(deleted=False)}

    def languages(self, scope: str) -> set[str]:
        """English, and those of the decks of its latest tournaments."""
        decks = competitions.tournaments.latest_decks(id_in(scope))
        return {"en", *Deck.objects.filter(id__in=decks).values_list("language", flat=True)}

    def insiders(self, callers: Collection[Caller], scope: str) -> set[Caller]:
        league, ids = id_in(scope), list({caller.id for caller in callers})
        if not ids:
            return set()
        rows = prepared.fetch(
            "SELECT player_id, scope FROM accounts_grant "
            "WHERE (scope = %s OR scope = %s AND role = 'admin') "
            f"AND player_id IN {sql.placeholders(ids)}",
            *(scope, EVERYWHERE, *ids),
        )
        held = {(sql.as_uuid(player), where) for player, where in rows}

        def is_inside(caller: Caller) -> bool:
            if not caller.confined_to:
                granted = (caller.id, scope) in held or (caller.id, EVERYWHERE) in held
                return granted or caller.runs == scope
            belongs = (caller.id, scope) in held or caller.confined_to == viewing_scope(league)
            return belongs and league_reached_by(caller) == league

        return set(filter(is_inside, callers))


def league_reached_by(caller: Caller) -> UUID | None:
    """Where a confined token is at home. A casual game's host can issue one, and it has none."""
    kind, id = caller.confined_to.partition(":")[0], id_in(caller.confined_to)
    if kind in ("league", VIEWING):
        return id
    return competitions.tournaments.league_of_game(id) if kind == "game" else None


def leagues_of(caller: Caller | None) -> list[UUID]:
    """Those that the caller belongs to, or has a viewing link to."""
    if caller is None:
        return []
    if caller.confined_to:
        league = league_reached_by(caller)
        return [league] if league and Leagues().insiders([caller], league_scope(league)) else []
    grants = Grant.objects.filter(player_id=caller.id, scope__startswith="league:")
    return [
        id_in(scope) for scope in {*grants.values_list("scope", flat=True), caller.runs} if scope
    ]


def readable_leagues(caller: Caller | None) -> QuerySet[League]:
    return _own_or(caller, Q(private=False))


def listed_leagues(caller: Caller | None) -> QuerySet[League]:
    """Those that lists show. An unlisted league can still be read by its address."""
    return _own_or(caller, Q(private=False, listed=True))


def _own_or(caller: Caller | None, others: Q) -> QuerySet[League]:
    leagues = League.objects.filter(deleted=False)
    if roles.has_role(caller, Role.ADMIN):
        return leagues
    return leagues.filter(others | Q(id__in=leagues_of(caller)))


def is_secret(player: UUID, caller: Caller | None) -> bool:
    """Whether every league that knows this player is closed to the caller."""
    if Viewer.objects.filter(player_id=player).exists():
        return True
    if caller and caller.id == player:
        return False
    theirs = leagues_knowing(player)
    if not League.objects.filter(id__in=theirs, private=True).exists():
        return False
    return not readable_leagues(caller).filter(id__in=theirs).exists()


def leagues_knowing(player: UUID) -> set[UUID]:
    """As a member now, or by an entry or a record that outlasts their membership."""
    scoped = Q(player_id=player, scope__startswith="league:")
    ids = {
        id_in(scope)
        for rows in (Grant.objects, Persona.objects)
        for scope in rows.filter(scoped).values_list("scope", flat=True)
    }
    ids.update(LeagueGuest.objects.filter(player=player).values_list("league", flat=True))
    return ids | competitions.tournaments.leagues_entered_by(player)
