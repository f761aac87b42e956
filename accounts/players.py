"""Guests and accounts, and the one way in and the one way out for their names."""

import unicodedata
from collections.abc import Collection, Iterable
from uuid import UUID

from django.contrib.auth import password_validation
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.db.transaction import atomic
from django.dispatch import Signal
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import scopes
from accounts.models import EVERYWHERE, AllowedName, Player
from eventlog import prepared, sql
from eventlog.errors import Invalid, Refusal
from eventlog.events import Value
from matching import caseless, is_rude_name
from matching.folding import BLANKS

MAX_NAME_LENGTH = 40
ERASED_NAME = "Erased player"
# These reorder the text around them, so one name could garble a whole score sheet.
_DIRECTION_OVERRIDES = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_NAMES_IN_SCOPE = (
    "SELECT asked.id, kept.id, kept.name, shown.name, shown.hidden FROM accounts_player asked "
    "LEFT JOIN accounts_persona own ON own.player_id = asked.id AND own.scope = %s "
    "JOIN accounts_player kept ON kept.id = COALESCE(own.same_as_id, asked.id) "
    "LEFT JOIN accounts_persona shown ON shown.player_id = kept.id AND shown.scope = %s "
    "WHERE asked.id IN"
)
_OWN_NAMES = "SELECT id, id, name, NULL, NULL FROM accounts_player WHERE id IN"

# Sent with `player` and `name`, inside the transaction: a receiver may still refuse the name.
renamed = Signal()


class Named(Value, frozen=True):
    """A player, as anyone may see them."""

    id: UUID
    name: str


def clean_name(name: str, field: str = "name") -> str:
    name = " ".join(unicodedata.normalize("NFC", name).translate(_DIRECTION_OVERRIDES).split())
    categories = {unicodedata.category(character) for character in BLANKS.sub("", name)}
    if "Cc" in categories:
        raise Invalid(field, _("A name may not hold control characters."))
    if categories <= {"Cf", "Zs", "Mn", "Me"}:
        raise Invalid(field, _("Enter a name."))
    if len(name) > MAX_NAME_LENGTH:
        raise Invalid(
            field,
            ngettext(
                "A name is at most %(most)s character.",
                "A name is at most %(most)s characters.",
                MAX_NAME_LENGTH,
            )
            % {"most": MAX_NAME_LENGTH},
        )
    return name


def refused_names(
    names: Iterable[str], scope: str, language: str = "", family_filter: bool = False
) -> set[str]:
    """Those that the family filter stops there, unless the staff have allowed them.

    A game gives its own language and setting. Otherwise they are the scope's.
    """
    if not (family_filter or scope):
        return set()
    languages = [language] if language else scopes.filtered_languages(scope)
    rude = {name for name in names for each in languages if is_rude_name(name, each)}
    if not rude or not (family_filter or scopes.has_family_filter(scope)):
        return set()
    allowed = set(AllowedName.objects.filter(scope=scope).values_list("key", flat=True))
    return {name for name in rude if caseless(name) not in allowed}


def require_polite(
    names: Collection[str], scope: str, language: str = "", family_filter: bool = False
) -> None:
    if refused := refused_names(names, scope, language, family_filter):
        refusal = Invalid(
            "name",
            _(
                "The family filter does not allow that name. "
                "Choose another, or ask the organizer to allow it."
            )
            if scope
            else _("The family filter does not allow that name. Choose another."),
        )
        refusal.extra["refused_names"] = sorted(refused)
        raise refusal


def names_new_to(scope: str, players: Iterable[UUID]) -> list[str]:
    """Those that the filter may refuse at the door. For a member's, it shows a stand-in."""
    newcomers = Player.objects.filter(id__in=list(players))
    if scope:
        newcomers = newcomers.exclude(grants__scope=scope)
    known = _known_as(newcomers.values_list("id", flat=True), scope)
    return [name for _, name, hidden in known.values() if not hidden]


def create_guest(name: str) -> Player:
    guest = Player(name=clean_name(name))
    guest.set_unusable_password()
    guest.save(force_insert=True)
    return guest


def choose_password(player: Player, username: str, password: str) -> None:
    """Set, but do not save, the way to sign in. Hashing is slow: keep it out of transactions."""
    username = Player.normalize_username(username)
    player.username, player.from_terminal = (
        username,
        player.from_terminal and username == player.username,
    )
    if not player.username or not player.username.isprintable() or len(player.username) > 150:
        raise Invalid("username", _("A username is 1 to 150 printable characters."))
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
        raise Refusal("username_taken", _("Someone else has that username.")) from None


def account_named(name: str) -> Player:
    """The account with that username, made without a password if there is none."""
    name = clean_name(name)
    username = Player.normalize_username(name)
    return Player.objects.get_or_create(
        username=username, defaults={"name": name, "password": "!", "from_terminal": True}
    )[0]


def rename(player: UUID, name: str) -> None:
    """A player's own choice of name. Call it in the transaction of whatever it comes with."""
    name = clean_name(name)
    if Player.objects.filter(id=player).exclude(name=name).update(name=name):
        renamed.send(Player, player=player, name=name)


def names_of(
    players: Iterable[UUID],
    scope: str = EVERYWHERE,
    language: str = "",
    family_filter: bool = False,
    *,
    unhidden: bool = False,
) -> dict[UUID, str]:
    """As that scope shows them: renamed, merged, or with a stand-in if hidden or rude.

    `unhidden` is for its staff, and the rest is as for `refused_names`.
    """
    known = _known_as(players, scope)
    names = {player: name for player, (_, name, _) in known.items()}
    if unhidden or not names:
        return names
    refused = refused_names(names.values(), scope, language, family_filter)
    return {
        player: stand_in(kept) if hidden or name in refused else name
        for player, (kept, name, hidden) in known.items()
    }


def stand_in(player: UUID) -> str:
    """For a hidden name. Two of them at one table can still be told apart.

    Like any name, it is not translated: everyone in the room must know the player by the same.
    """
    return f"Player {player.int % 9000 + 1000}"


def _known_as(players: Iterable[UUID], scope: str) -> dict[UUID, tuple[UUID, str, bool]]:
    """The record that each was merged into or is, its name there, and whether that is hidden."""
    ids = list(set(players))
    if not ids:
        return {}
    query, scoped = (_NAMES_IN_SCOPE, [scope, scope]) if scope else (_OWN_NAMES, [])
    rows = prepared.fetch(f"{query} {sql.placeholders(ids)}", *scoped, *ids)
    return {
        sql.as_uuid(player): (sql.as_uuid(kept), given or own, bool(hidden))
        for player, kept, own, given, hidden in rows
    }
