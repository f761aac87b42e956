"""Entering players, and the private links of those who have no account."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from uuid import UUID, uuid4

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec.structs import replace

from accounts import tokens
from accounts.models import Grant, Link, Player, Role, Token
from accounts.players import names_of
from common.codes import random_code
from common.http.callers import Caller
from eventlog.errors import Forbidden, Invalid
from eventlog.events import Value
from eventlog.models import StoredEvent
from eventlog.transactions import transaction
from leagues import membership, merges, privacy
from leagues.models import LeagueGuest
from leagues.rules.namesakes import Doubt, Identity, identify, name_key, resembling
from leagues.rules.scopes import id_in, league_scope
from teams import phones
from teams.membership import teams_among
from teams.models import Team
from tournaments import rounds
from tournaments.aggregate import locked, record
from tournaments.models import Entry, Listing, SignUpRequest
from tournaments.records import record_in, records_in
from tournaments.rules import divisions, entry
from tournaments.rules.events import EntrantsAdded, LinksIssued
from tournaments.rules.state import Tournament

SecretFor = Callable[[UUID], str]

# Longer than a game's code, since it lasts for weeks.
_CODE_LENGTH = 8
_DOUBTS = {
    Doubt.LISTED_TWICE: gettext_noop(
        "“%(name)s” is listed more than once. Each is a separate entrant."
    ),
    Doubt.ALREADY_ENTERED: gettext_noop(
        "Someone called “%(name)s” has already entered. This is another entrant."
    ),
    Doubt.SEVERAL_MEMBERS: gettext_noop(
        "Several members are called “%(name)s”, so this is a new player. "
        "To enter one of them, choose them by id."
    ),
}


class Admission(Value, frozen=True):
    """What became of one name."""

    player: UUID | None  # None only in a preview, for someone new
    new: bool
    doubt: Doubt | None = None
    similar: tuple[UUID, ...] = ()  # for someone new: the members who may be meant
    entered: UUID | None = None  # the entrant who has that very name


def preview(
    state: Tournament,
    names: Sequence[str],
    *,
    all_new: bool = False,
    chosen: Mapping[int, UUID | None] | None = None,
    check_room: bool = True,
) -> list[Admission]:
    """`chosen` settles names by their index: as that member, or as someone new."""
    entry.require_room(state, len(names) if check_room else 0)
    known = known_names(state)
    settled = dict.fromkeys(range(len(names))) if all_new else _settled(state, chosen or {}, known)
    if not all_new:
        settled = _merged_people(state, names, known) | settled
    unsettled = [index for index in range(len(names)) if index not in settled]
    for member in set(filter(None, settled.values())):
        del known[member]
    found = _identified(state, [names[index] for index in unsettled], known)
    admissions = {index: Admission(member, member is None) for index, member in settled.items()}
    admissions |= dict(zip(unsettled, found, strict=True))
    return [admissions[index] for index in range(len(names))]


def known_names(state: Tournament) -> dict[UUID, str]:
    """Of the members and the entrants: each person once, by the id that they have here."""
    members = Grant.objects.filter(scope=state.scope, role=Role.MEMBER, player__is_active=True)
    people = records_in(state, [*members.values_list("player", flat=True), *state.entrants])
    return names_of(people, state.scope, unhidden=True)


def warning(admission: Admission, name: str) -> str | None:
    return _(_DOUBTS[admission.doubt]) % {"name": name} if admission.doubt else None


def enter_names(
    tournament: UUID,
    by: UUID,
    names: Sequence[str],
    secret: SecretFor,
    *,
    all_new: bool = False,
    chosen: Mapping[int, UUID | None] | None = None,
) -> list[Admission]:
    """Does what `preview` shows. Each new player gets a private link."""
    with transaction():
        state = locked(tournament)
        planned = preview(state, names, all_new=all_new, chosen=chosen)
        ids = [admission.player or uuid4() for admission in planned]
        guests = [
            Player(id=player, name=name, password="!")
            for player, name, admission in zip(ids, names, planned, strict=True)
            if admission.new
        ]
        Player.objects.bulk_create(guests)
        LeagueGuest.objects.bulk_create(
            LeagueGuest(player=guest, league_id=state.league) for guest in guests
        )
        _issue_links(state.scope, [guest.id for guest in guests], secret)
        enter(tournament, by, ids)
    return [replace(admission, player=id) for id, admission in zip(ids, planned, strict=True)]


def enter(
    tournament: UUID, by: UUID, players: Sequence[UUID], division: str | None = None
) -> list[UUID]:
    """Returns the ids that they are entered under, which a merge may have changed."""
    with transaction():
        state = locked(tournament)
        ids = records_in(state, players)
        membership.require_welcome(state.scope, ids)
        record(tournament, by, entry.enter, ids)
        if division:
            record(tournament, by, divisions.assign, dict.fromkeys(ids, division))
        membership.add_members(state.scope, {*players, *ids})
        Entry.objects.bulk_create(
            (Entry(tournament_id=tournament, player_id=p) for p in ids), ignore_conflicts=True
        )
        SignUpRequest.objects.filter(tournament=tournament, player__in=players).delete()
    return ids


def take_out(tournament: UUID, by: UUID, player: UUID) -> None:
    """As far as the tournament still allows: remove their entry, or else withdraw them."""
    state = locked(tournament)
    if state.over or player not in state.entrants:
        return
    if state.has_sat(player):
        rounds.withdraw(tournament, by, player, reason=None)
    else:
        remove(tournament, by, player)


def remove(tournament: UUID, by: UUID, player: UUID) -> None:
    with transaction():
        record(tournament, by, entry.remove, player)
        Entry.objects.filter(tournament=tournament, player=player).delete()


def reissue_links(tournament: UUID, by: UUID, players: Sequence[UUID], secret: SecretFor) -> None:
    with transaction():
        state = locked(tournament)
        for player in players:
            state.entrant(player)
        if others := set(players) - linkable(state.league, players):
            raise Forbidden(
                "not_league_guest",
                _(
                    "A link is only for a player whom this league created, or who signed up by "
                    "code. Others sign in themselves, and a team's people join by its own link."
                ),
                players=sorted(others),
            )
        merged = merges.survivors(state.league)
        people = {merged.get(player, player) for player in players}
        _revoke_links(state.scope, [*people, *(a for a, kept in merged.items() if kept in people)])
        _issue_links(state.scope, players, secret)
        record(tournament, by, lambda _: [LinksIssued(tuple(players))])


def linkable(league: UUID, players: Collection[UUID]) -> set[UUID]:
    """A link lets its holder play as the player in this league. So it is only for the league's own
    guests and those who came to it by themselves, not for any account that an organizer adds."""
    people = membership.guests_among(league, players)
    if others := set(players) - people:
        people |= _came_by_themselves(league, others)
    return people - teams_among(people)


def _came_by_themselves(league: UUID, players: set[UUID]) -> set[UUID]:
    """Or had one of its guests merged into them."""
    merged = merges.survivors(league)
    tournaments = Listing.objects.filter(league=league).values("id")
    added = StoredEvent.objects.filter(stream__in=tournaments, type=EntrantsAdded.type_name())
    willing = {by for by, data in added.values_list("actor", "data") if by and str(by) in data}
    willing |= membership.guests_among(league, merged)
    willing |= {merged[one] for one in willing & merged.keys()}
    able = Player.objects.filter(
        id__in=willing & players, is_active=True, grants__scope=league_scope(league)
    )
    return set(able.values_list("id", flat=True))


def tournaments_of(league: UUID, players: Collection[UUID]) -> list[UUID]:
    """In order of id, which is the order to lock them in."""
    entered = Listing.objects.filter(league=league, entries__player__in=players, deleted=False)
    return sorted(set(entered.values_list("id", flat=True)))


def entered_by(caller: Caller) -> QuerySet[Listing]:
    """Under any record of theirs, as far as the caller's token reaches."""
    entries = Q(player=caller.id)
    for league in map(id_in, merges.kept_everywhere(caller.id)):
        entries |= Q(tournament__league=league, player__in=merges.records_of(league, caller.id))
    mine = Listing.objects.filter(
        id__in=Entry.objects.filter(entries).values("tournament"),
        league__in=privacy.readable_leagues(caller),
        deleted=False,
    )
    if not caller.confined_to:
        return mine
    is_league = caller.confined_to.startswith("league:")
    return mine.filter(league=id_in(caller.confined_to)) if is_league else mine.none()


