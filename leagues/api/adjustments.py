"""Bonuses and penalties, as seasons and tournaments both take and show them."""

from typing import Annotated
from uuid import UUID

from msgspec import Meta, Struct

from common.http.limits import Reason
from common.http.parsing import Body


class NewAdjustment(Body):
    player: UUID
    points: Annotated[
        float, Meta(ge=-100_000, le=100_000, description="Negative for a penalty.", examples=[-2])
    ]
    reason: Annotated[Reason, Meta(description="Whoever may see the standings can read it.")]


class Adjustment(Struct):
    """A bonus or a penalty."""

    id: UUID
    player: UUID
    points: float
    reason: str
