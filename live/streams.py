"""Who may follow a kind of stream. `Log` and `Updates` say what they are then sent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from uuid import UUID

from accounts import tokens
from common.http.callers import Caller
from common.http.gate import Permission
from eventlog import store
from eventlog.aggregates import Aggregate, S
from eventlog.hub import Listener
from eventlog.store import Loaded

V = TypeVar("V")


@dataclass(frozen=True, eq=False)
class Stream(Generic[S, V]):
    aggregate: Aggregate[S]
    needs: Permission[Any]  # to open it
    # What each caller is to it, asked at every read: None for each who may no longer listen.
    viewers: Callable[[Loaded[S], Sequence[Caller | None]], Sequence[V | None]]
    # A state that is about to give way to another is not worth a view.
    is_fleeting: Callable[[S], bool] = lambda state: False

    def load(self, id: UUID) -> Loaded[S]:
        return store.load(self.aggregate, id)

    def audience(self, loaded: Loaded[S], listeners: Sequence[Listener]) -> dict[Listener, V]:
        """Those of them who may still listen."""
        working = tokens.still_working(each.viewer.token for each in listeners if each.viewer)
        known = [each for each in listeners if not each.viewer or each.viewer.token in working]
        viewers = self.viewers(loaded, [each.viewer for each in known])
        return {each: v for each, v in zip(known, viewers, strict=True) if v is not None}
