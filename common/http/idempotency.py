"""Making a retried write harmless."""

import hashlib
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, TypeVar
from uuid import UUID

import msgspec
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.translation import ngettext

from common.http.callers import Caller
from common.http.models import Receipt
from common.http.problems import KeyReused
from eventlog import clock, prepared
from eventlog.errors import Invalid
from eventlog.transactions import batch, transaction

T = TypeVar("T")

HEADER = "Idempotency-Key"
MAX_KEY_LENGTH = 255
_KEPT_FOR = timedelta(days=1)


class Once:
    """Runs a request's write in one transaction with its receipt, and skips it on a retry.

    The view then builds its reply from what is stored, the same way both times.
    """

    def __init__(self, request: HttpRequest, caller: Caller) -> None:
        self._request = request
        self._caller = caller
        self._key = request.META.get("HTTP_IDEMPOTENCY_KEY", "")
        if len(self._key) > MAX_KEY_LENGTH:
            raise Invalid(
                HEADER,
                ngettext(
                    "An %(header)s has at most %(most)s character.",
                    "An %(header)s has at most %(most)s characters.",
                    MAX_KEY_LENGTH,
                )
                % {"header": HEADER, "most": MAX_KEY_LENGTH},
            )
        self._seed = secrets.token_hex()  # until a receipt gives one that a retry can find again

    def do(self, write: Callable[[], object]) -> None:
        with transaction():
            if not self._key or self._claim() is None:
                write()

    def make(self, kind: type[T], write: Callable[[], T]) -> T:
        """Also remembers what the write returns: ids or counts, never people's text."""
        with transaction():
            if self._key and (made := self._claim()) is not None:
                return msgspec.json.decode(made, type=kind)
            return self._remember(write())

    def make_in_bulk(self, kind: type[T], write: Callable[[], T]) -> T:
        """For a write that commits in batches of its own, and is itself safe to repeat."""
        if self._key and (made := self._earlier()) is not None:
            return msgspec.json.decode(made, type=kind)
        result = write()
        return self.make(kind, lambda: result)

    def is_retry(self) -> bool:
        return bool(self._key) and self._earlier() is not None

    def secret(self, row: UUID | str) -> str:
        """An unguessable secret for a new row, which a retry gets again though it is not stored.

        Ask for it in the write or after it, never before.
        """
        digest = salted_hmac("secret", f"{row} {self._seed}", algorithm="sha256").digest()
        return urlsafe_b64encode(digest).decode().rstrip("=")

    def _claim(self) -> str | None:
        """What an earlier request made, if any. A concurrent twin waits here for the first."""
        now = clock.now()
        claimed = prepared.execute(
            "INSERT INTO http_receipt (key, caller, request, made, created) "
            "VALUES (%s, %s, %s, 'null', %s) ON CONFLICT (key) DO UPDATE "
            "SET request = excluded.request, made = excluded.made, created = excluded.created "
            "WHERE http_receipt.created < %s",
            *(self._hashed_key(), self._caller.id, self._fingerprint(), now, now - _KEPT_FOR),
        )
        if not claimed:
            return self._earlier()
        self._seed_from_receipt(now)
        return None

    def _earlier(self) -> str | None:
        unexpired = Receipt.objects.filter(created__gte=clock.now() - _KEPT_FOR)
        receipt = unexpired.filter(key=self._hashed_key()).first()
        if receipt is None:
            return None
        if receipt.request != self._fingerprint():
            raise KeyReused()
        self._seed_from_receipt(receipt.created)
        return receipt.made

    def _seed_from_receipt(self, created: datetime) -> None:
        """Not from the key alone: used again next week, it would bring back a revoked secret."""
        self._seed = f"{self._hashed_key()} {created.timestamp()}"

    def _remember(self, made: T) -> T:
        if self._key:
            encoded = msgspec.json.encode(made).decode()
            Receipt.objects.filter(key=self._hashed_key()).update(made=encoded)
        return made

    def _hashed_key(self) -> str:
        owned = f"{self._caller.id} {self._caller.confined_to} {self._key}"
        if self._caller.person:  # a team's phones choose their keys apart
            owned += f" {self._caller.person}"
        return hashlib.sha256(owned.encode()).hexdigest()

    def _fingerprint(self) -> str:
        """Keyed, because a body may be as guessable as a password or a one-word answer."""
        request = self._request
        parts: list[Any] = [request.method, request.get_full_path()]
        if request.content_type == "multipart/form-data":
            # A client picks a new boundary for each attempt.
            parts += [sorted(request.POST.lists())]
            for upload in request.FILES.values():
                parts += [b"".join(upload.chunks())]  # type: ignore[union-attr]
                upload.seek(0)  # type: ignore[union-attr]
        else:
            parts += [request.body]
        return salted_hmac("receipt", repr(parts), algorithm="sha256").hexdigest()


def forget_expired() -> float | None:
    expired = Receipt.objects.filter(created__lt=clock.now() - _KEPT_FOR).values("key")[:2000]
    with batch():
        deleted, _ = Receipt.objects.filter(key__in=expired).delete()
    return 0 if deleted else None
