"""Guests and accounts."""

import unicodedata
from collections.abc import Iterable
from uuid import UUID

from django.contrib.auth import password_validation
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.db.transaction import atomic
from django.dispatch import Signal

from accounts import scopes
from accounts.models import EVERYWHERE, Player
from eventlog import prepared, sql
from eventlog.errors import Invalid, Refusal
from eventlog.events import Value
from matching import is_rude_name

MAX_NAME_LENGTH = 40
# These reorder the text around them, so one name could garble a whole score sheet.
_DIRECTION_OVERRIDES = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_NAMES_IN_SCOPE = (
    "SELECT asked.id, kept.id, kept.name, shown.name, shown.hidden FROM accounts_player asked "
    "LEFT JOIN accounts_persona own ON own.player_id = asked.id AND own.scope = %s "
    "JOIN accounts_player kept ON kept.id = COALESCE(own.same_as_id, asked.id) "
    "LEFT JOIN accounts_persona shown ON shown.player_id = kept.id AND shown.scope = %s "
    "WHERE asked.id IN"
)

# Sent with `player` and `name`, inside the transaction: a receiver may still refuse the name.
renamed = Signal()


class Named(Value, frozen=True):
    """A player, as anyone may see them."""

    id: UUID
    name: str


def clean_name(name: str, field: str = "name") -> str:
    name = " ".join(unicodedata.normalize("NFC", name).translate(_DIRECTION_OVERRIDES).split())
    categories = {unicodedata.category(character) for character in name}
    if "Cc" in categories:
        raise Invalid(field, "A name may not hold control characters.")
    if categories <= {"Cf", "Zs"}:
        raise Invalid(field, "Enter a name.")
    if len(name) > MAX_NAME_LENGTH:
        raise Invalid(field, f"A name is at most {MAX_NAME_LENGTH} characters.")
    return name


def require_polite(name: str, language: str = "en") -> None:
    if is_rude_name(name, language):
        raise Invalid("name", "The family filter does not allow that name. Choose another.")


def check_name(name: str, scope: str) -> None:
    """Refuses a rude name where the family filter is on."""
    for language in scopes.filtered_languages(scope):
        require_polite(name, language)


def create_guest(name: str) -> Player:
    guest = Player(name=clean_name(name))
    guest.set_unusable_password()
    guest.save(force_insert=True)
    return guest


def choose_password(player: Player, username: str, password: str) -> None:
    """Set, but do not save, the way to sign in. Hashing is slow: keep it out of transactions."""
    player.username = Player.normalize_username(username)
    if not player.username or not player.username.isprintable() or len(player.username) > 150:
        raise Invalid("username", "A username is 1 to 150 printable characters.")
    try:
        password_validation.validate_password(password, player)
    except ValidationError as error:
        raise Invalid("password", " ".join(error.messages)) from None
    player.set_password(password)


def save_account(player: Player, only: Iterable[str] | None = None) -> None:
    try:
        with atomic():
            player.save(update_fields=only)
    except IntegrityError:
        raise Refusal("username_taken", "Someone else has that username.") from None


def account_named(name: str) -> Player:
    """The account with that username, made without a password if there is none."""
    name = clean_name(name)
    username = Player.normalize_username(name)
    return Player.objects.get_or_create(
        username=username, defaults={"name": name, "password": "!"}
    )[0]


def rename(player: UUID, name: str) -> None:
    """A player's own choice of name. Call it in the transaction of whatever it comes with."""
    name = clean_name(name)
    if Player.objects.filter(id=player).exclude(name=name).update(name=name):
        renamed.send(Player, player=player, name=name)


def names_of(
    players: Iterable[UUID], scope: str = EVERYWHERE, *, unhidden: bool = False
) -> dict[UUID, str]:
    """As that scope shows them: it may have renamed a player, hidden their name or merged them."""
    ids = list(set(players))
    if not ids:
        return {}
    if scope == EVERYWHERE:
        rows = prepared.fetch(
            f"SELECT id, name FROM accounts_player WHERE id IN {sql.placeholders(ids)}", *ids
        )
        return {sql.as_uuid(player): name for player, name in rows}
    rows = prepared.fetch(f"{_NAMES_IN_SCOPE} {sql.placeholders(ids)}", scope, scope, *ids)
    return {
        sql.as_uuid(player): stand_in(sql.as_uuid(kept))
        if hidden and not unhidden
        else given or own
        for player, kept, own, given, hidden in rows
    }


def stand_in(player: UUID) -> str:
    """For a hidden name. Two of them at one table can still be told apart."""
    return f"Player {player.int % 9000 + 1000}"
