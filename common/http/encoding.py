"""Replies as JSON."""

import json
from datetime import UTC, datetime
from typing import Any, TypeVar

import msgspec
import orjson
from msgspec import Struct
from msgspec.structs import asdict, replace

S = TypeVar("S", bound=Struct)

_LEFT_TO_ORJSON = datetime, orjson.Fragment


def rfc3339(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def encode(value: Any) -> bytes:
    """msgspec alone would write a time with six decimals or none. Clients are promised three."""
    plain = msgspec.to_builtins(value, builtin_types=_LEFT_TO_ORJSON, str_keys=True)
    try:
        return orjson.dumps(plain, default=rfc3339, option=orjson.OPT_PASSTHROUGH_DATETIME)
    except orjson.JSONEncodeError:  # a complaint may quote bad input, such as a lone surrogate
        return json.dumps(plain, ensure_ascii=False, default=rfc3339).encode(errors="replace")


class EncodedParts:
    """The larger fields of views that many replies are copies of, each encoded once."""

    def __init__(self) -> None:
        # The view is kept, so that no other can come to have its `id`.
        self._parts: dict[int, tuple[Struct, list[tuple[str, Any, orjson.Fragment]]]] = {}

    def put_into(self, copy: S, of: S) -> S:
        """Where the copy still has them. What this returns is good only for encoding."""
        if id(of) not in self._parts:
            self._parts[id(of)] = (of, _encoded_fields(of))
        parts = self._parts[id(of)][1]
        return replace(copy, **{n: made for n, part, made in parts if getattr(copy, n) is part})


def _encoded_fields(view: Struct) -> list[tuple[str, Any, orjson.Fragment]]:
    return [
        (name, part, orjson.Fragment(encode(part)))
        for name, part in asdict(view).items()
        if isinstance(part[0] if isinstance(part, list) and part else part, Struct)
    ]
