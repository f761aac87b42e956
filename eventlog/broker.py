"""Redis only makes things prompter. Nothing waits for it, and nothing is lost with it."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

import redis
from django.conf import settings
from kombu.exceptions import OperationalError
from redis.backoff import NoBackoff
from redis.retry import Retry

log = logging.getLogger(__name__)
T = TypeVar("T")

_REST_SECONDS = 1.0
_courier = ThreadPoolExecutor(1, thread_name_prefix="courier")
_failed_at: float | None = None


def configured() -> bool:
    return bool(settings.REDIS_URL)


@cache
def client() -> redis.Redis:
    return redis.Redis.from_url(
        settings.REDIS_URL,
        socket_timeout=1,
        socket_connect_timeout=1,
        socket_keepalive=True,
        retry=Retry(NoBackoff(), 1),
    )


def attempt(errand: Callable[[], T]) -> T | None:
    """None if Redis is down. After a failure it is left alone for a second."""
    global _failed_at
    if _failed_at is not None and time.monotonic() - _failed_at < _REST_SECONDS:
        return None
    try:
        result = errand()
    except (redis.RedisError, OperationalError, OSError) as error:
        if _failed_at is None:
            log.warning("Redis is unreachable (%s); play goes on without it", type(error).__name__)
        _failed_at = time.monotonic()
        return None
    _failed_at = None
    return result


def send_later(errand: Callable[[], object]) -> None:
    """Run an errand off the caller's thread, or not at all if Redis is down."""
    _courier.submit(attempt, errand)
