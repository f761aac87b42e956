"""The one source of the time, so that tests can move it."""

from datetime import UTC, datetime


def now() -> datetime:
    """Whole milliseconds: what clients are shown is exactly what is stored."""
    moment = datetime.now(UTC)
    return moment.replace(microsecond=moment.microsecond // 1000 * 1000)
