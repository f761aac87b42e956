"""Telling who is calling: by token in the API, and by password when signing in."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts import tokens
from accounts.models import Player
from common.http.callers import Caller
from common.http.problems import Throttled, Unauthorized
from common.http.throttles import Throttle, address_of

_wrong_for_account = Throttle(10, seconds=300)
_wrong_from_address = Throttle(100, seconds=300)


def bearer_token(request: Request | HttpRequest) -> str | None:
    scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None


class BearerToken(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Caller, None] | None:
        secret = bearer_token(request)
        if secret is None:
            return None
        if caller := tokens.caller_with(secret):
            return caller, None
        raise Unauthorized("bad_token", _("This token is unknown or has been revoked."))


def check_password(request: HttpRequest, username: str, password: str) -> Player | None:
    address = address_of(request)
    # Counted per address, or a stranger could lock an organizer out in the middle of an event.
    account = address, Player.normalize_username(username)
    _wrong_from_address.check(address)
    _wrong_for_account.check(account)
    player = ModelBackend().authenticate(request, username, password)
    if player is None:
        _wrong_from_address.count(address)
        _wrong_for_account.count(account)
    return player


class ThrottledPasswords(ModelBackend):
    """Holds the admin's sign-in page to the same limits as the API."""

    def authenticate(
        self, request: Any, username: str | None = None, password: str | None = None, **kwargs: Any
    ) -> Player | None:
        try:
            return check_password(request or HttpRequest(), username or "", password or "")
        except Throttled:
            raise PermissionDenied from None
