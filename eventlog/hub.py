"""Live delivery within one process.

All who listen to a stream share one read of the log per notification. A listener holds no thread
and no database connection, and buffers one page at most: if it stalls, it catches up from the log.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import islice, zip_longest
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from django.db import InterfaceError, OperationalError, connection

from eventlog import backlog, sql

log = logging.getLogger(__name__)
T = TypeVar("T")

PAGE = 200
_POLL_SECONDS = 1.0
_STREAMS_PER_READ = 10
_CROWD = 100
_SLICE = 200
_REST_FOR_EACH_SECONDS = 0.0002


class Frame(NamedTuple):
    version: int
    data: bytes


@dataclass(eq=False, slots=True)
class Listener:
    stream: UUID
    viewer: Any
    after: int
    read: "Reader"
    heartbeat: int | None = None  # seconds, if it asked for signals between events
    topic: str = ""  # if it is sent changes to a view, and not events
    shown: Any = None  # that view, as it was last sent
    edition: int = -1  # of the state that it was built from
    turning_point: Any = None  # the last that it has been told of
    companion: "Listener | None" = None  # another, that its connection is to carry as well
    compressed: bool = False
    outdated: bool = False  # what it shows has changed without an event
    inbox: list[Frame] = field(default_factory=list)
    roused: asyncio.Event = field(default_factory=asyncio.Event)
    behind: bool = False
    leaving: bool = False  # a reader sets this when it gives a listener its last frames
    closed: bool = False

    def close(self) -> None:
        self.closed = True
        self.roused.set()


# Gives each listener up to PAGE frames past its `after`, or None if it may no longer listen.
Reader = Callable[[UUID, Sequence[Listener]], Sequence[list[Frame] | None]]


@dataclass(slots=True)
class _Channel:
    listeners: set[Listener] = field(default_factory=set)
    resting: bool = False
    missed: bool = False  # a notification, while it rested


class Hub:
    def __init__(self) -> None:
        self._channels: dict[UUID, _Channel] = {}
        self._readers = ThreadPoolExecutor(1, thread_name_prefix="hub")
        self._loop: asyncio.AbstractEventLoop | None = None
        self._poller: asyncio.Task[None] | None = None
        self._stale: dict[UUID, float] = {}  # since when
        self._pumping: asyncio.Task[None] | None = None
        self._oldest: float | None = None
        self._closing = False

    def longest_wait(self) -> float:
        return time.monotonic() - oldest if (oldest := self._oldest) else 0.0

    def listening(self) -> int:
        return sum(len(channel.listeners) for channel in list(self._channels.values()))

    def notify(self, stream: UUID) -> None:
        """Callable from any thread."""
        if self._loop and stream in self._channels:
            self._loop.call_soon_threadsafe(self._refresh, stream)

    def outdate(self, streams: Iterable[UUID], viewer: UUID | None = None) -> None:
        """For everyone, or for the viewer with that id. Callable from any thread."""
        for stream in streams:
            if self._loop and stream in self._channels:
                self._loop.call_soon_threadsafe(self._outdate, stream, viewer)

    async def deliver(
        self, listener: Listener, send: Callable[[list[Frame]], Awaitable[None]], heartbeat: float
    ) -> None:
        """Send frames until the listener is closed, and an empty list after each quiet spell."""
        self._join(listener)
        try:
            while not (listener.closed or self._closing):
                timer = asyncio.get_running_loop().call_later(heartbeat, listener.roused.set)
                await listener.roused.wait()
                timer.cancel()
                listener.roused.clear()
                if frames := listener.inbox:
                    await send(frames)
                    listener.after, listener.inbox = frames[-1].version, []
                    if listener.leaving:
                        return
                    if listener.behind or len(frames) == PAGE:
                        self._refresh(listener.stream)
                elif not listener.closed:
                    await send([])
        finally:
            self._leave(listener)

    def close(self) -> None:
        """End every stream. Clients resume elsewhere from the last event they had."""
        self._closing = True
        for channel in self._channels.values():
            for listener in channel.listeners:
                listener.close()

    def _join(self, listener: Listener) -> None:
        self._loop = asyncio.get_running_loop()
        self._channels.setdefault(listener.stream, _Channel()).listeners.add(listener)
        self._refresh(listener.stream)
        if self._poller is None or self._poller.done():
            self._poller = asyncio.create_task(self._poll())

    def _leave(self, listener: Listener) -> None:
        channel = self._channels[listener.stream]
        channel.listeners.remove(listener)
        if not channel.listeners:
            del self._channels[listener.stream]

    def _refresh(self, stream: UUID) -> None:
        channel = self._channels.get(stream)
        if channel and channel.resting:
            channel.missed = True
        elif channel:
            self._stale.setdefault(stream, time.monotonic())
            self._pumping = self._pumping or asyncio.create_task(self._pump())

    def _outdate(self, stream: UUID, viewer: UUID | None) -> None:
        for listener in self._channels.get(stream, _Channel()).listeners:
            if viewer and not (listener.viewer and listener.viewer.id == viewer):
                continue
            listener.outdated = bool(listener.heartbeat or listener.topic)
            if listener.outdated and not listener.topic:
                listener.roused.set()
        self._refresh(stream)

    async def _pump(self) -> None:
        try:
            while streams := list(islice(self._stale, _STREAMS_PER_READ)):
                self._oldest = self._stale[streams[0]]
                await self._serve([group for stream in streams for group in self._take(stream)])
        finally:
            self._pumping = self._oldest = None

    def _take(self, stream: UUID) -> Iterable[list[Listener]]:
        """Its listeners that have room for more, in groups that one read can serve."""
        del self._stale[stream]
        by_reader: dict[Reader, list[Listener]] = {}
        for listener in self._channels.get(stream, _Channel()).listeners:
            listener.behind = bool(listener.inbox)
            if not listener.behind:
                by_reader.setdefault(listener.read, []).append(listener)
        return by_reader.values()

    async def _serve(self, groups: list[list[Listener]]) -> None:
        began, sent_to = time.monotonic(), set[UUID]()
        for number, slices in enumerate(zip_longest(*map(_sliced, groups))):
            if number:
                await asyncio.sleep(0)  # so that phones read the last slice while this is built
            some = list(filter(None, slices))
            pages = await self._from_database(_read_for, some)
            for listeners, theirs in zip(some, pages or (), strict=False):
                _hand_out(listeners, theirs or ())
                if any(theirs or ()):
                    sent_to.add(listeners[0].stream)
        for crowd in (group for group in groups if len(group) >= _CROWD):
            stream, seconds = crowd[0].stream, len(crowd) * _REST_FOR_EACH_SECONDS
            # A quick read that had nothing to send, as at a sealing, must not hold up the reveal.
            briefly = min(seconds, time.monotonic() - began)
            self._rest(stream, seconds if stream in sent_to else briefly)

    def _rest(self, stream: UUID, seconds: float) -> None:
        """Events gather meanwhile, so that a crowd's stream cannot take all of the process."""

        def wake() -> None:
            channel.resting = False
            if channel.missed:
                self._refresh(stream)

        if (channel := self._channels.get(stream, _Channel())).resting:
            return
        channel.resting, channel.missed = True, self._stale.pop(stream, None) is not None
        asyncio.get_running_loop().call_later(seconds, wake)

    async def _poll(self) -> None:
        """Make up for lost notifications, as when Redis is down."""
        while self._channels:
            await asyncio.sleep(_POLL_SECONDS)
            versions = await self._from_database(sql.versions, list(self._channels))
            for stream, version in (versions or {}).items():
                channel = self._channels.get(stream)
                if channel and any(listener.after < version for listener in channel.listeners):
                    self._refresh(stream)

    async def _from_database(self, read: Callable[..., T], *args: Any) -> T | None:
        return await asyncio.get_running_loop().run_in_executor(self._readers, _try, read, *args)


def _sliced(group: list[Listener]) -> list[list[Listener]]:
    """Views are built for each listener. Events are the same for many, and best read once."""
    size = _SLICE if group[0].topic else len(group)
    return [group[start : start + size] for start in range(0, len(group), size)]


def _hand_out(listeners: list[Listener], pages: Sequence[list[Frame] | None]) -> None:
    for listener, page in zip(listeners, pages, strict=False):
        if page is None:
            listener.close()
        elif page:
            listener.inbox = page
            listener.roused.set()


def _read_for(groups: list[list[Listener]]) -> list[Sequence[list[Frame] | None] | None]:
    return [_try(group[0].read, group[0].stream, group) for group in groups]


def _try(read: Callable[..., T], *args: Any) -> T | None:
    """A failed read leaves the listeners where they were, for the next poll."""
    try:
        return read(*args)
    except (OperationalError, InterfaceError):
        connection.close()
    except Exception:
        log.exception("Could not read for live delivery")
    return None


hub = Hub()
backlog.watch(hub.longest_wait)
