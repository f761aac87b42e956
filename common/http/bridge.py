"""One request's visit to Django, which runs as WSGI. Call it on a thread."""

from collections.abc import Iterable
from contextlib import closing
from io import BytesIO
from typing import Any

from a2wsgi.wsgi import build_environ

from common.http import replies, streams
from common.http.bodies import Message

Answer = tuple[Message, bytes]


class Visit:
    """All in one go. a2wsgi's own bridge makes four more trips to the event loop."""

    def __init__(self, django: Any, scope: Any, body: bytes) -> None:
        self._scope = scope
        self._chunks = django(environ_of(scope, body), self._start_response)

    @property
    def failed(self) -> bool:
        return self._start["status"] >= 500

    @property
    def is_slow(self) -> bool:
        return isinstance(self._chunks, replies.Slow)

    @property
    def is_unmade(self) -> bool:
        """Its body has yet to be built."""
        return getattr(self._chunks, "streaming", False)

    def answer(self) -> Answer:
        with closing(self._chunks):
            content = b"".join(self._chunks)
        if content and not (self._is_measured or streams.LISTENER in self._scope):
            self._start["headers"].append((b"Content-Length", b"%d" % len(content)))
        return self._start, content

    def _start_response(self, status: str, headers: list[tuple[str, str]]) -> None:
        self._start = start_of(int(status[:3]), headers)
        self._is_measured = "Content-Length" in dict(headers)


def environ_of(scope: Any, body: bytes) -> Any:
    environ = build_environ(scope, BytesIO(body))  # type: ignore[arg-type]
    environ["CONTENT_LENGTH"] = str(len(body))
    return environ


def start_of(status: int, headers: Iterable[tuple[str, str]]) -> Message:
    encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
    return {"type": "http.response.start", "status": status, "headers": encoded}
