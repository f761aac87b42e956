"""What several requests have in common."""

from typing import Annotated

from msgspec import Meta

from common.http.limits import Reason
from common.http.parsing import Body
from leagues.models import MAX_TITLE_LENGTH

Title = Annotated[str, Meta(min_length=1, max_length=MAX_TITLE_LENGTH, examples=["Spring Open"])]


class WithReason(Body):
    reason: Reason


class WithAnyReason(Body):
    reason: Reason | None = None
