"""What several requests have in common."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct
from msgspec.structs import asdict

from common.http.limits import Reason
from common.http.parsing import Body
from leagues.models import MAX_TITLE_LENGTH

Title = Annotated[str, Meta(min_length=1, max_length=MAX_TITLE_LENGTH, examples=["Spring Open"])]


class WithReason(Body):
    reason: Reason


class WithAnyReason(Body):
    reason: Reason | None = None


def given(body: Struct) -> dict[str, Any]:
    """The fields that a PATCH names."""
    return {name: value for name, value in asdict(body).items() if value is not UNSET}
