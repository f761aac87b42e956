"""Reading a projection so that what has just happened is already in it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import InterfaceError, OperationalError

from eventlog import consumers, feed, transactions
from eventlog.consumers import Projection

log = logging.getLogger(__name__)

# Enough for every table of a large round. Further behind, a reader should not be kept waiting.
_MOST_ENTRIES_BEHIND = 200


@contextmanager
def current(projection: Projection) -> Iterator[int]:
    """Gives the live generation, in a snapshot that no later write or rebuild disturbs."""
    _catch_up(projection)
    with transactions.snapshot():
        yield consumers.live_checkpoint(projection).id


def _catch_up(projection: Projection) -> None:
    checkpoint, head = consumers.live_checkpoint(projection), feed.head()
    if not 0 < head - checkpoint.position <= _MOST_ENTRIES_BEHIND:
        return
    try:
        consumers.advance(projection, checkpoint.id, head, live=True)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        # The rows so far are still worth showing.
        log.exception("The %s consumer is stuck", projection.name)
