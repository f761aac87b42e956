"""The jury as clients are shown it: no names, and of the verdicts only totals."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class JuryQuestion(Struct):
    id: str
    slot: Annotated[int, Meta(description="The first line of its prompt.")]
    prompt: str
    answer: str
    other: Annotated[str | None, Meta(description="Are the two the same? Null: does it fit?")]


class JuryHand(Struct):
    questions: list[JuryQuestion]


class JuryCount(Struct):
    readers: int
    against: int


class JudgedAnswer(JuryCount):
    slot: int
    text: str


class RoomAppeal(Struct):
    slot: int
    status: Literal["waiting", "granted", "refused"]


class RoomJury(Struct):
    """As of the latest count."""

    jurors: Annotated[int, Meta(description="How many have given a verdict.")]
    read: Annotated[int, Meta(description="How many of the questions someone has answered.")]
    questions: int
    struck_out: int
    fell: Annotated[list[JudgedAnswer], Meta(description="A few, the most clearly first.")]
    survived: Annotated[list[JudgedAnswer], Meta(description="A few that some said no to.")]