def open_sign_up(tournament: UUID) -> None:
    """With a new code. Any earlier one stops working."""
    with transaction():
        entry.require_room(locked(tournament), 0)
        code = random_code(_CODE_LENGTH)
        Listing.objects.filter(id=tournament).update(code=code)


def close_sign_up(tournament: UUID) -> None:
    Listing.objects.filter(id=tournament).update(code=None)


def _settled(
    state: Tournament, chosen: Mapping[int, UUID | None], known: Mapping[UUID, str]
) -> dict[int, UUID | None]:
    settled = {at: member and record_in(state, member) for at, member in chosen.items()}
    for member, times in Counter(one for one in settled.values() if one).items():
        if member not in known:
            raise Invalid("chosen", _("One of the players chosen is not a member of this league."))
        if times > 1:
            raise Invalid(
                "chosen",
                _("“%(name)s” is chosen for more than one name.") % {"name": known[member]},
            )
    return settled


def _identified(
    state: Tournament, names: Sequence[str], known: Mapping[UUID, str]
) -> list[Admission]:
    found = list(identify(names, known, state.entrants))
    named = {one.member for one in found}
    others = {player: name for player, name in known.items() if player not in named}
    namesakes = defaultdict(list)
    for player in reversed(state.entrants):
        if player in known:
            namesakes[name_key(known[player])].append(player)

    def admission(name: str, one: Identity, similar: tuple[UUID, ...]) -> Admission:
        if one.member:
            return Admission(one.member, False, one.doubt)
        entered = namesakes[name_key(name)]
        return Admission(None, True, one.doubt, similar, entered.pop() if entered else None)

    return list(map(admission, names, found, resembling(names, others)))


