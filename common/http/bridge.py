"""One request's visit to Django, which runs as WSGI. Call it on a thread."""

from collections.abc import Iterable
from contextlib import closing
from io import BytesIO
from typing import Any

from a2wsgi.wsgi import build_environ

from common.http.bodies import Message

Answer = tuple[Message, bytes]


class Visit:
    """All in one go. a2wsgi's own bridge makes four more trips to the event loop."""

    def __init__(self, django: Any, scope: Any, body: bytes) -> None:
        others = [header for header in scope["headers"] if header[0] != b"content-length"]
        scope["headers"] = [*others, (b"content-length", b"%d" % len(body))]
        environ = build_environ(scope, BytesIO(body))  # type: ignore[arg-type]
        self._chunks = django(environ, self._start_response)

    @property
    def failed(self) -> bool:
        return self._start["status"] >= 500

    @property
    def is_deferred(self) -> bool:
        """Its body has yet to be made. See `replies.Deferred`."""
        return getattr(self._chunks, "streaming", False)

    def answer(self) -> Answer:
        with closing(self._chunks):
            return self._start, b"".join(self._chunks)

    def _start_response(self, status: str, headers: list[tuple[str, str]]) -> None:
        self._start = start_of(int(status[:3]), headers)


def start_of(status: int, headers: Iterable[tuple[str, str]]) -> Message:
    encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
    return {"type": "http.response.start", "status": status, "headers": encoded}
