"""uvicorn's quick HTTP/1.1, with the limits on headers that it has no settings for."""

import asyncio

import httptools
from django.http import HttpResponse
from django.utils.translation import get_language, gettext, gettext_noop
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from common.http import languages, problems

HEAD_BYTES = 32 * 1024
HEAD_SECONDS = 15.0
_MOST_PIPELINED = 16


class BoundedHttp(HttpToolsProtocol):
    _unparsed = 0  # bytes since the last whole head or piece of a body
    _in_head = False
    _watchdog: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_watching()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        self._unparsed += len(data)
        while not self.transport.is_closing():
            try:
                self.parser.feed_data(data)
                break
            except httptools.HttpParserUpgrade as upgrade:
                data = self._decline_upgrade() + data[upgrade.args[0] :]
            except httptools.HttpParserError:
                self._refuse(400, "malformed", gettext_noop("The request cannot be read."))
        if self._unparsed > HEAD_BYTES:
            self._refuse_head()
        elif len(self.pipeline) > _MOST_PIPELINED:
            self.transport.close()
        elif self.cycle is None or self.cycle.response_complete:
            self._await_head()

    def on_message_begin(self) -> None:
        self._in_head = True
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._stop_watching()
        self._unparsed, self._in_head = 0, False
        if len(self.url) + sum(len(name) + len(value) for name, value in self.headers) > HEAD_BYTES:
            self._refuse_head()
        if self._is_served():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        if self._is_served():
            super().on_body(body)

    def on_message_complete(self) -> None:
        if self._is_served():
            super().on_message_complete()

    def _is_served(self) -> bool:
        return not (self.parser.should_upgrade() or self.transport.is_closing())

    def _decline_upgrade(self) -> bytes:
        """The parser drops the body of such a request, so a new one reads it without the offer."""
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        if method == b"CONNECT":
            self._refuse(405, "method_not_allowed", gettext_noop("This is not a proxy."))
        lines = [b"%b %b HTTP/%b" % (method, self.url, version)]
        lines += [b"%b: %b" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        return b"\r\n".join([*lines, b"", b""])

    def _await_head(self) -> None:
        self._watchdog = self._watchdog or self.loop.call_later(HEAD_SECONDS, self._give_up)

    def _stop_watching(self) -> None:
        if self._watchdog:
            self._watchdog.cancel()
        self._watchdog = None

    def _give_up(self) -> None:
        if self._in_head:
            with languages.asked_for(self.headers):
                self._close_with(problems.from_refusal(problems.TimedOut()))
        self.transport.close()

    def _refuse_head(self) -> None:
        detail = gettext_noop("A request's address and headers are at most 32 KiB.")
        self._refuse(431, "too_large", detail)

    def _refuse(self, status: int, code: str, detail: str) -> None:
        with languages.asked_for(self.headers or ()):
            self._close_with(problems.problem(status, code, gettext(detail)))

    def _close_with(self, reply: HttpResponse) -> None:
        if not self.transport.is_closing():
            languages.label(reply, get_language())
            reply["Content-Length"], reply["Connection"] = len(reply.content), "close"
            line = f"HTTP/1.1 {reply.status_code} {reply.reason_phrase}\r\n"
            self.transport.write(line.encode() + reply.serialize())
            self.transport.close()
