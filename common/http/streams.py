"""Server-sent events. A view admits the listener; the ASGI layer then keeps the response open."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple
from uuid import UUID

from django.http import HttpRequest, StreamingHttpResponse
from django.utils.translation import gettext as _
from msgspec import Meta

from common.http.encoding import encode
from common.http.limits import MAX_INTEGER
from common.http.paging import Position
from common.http.parsing import Query
from eventlog import restores
from eventlog.errors import Invalid
from eventlog.hub import Frame, Listener, Reader
from eventlog.models import Stream

MEDIA_TYPE = "text/event-stream"
LISTENER = "wordnight.listener"
_OPENING = b"retry: 1000\n\n"
_COMMENT = b": heartbeat\n\n"
# Named, so that `onmessage` does not get them. EventSource shows no comment to a script.
_HEARTBEAT = b"event: heartbeat\ndata: {}\n\n"
_REFRESH = b"event: refresh\ndata: {}\n\n"


class Resume(Query):
    after: Annotated[Position, Meta(description="Where to start without Last-Event-ID.")] = 0
    ticket: Annotated[str, Meta(description="Stands in for the bearer header.")] = ""
    heartbeat: Annotated[
        Annotated[int, Meta(ge=1, le=60)] | None,
        Meta(
            description="Asks for an `event: heartbeat` after this many quiet seconds, and an "
            "`event: refresh` when a name or an answer has been changed, hidden or erased."
        ),
    ] = None


class Messages(NamedTuple):
    """Annotates the response of a stream's handler, for the schema."""

    data: Any  # the type of each message's
    example: str


def event_stream(
    request: HttpRequest, query: Resume, stream: UUID, viewer: Any, read: Reader
) -> StreamingHttpResponse:
    after = _last_seen(request, query)
    rewinds = restores.rewinds(stream, after)
    notices = b"".join(b"event: restored\ndata: %b\n\n" % encode(each) for each in rewinds)
    if rewinds and Stream.objects.filter(id=stream, version__lt=after).exists():
        after = rewinds[0].version  # or it would hear nothing until play had caught up
    return respond(request, Listener(stream, viewer, after, read, query.heartbeat), first=notices)


def respond(
    request: HttpRequest, listener: Listener, compressed: bool = False, first: bytes = b""
) -> StreamingHttpResponse:
    chunks, headers = [_OPENING + first], {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    if request.method == "GET" and (scope := request.META.get("asgi.scope")):
        scope[LISTENER], listener.compressed = listener, compressed
        headers |= {"Content-Encoding": "gzip"} if compressed else {}
    elif frames := listener.read(listener.stream, [listener])[0]:
        # Under plain WSGI the response has to end, and the client's reconnecting becomes polling.
        chunks.append(with_signals(listener, frames))
    return StreamingHttpResponse(chunks, content_type=MEDIA_TYPE, headers=headers)


def as_messages(frames: Sequence[Frame]) -> bytes:
    """No `event:` line, so that EventSource's `onmessage` also gets types added later."""
    return b"".join(b"id: %d\ndata: %b\n\n" % frame for frame in frames)


def with_signals(listener: Listener, frames: Sequence[Frame]) -> bytes:
    if frames and listener.topic:
        return b"event: %b\ndata: %b\n\n" % (listener.topic.encode(), frames[0].data)
    messages = as_messages(frames)
    if listener.outdated and not listener.topic:
        listener.outdated = False
        messages += _REFRESH
    return messages or (_HEARTBEAT if listener.heartbeat else _COMMENT)


def _last_seen(request: HttpRequest, query: Resume) -> int:
    header = request.headers.get("Last-Event-ID", "")
    if not header:
        return query.after
    if not (header.isascii() and header.isdecimal() and len(header) < len(str(MAX_INTEGER))):
        raise Invalid("Last-Event-ID", _("Last-Event-ID must be the id of an event."))
    return int(header)
