"""Entering players, and the private links of those who have no account."""

import secrets
from collections.abc import Callable, Sequence
from uuid import UUID, uuid4

from accounts import tokens
from accounts.models import Link, Player, Role, Token
from accounts.players import names_of
from eventlog.errors import Forbidden, NotFound
from eventlog.events import Value
from eventlog.transactions import transaction
from tournaments import leagues
from tournaments.aggregate import locked, record
from tournaments.models import Entry, LeagueGuest, Listing
from tournaments.rules import entry
from tournaments.rules.events import LinksIssued
from tournaments.rules.namesakes import Doubt, Identity, identify
from tournaments.rules.state import Tournament

SecretFor = Callable[[UUID], str]

# No 0, O, 1, I or L, which people misread. Longer than a game's code, since it lasts for weeks.
_CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_CODE_LENGTH = 8


class Admission(Value, frozen=True):
    """What became of one name."""

    player: UUID | None  # None only in a preview, for someone new
    new: bool
    doubt: Doubt | None = None


def preview(state: Tournament, names: Sequence[str], *, all_new: bool = False) -> list[Admission]:
    entry.require_room(state, len(names))
    members = Player.objects.filter(
        is_active=True, grants__scope=state.scope, grants__role=Role.MEMBER
    )
    known = dict(members.values_list("id", "name")) | names_of(state.entrants)
    found = (
        [Identity(None, None)] * len(names) if all_new else identify(names, known, state.entrants)
    )
    return [Admission(one.member, one.member is None, one.doubt) for one in found]


def enter_names(
    tournament: UUID, by: UUID, names: Sequence[str], secret: SecretFor, *, all_new: bool = False
) -> list[Admission]:
    """Does what `preview` shows. Each new player gets a private link."""
    with transaction():
        state = locked(tournament)
        planned = preview(state, names, all_new=all_new)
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
        _replace_links(state.scope, [guest.id for guest in guests], secret)
        enter(tournament, by, ids)
    return [Admission(id, a.new, a.doubt) for id, a in zip(ids, planned, strict=True)]


def enter(tournament: UUID, by: UUID, players: Sequence[UUID]) -> None:
    with transaction():
        state = record(tournament, by, lambda state: entry.enter(state, players))
        leagues.add_members(state.scope, players)
        Entry.objects.bulk_create(
            (Entry(tournament_id=tournament, player_id=p) for p in players), ignore_conflicts=True
        )


def remove(tournament: UUID, by: UUID, player: UUID) -> None:
    with transaction():
        record(tournament, by, lambda state: entry.remove(state, player))
        Entry.objects.filter(tournament=tournament, player=player).delete()


def reissue_links(tournament: UUID, by: UUID, players: Sequence[UUID], secret: SecretFor) -> None:
    """A link lets its holder act as the player, so a league issues them only for its own guests."""
    with transaction():
        state = locked(tournament)
        for player in players:
            state.entrant(player)
        if others := set(players) - leagues.guests_among(state.league, players):
            raise Forbidden(
                "not_league_guest",
                "A link is only for a player whom this league created. Others sign in themselves.",
                players=sorted(others),
            )
        _replace_links(state.scope, players, secret)
        record(tournament, by, lambda _: [LinksIssued(tuple(players))])


def open_sign_up(tournament: UUID) -> None:
    """With a new code. Any earlier one stops working."""
    with transaction():
        entry.require_room(locked(tournament), 0)
        code = "".join(secrets.choice(_CODE_ALPHABET) for _ in range(_CODE_LENGTH))
        Listing.objects.filter(id=tournament).update(code=code)


def close_sign_up(tournament: UUID) -> None:
    Listing.objects.filter(id=tournament).update(code=None)


def listing_with_code(code: str) -> Listing:
    typed = "".join(filter(str.isalnum, code)).upper()
    if listing := Listing.objects.select_related("league").filter(code=typed).first():
        return listing
    raise NotFound("sign-up code")


def _replace_links(scope: str, players: Sequence[UUID], secret: SecretFor) -> None:
    """As `tokens.issue_link` does, for a whole roster in three statements."""
    for credentials in (Link.objects, Token.objects):
        credentials.filter(scope=scope, player_id__in=players).delete()
    Link.objects.bulk_create(
        Link(player_id=player, scope=scope, digest=tokens.digest(secret(player)), single_use=False)
        for player in players
    )
