"""Why a command was not carried out. Pure, so that rules can raise these.

Each has a stable `code` for programs, and a whole sentence for people, already translated. The
HTTP layer turns them into problem documents.
"""

from typing import Any, TypeVar
from uuid import UUID

T = TypeVar("T")


class Refusal(Exception):
    """The rules do not allow this now."""

    def __init__(self, code: str, detail: str, **extra: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.extra = extra


class Forbidden(Refusal):
    """Someone else may do this, but the caller may not."""


class NotFound(Refusal):
    """There is no such thing, or none that the caller may know of."""

    def __init__(self, detail: str) -> None:
        super().__init__("not_found", detail)


def found(thing: T | None, missing: str) -> T:
    if thing is None:
        raise NotFound(missing)
    return thing


class Invalid(Refusal):
    """A value could never be right, whatever the state. The message must stand on its own."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(
            "invalid", f"{field}: {message}", errors=[{"field": field, "message": message}]
        )
        self.detail = message


class TooLarge(Refusal):
    """The input is past a stated limit."""

    def __init__(self, detail: str) -> None:
        super().__init__("too_large", detail)


class Unreadable(Exception):
    """No refusal: a stored event is damaged, or was written by a later release."""

    def __init__(self, kind: str, stream: UUID, version: int) -> None:
        super().__init__(f"The {kind} {stream} is damaged: version {version} cannot be read.")
        self.stream = stream
        self.version = version
