"""The difference between two views, as a JSON Patch (RFC 6902)."""

from collections.abc import Iterator
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import astuple

from common.http.encoding import encode

Step = dict[str, Any]


def between(old: Any, new: Any) -> list[Step]:
    """Only `add`, `replace` and `remove`. From None, it replaces the whole."""
    return [] if old == new else list(_steps(old, new, "", "replace"))


def _steps(old: Any, new: Any, path: str, setting: str) -> Iterator[Step]:
    """For two values that differ. Comparing is done in C, so only what has changed costs time."""
    if new is UNSET:
        yield {"op": "remove", "path": path}
    elif type(old) is not type(new) or not (old and new):
        yield {"op": setting, "path": path, "value": new}
    elif isinstance(new, Struct | dict):
        for key, was, now in _members(old, new):
            if was != now:
                yield from _steps(was, now, f"{path}/{key}", "add")
    elif isinstance(new, list | tuple) and len(new) >= len(old):
        for index, (was, now) in enumerate(zip(old, new, strict=False)):
            if was != now:
                yield from _steps(was, now, f"{path}/{index}", "replace")
        yield from ({"op": "add", "path": f"{path}/-", "value": item} for item in new[len(old) :])
    else:
        yield {"op": setting, "path": path, "value": new}


def _members(old: Any, new: Any) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(new, Struct):
        return zip(new.__struct_encode_fields__, astuple(old), astuple(new), strict=True)
    return (
        (str(key).replace("~", "~0").replace("/", "~1"), old.get(key, UNSET), new.get(key, UNSET))
        for key in old | new
    )


class Encoder:
    """For many patches at once. A part that their views share is encoded only once."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, str, int], tuple[Step, bytes]] = {}

    def encode(self, steps: list[Step]) -> bytes:
        return b"[%b]" % b",".join(map(self._step, steps))

    def _step(self, step: Step) -> bytes:
        key = step["op"], step["path"], id(step.get("value"))
        if key not in self._known:
            self._known[key] = step, encode(step)  # the step is kept, so its id is not reused
        return self._known[key][1]
