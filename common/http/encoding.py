"""Replies as JSON."""

import json
from datetime import UTC, datetime
from typing import Any

import msgspec


def rfc3339(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


# msgspec alone would write six decimals or none, and clients are promised three.
_encoder = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=rfc3339)


def encode(value: Any) -> bytes:
    plain = msgspec.to_builtins(value, builtin_types=(datetime,), str_keys=True)
    return _encoder.encode(plain).encode(errors="replace")
