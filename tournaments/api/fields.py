"""What several requests have in common."""

from typing import Annotated

from msgspec import Meta

from common.http.limits import MAX_INTEGER

ExpectedVersion = Annotated[
    Annotated[int, Meta(ge=0, le=MAX_INTEGER)] | None,
    Meta(description="The tournament's `version` when you read what this would replace."),
]