def _merged_people(
    state: Tournament, names: Sequence[str], known: Mapping[UUID, str]
) -> dict[int, UUID | None]:
    """By index. The staff have said that these spellings are one person, entered already or not."""
    merged = list(merges.survivors(state.league))
    own, records = names_of(merged), records_in(state, merged)
    bearers = defaultdict(set)
    for player, name in known.items():
        bearers[name_key(name)].add(player)
    for player, kept in zip(merged, records, strict=True):
        if kept in known and name_key(own[player]) not in bearers:
            bearers[name_key(own[player])].add(kept)
    found: dict[int, UUID | None] = {}
    for at, name in enumerate(names):
        people = bearers.pop(name_key(name), set())  # the same spelling again is someone else
        if len(people) == 1 and not people.isdisjoint(records):
            found[at] = people.pop()
    return found


def _revoke_links(scope: str, players: Sequence[UUID]) -> None:
    """With the team's tokens that they led to."""
    teams = Team.objects.filter(league=id_in(scope), people__player__in=players)
    scopes = [scope, *map(phones.scope_of, teams.values_list("player", flat=True))]
    for credentials in (Link.objects, Token.objects):
        credentials.filter(scope__in=scopes, player_id__in=players).delete()


def _issue_links(scope: str, players: Sequence[UUID], secret: SecretFor) -> None:
    """As `tokens.issue_link` does, for a whole roster in one statement."""
    Link.objects.bulk_create(
        Link(player_id=player, scope=scope, digest=tokens.digest(secret(player)), single_use=False)
        for player in players
    )
