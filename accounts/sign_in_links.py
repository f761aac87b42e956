"""The way back in for someone who has lost their phone or their password."""

from datetime import timedelta
from uuid import UUID

from django.dispatch import Signal

from accounts import tokens
from accounts.models import EVERYWHERE, Link, Token
from eventlog import clock

PATH = "/sign-in#"  # a page that waits for a tap, so that no mail scanner uses the link up
BY_MAIL = timedelta(minutes=30)
BY_HAND = timedelta(days=1)
_TO_CHOOSE_A_PASSWORD = timedelta(hours=1)

password_changed = Signal()  # with `player`


def issue(
    player: UUID,
    secret: str,
    lasts: timedelta,
    scope: str = EVERYWHERE,
    *,
    resets_password: bool = True,
) -> None:
    """Earlier ones stay, or a stranger who asks for more could spoil the one being opened."""
    now = clock.now()
    Link.objects.filter(player_id=player, expires__lte=now).delete()
    Link.objects.create(
        player_id=player,
        scope=scope,
        digest=tokens.digest(secret),
        single_use=True,
        expires=now + lasts,
        resets_password=resets_password and scope == EVERYWHERE,
    )


def revoke(*players: UUID) -> None:
    Link.objects.filter(player__in=players, expires__isnull=False).delete()


def may_reset_password(token: UUID) -> bool:
    since = clock.now() - _TO_CHOOSE_A_PASSWORD
    return Token.objects.filter(id=token, resets_password=True, created__gt=since).exists()


def after_new_password(player: UUID) -> None:
    revoke(player)
    Token.objects.filter(player_id=player).update(resets_password=False)
    password_changed.send(None, player=player)
