"""Founding a team, and who is in it. Every write holds the league's lock."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import players, tokens
from accounts.models import Link, Player, Token
from eventlog.errors import Invalid, NotFound, Refusal
from leagues import aggregate, membership, merges, screens
from leagues.models import League, LeagueGuest
from leagues.rules.namesakes import name_key
from teams import phones
from teams.models import Appearance, Team, Teammate, new_code

MAX_PEOPLE = 50


def found(league: League, name: str) -> UUID:
    """A guest of the league who has that name becomes the team, which so keeps its results."""
    aggregate.lock(league.id)
    name = players.clean_name(name)
    players.require_polite([name], league.scope)
    if _called(name, Player.objects.filter(team__league=league), league.scope):
        raise Refusal("name_taken", _("This league has a team of that name."))
    guests = membership.members(league).filter(leagueguest__league=league)
    namesakes = _called(name, guests, league.scope)
    player = namesakes[0] if len(namesakes) == 1 else _new_guest(league, name)
    membership.add_members(league.scope, [player])
    return make_team_of(league, player).pk


def make_team_of(league: League, guest: UUID) -> Team:
    """Its private link ends, since nobody could be removed who had kept that."""
    team, is_new = Team.objects.get_or_create(player_id=guest, league=league)
    if is_new:
        _revoke_nameless(team)
    return team


def teams_among(people: Collection[UUID]) -> set[UUID]:
    return set(Team.objects.filter(player__in=people).values_list("player", flat=True))


def teams_of(person: UUID) -> list[UUID]:
    return list(Teammate.objects.filter(player=person).values_list("team", flat=True))


def leagues_of(person: UUID) -> set[UUID]:
    """Where they are in a team, or have played for one."""
    rows = (table.objects.filter(player=person) for table in (Teammate, Appearance))
    return {league for own in rows for league in own.values_list("team__league", flat=True)}


def join(team: Team, person: UUID) -> None:
    """Twice is harmless. The first to come is the captain."""
    league = aggregate.lock(team.league_id)
    if not Team.objects.filter(pk=team.pk, code=team.code).exists():
        raise NotFound(_("There is no such team code."))  # a removal has overtaken this
    membership.require_welcome(league.scope, [team.pk, person])
    if team.people.filter(player=person).exists():
        return
    if other := Teammate.objects.filter(team__league=league, player=person).first():
        name = players.names_of([other.team_id], league.scope)[other.team_id]
        raise Refusal(
            "in_another_team", _("You play for “%(name)s”. Leave that team first.") % {"name": name}
        )
    own = players.names_of([person], league.scope, unhidden=True)[person]
    if expected := _called(own, _expected(team), league.scope):
        _replace(team, expected[0], person)
    else:
        _add(team, person)
    if not team.people.filter(captain=True).exists():
        team.people.filter(player=person).update(captain=True)


def expect(team: Team, names: Collection[str]) -> None:
    """Puts down people who have yet to join. Whoever joins under such a name is that person."""
    league = aggregate.lock(team.league_id)
    people = team.people.values_list("player", flat=True)
    known = set(map(name_key, players.names_of(people, league.scope, unhidden=True).values()))
    for name in names:
        if name_key(name) not in known:
            known.add(name_key(name))
            _add(team, _new_guest(league, name))


def remove(team: Team, person: UUID, *, by_themselves: bool) -> None:
    """The code changes too, or whoever is removed could come straight back under another name."""
    aggregate.lock(team.league_id)
    leaving = _place_of(team, person)
    if not by_themselves and not _expected(team).filter(id=person).exists():
        _require_apart(team, person)
        renew_code(team)
    _release(leaving)
    _revoke_nameless(team)


def expel(league: UUID, people: Collection[UUID]) -> None:
    """Those who have been barred."""
    for place in Teammate.objects.filter(team__league=league, player__in=people):
        renew_code(place.team)
        _release(place)
        _revoke_nameless(place.team)


def disband(team: Team) -> None:
    """It stays a member, with its results."""
    aggregate.lock(team.league_id)
    for place in team.people.all():
        _release(place)
    _close_streams(team)
    Team.objects.filter(pk=team.pk).delete()


def appoint(team: Team, person: UUID) -> None:
    aggregate.lock(team.league_id)
    if not team.people.filter(player=person).update(captain=True):
        raise Invalid("player", _("The captain must be in the team."))
    team.people.exclude(player=person).update(captain=False)


def renew_code(team: Team) -> None:
    team.code = new_code()
    team.save(update_fields=["code"])


def erase(player: UUID) -> None:
    """A person, or a whole team."""
    for place in Teammate.objects.filter(player=player):
        _release(place)
        _close_streams(place.team)
    Appearance.objects.filter(player=player).delete()
    for team in Team.objects.filter(player=player):
        disband(team)


def _add(team: Team, person: UUID) -> None:
    if team.people.count() >= MAX_PEOPLE:
        name = team.player.name
        raise Refusal(
            "team_full",
            ngettext(
                "“%(name)s” is full: a team has %(most)s person at most.",
                "“%(name)s” is full: a team has %(most)s people at most.",
                MAX_PEOPLE,
            )
            % {"name": name, "most": MAX_PEOPLE},
        )
    team.people.create(player_id=person)


def _replace(team: Team, expected: UUID, person: UUID) -> None:
    team.people.filter(player=expected).update(player=person)
    nights = list(team.appearances.filter(player=person).values_list("tournament", flat=True))
    team.appearances.filter(player=expected).exclude(tournament__in=nights).update(player=person)
    _forget(expected)


def _release(place: Teammate) -> None:
    """Whoever has been there longest takes over from a captain."""
    team = place.team
    was_expected = _expected(team).filter(id=place.player_id).exists()
    place.delete()
    tokens.revoke_within(place.player_id, phones.scope_of(team.pk))
    if was_expected:
        _forget(place.player_id)
    heir = team.people.exclude(player__in=_expected(team)).first()
    if place.captain and heir:
        team.people.filter(id=heir.id).update(captain=True)


def _forget(expected: UUID) -> None:
    """Such a record was only a name, and nobody could sign in to erase it."""
    Appearance.objects.filter(player=expected).delete()
    LeagueGuest.objects.filter(player=expected).delete()
    Player.objects.filter(id=expected).update(name=players.ERASED_NAME, is_active=False)


def _expected(team: Team) -> QuerySet[Player]:
    return Player.objects.filter(
        id__in=team.people.values("player"),
        leagueguest__isnull=False,
        grants=None,
        token=None,
        link=None,
        entry=None,
    )


def _revoke_nameless(team: Team) -> None:
    """Such as a link to its seat: these are the team's own, so anyone might be holding one."""
    for credentials in (Link.objects, Token.objects):
        credentials.filter(player_id=team.pk).delete()
    for record in merges.records_of(team.league_id, team.pk):
        tokens.revoke_within(record, team.league.scope)
    _close_streams(team)


def _require_apart(team: Team, person: UUID) -> None:
    """A merged record plays as the team, and only a league's own guest has no way in but a link."""
    merged = person in merges.records_of(team.league_id, team.pk)
    if merged and not membership.guests_among(team.league_id, [person]):
        raise Refusal(
            "merged_into_team",
            _(
                "They were merged into the team, so their phone would still play for it. "
                "An organizer can undo that merge under People."
            ),
        )


def _close_streams(team: Team) -> None:
    """Of tokens that have ended. One that carries a view asks only when it builds that again."""
    screens.refresh_names([team.pk])
    screens.recheck_listeners(team.league_id)


def _place_of(team: Team, person: UUID) -> Teammate:
    if place := team.people.filter(player=person).first():
        return place
    raise NotFound(_("There is no such person in this team."))


def _new_guest(league: League, name: str) -> UUID:
    return LeagueGuest.objects.create(player=players.create_guest(name), league=league).pk


def _called(name: str, among: QuerySet[Player], scope: str) -> list[UUID]:
    names = players.names_of(among.values_list("id", flat=True), scope, unhidden=True)
    return [player for player, theirs in names.items() if name_key(theirs) == name_key(name)]
