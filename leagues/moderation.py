"""What staff may do about a player. It holds in their league alone, and changes no score."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import players, tokens
from accounts.models import AllowedName, Grant, Persona, Player, Role
from eventlog.errors import Invalid, NotFound, Refusal
from eventlog.models import StoredEvent
from leagues import aggregate, competitions, membership, merges, privacy, screens
from leagues.models import League
from leagues.rules import events as e
from leagues.rules.scopes import league_scope
from matching import caseless


def person(league: League, player: UUID) -> UUID:
    """The kept record of anyone whom the league knows, whether or not they are still a member."""
    if league.id not in privacy.leagues_knowing(player):
        raise NotFound(_("There is no such member."))
    return merges.records_of(league.id, player)[0]


def hidden_names(scope: str, people: Iterable[UUID]) -> dict[UUID, str]:
    """The names behind the stand-ins, for staff."""
    people = list(people)
    shown, real = players.names_of(people, scope), players.names_of(people, scope, unhidden=True)
    return {player: name for player, name in real.items() if name != shown[player]}


def rename(league: League, by: UUID, player: UUID, name: str, reason: str | None) -> None:
    """Their account keeps its own name. A hidden name is shown again."""
    name = players.clean_name(name)
    players.require_polite([name], league.scope)
    aggregate.lock(league.id)
    player = person(league, player)
    account = Player.objects.get(id=player)
    if not account.is_active:
        raise Refusal("erased", _("This player has been erased, so they cannot be given a name."))
    before = _real_name(league, player)
    if name != before:
        if membership.guests_among(league.id, [player]):
            Player.objects.filter(id=player).update(name=name)
        else:
            _set(league, player, name=name)
        old, new, why = (aggregate.note(league.id, by, text) for text in (before, name, reason))
        assert old
        assert new
        aggregate.record(league.id, by, e.MemberRenamed(player, old, new, why))
        set_hidden(league, by, player, False, None)
        screens.refresh_names([player])


def set_hidden(
    league: League, by: UUID, player: UUID, hidden: bool, reason: str | None = None
) -> None:
    aggregate.lock(league.id)
    player = person(league, player)
    if not hidden:
        players.require_polite([_real_name(league, player)], league.scope)
    if _set(league, player, hidden=hidden):
        why = aggregate.note(league.id, by, reason)
        aggregate.record(league.id, by, (e.NameHidden if hidden else e.NameShown)(player, why))
        screens.refresh_names([player])


def allow_name(league: League, by: UUID, name: str) -> UUID:
    """Past the family filter, for whoever in this league has it or comes with it."""
    name = players.clean_name(name)
    aggregate.lock(league.id)
    allowed, new = AllowedName.objects.get_or_create(
        scope=league.scope, key=caseless(name), defaults={"name": name}
    )
    if new:
        _announce(league, by, e.NameAllowed(True))
    return allowed.id


def disallow_name(league: League, by: UUID, allowed: UUID) -> None:
    aggregate.lock(league.id)
    if not AllowedName.objects.filter(scope=league.scope, id=allowed).delete()[0]:
        raise NotFound(_("There is no such allowed name."))
    _announce(league, by, e.NameAllowed(False))


def vet_new_name(player: UUID, name: str, **_: Any) -> None:
    """A player has renamed themselves, and their page leads from each of their leagues."""
    for league in League.objects.filter(id__in=privacy.leagues_knowing(player), family_filter=True):
        players.require_polite([name], league.scope)
    screens.refresh_names([player])


def barred(league: League) -> QuerySet[Persona]:
    return Persona.objects.filter(scope=league.scope, barred=True, same_as=None)


def bar(league: League, by: UUID, player: UUID, reason: str | None) -> None:
    """They leave the league and its unfinished tournaments. Their results stay."""
    aggregate.lock(league.id)
    own = merges.records_of(league.id, person(league, player))
    grants = Grant.objects.filter(scope=league.scope, player__in=own)
    if by in own:
        raise Invalid("player", _("You cannot bar yourself."))
    if grants.exclude(role=Role.MEMBER).exists():
        raise Refusal(
            "is_staff", _("This is an organizer or a referee. Take that role away first.")
        )
    if not sum(_set(league, one, barred=True) for one in own):
        return
    why = aggregate.note(league.id, by, reason)
    aggregate.record(league.id, by, e.PlayerBarred(own[0], why))
    screens.refresh_names(own)
    grants.delete()
    for one in own:
        tokens.revoke_within(one, league.scope)
    competitions.tournaments.expel(league.id, by, own)
    screens.recheck_listeners(league.id)


def lift_bar(league: League, by: UUID, player: UUID, reason: str | None) -> None:
    """They are a member again, and can be entered or brought back."""
    aggregate.lock(league.id)
    own = merges.records_of(league.id, person(league, player))
    if sum(_set(league, one, barred=False) for one in own):
        why = aggregate.note(league.id, by, reason)
        aggregate.record(league.id, by, e.BarLifted(own[0], why))
        membership.add_members(league.scope, own)
        screens.refresh_names(own)


def pin_name(league: League, player: UUID) -> None:
    """The name that staff approved stays here, whatever the account is called later."""
    if not membership.guests_among(league.id, [player]):
        _set(league, player, name=_real_name(league, player))


def has_only_pinned(league: UUID, player: UUID) -> bool:
    """It keeps the name that it approved, and has objected to none."""
    own = Persona.objects.filter(scope=league_scope(league), player=player, same_as=None)
    pinned = own.filter(hidden=False).exclude(name="").exists()
    return pinned and not renamings(player).filter(stream=league).exists()


def renamings(player: UUID) -> QuerySet[StoredEvent]:
    of_leagues = StoredEvent.objects.filter(stream__kind=aggregate.LEAGUE.kind)
    return of_leagues.filter(type=e.MemberRenamed.type_name(), data__contains=str(player))


def _announce(league: League, by: UUID, event: e.NameAllowed) -> None:
    aggregate.record(league.id, by, event)
    screens.refresh_league(league.id)


def _real_name(league: League, player: UUID) -> str:
    return players.names_of([player], league.scope, unhidden=True)[player]


def _set(league: League, player: UUID, **values: str | bool) -> bool:
    """Whether that changed anything."""
    persona = Persona.objects.get_or_create(scope=league.scope, player_id=player)[0]
    return bool(Persona.objects.filter(id=persona.id).exclude(**values).update(**values))
