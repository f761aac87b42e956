"""What a review says."""

from enum import StrEnum
from typing import Annotated
from uuid import UUID

from msgspec import Meta, Struct


class Flaw(StrEnum):
    YES_OR_NO = "yes_or_no"
    ONE_ANSWER = "one_answer"
    SMALL_SET = "small_set"
    OTHER_LANGUAGE = "other_language"
    TYPO = "typo"
    TOO_LONG = "too_long"
    NEAR_DUPLICATE = "near_duplicate"
    IN_ANOTHER_DECK = "in_another_deck"


class CardWarning(Struct, frozen=True):
    card: Annotated[UUID | None, Meta(description="Null in an import's report.")]
    text: str
    warning: Flaw
    detail: Annotated[str, Meta(description="Why, in words.")]
    resembles: Annotated[str | None, Meta(description="The card that it repeats, if any.")] = None
