"""What a table may choose before it plays."""

from typing import Annotated

from msgspec import Meta, Struct

from eventlog.events import Value

MAX_ROUNDS = 60
Seconds = Annotated[int, Meta(ge=1, le=600)]
StopSeconds = Annotated[int, Meta(ge=0, le=60, description="What `ten_second_rule` leaves.")]
_Worth = Annotated[int, Meta(ge=0, le=100)]


class Points(Value, frozen=True):
    """For a Scattergories answer: its category's only valid one, a unique one, a shared one."""

    only: int = 1
    unique: int = 1
    shared: int = 0


class ChosenPoints(Struct, frozen=True, forbid_unknown_fields=True):
    only: Annotated[_Worth, Meta(description="By default, as `unique`.")] | None = None
    unique: _Worth = 1
    shared: _Worth = 0

    def filled_in(self) -> Points:
        return Points(self.unique if self.only is None else self.only, self.unique, self.shared)


class Settings(Value, frozen=True, kw_only=True):
    """A game's settings, with every default filled in."""

    rounds: Annotated[int | None, Meta(description="Null: by the number of players.")] = None
    draw_seconds: int = 20
    read_seconds: int = 3
    write_seconds: int = 15
    grace_seconds: int = 1
    review_seconds: Annotated[int | None, Meta(description="Null: 4 an answer, at least 30.")] = (
        None
    )
    vote_seconds: int = 30
    late_join: bool = True
    letters: Annotated[str | None, Meta(description="The die, in a game that has one.")] = None
    alliteration: bool = False
    ten_second_rule: Annotated[
        bool, Meta(description="The first full sheet leaves everyone `stop_seconds`.")
    ] = False
    stop_seconds: int = 10
    points: Points = Points()
    family_filter: Annotated[
        bool, Meta(description="Refuses rude names and masks rude answers. A league has its own.")
    ] = False
    jury: Annotated[bool, Meta(description="In a room, the players judge the answers.")] = True


class ChosenSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What is left out, or null, takes the game's default."""

    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] | None = None
    draw_seconds: Annotated[int, Meta(ge=0, le=600, description="0 draws at once.")] | None = None
    read_seconds: Annotated[int, Meta(ge=0, le=30)] | None = None
    write_seconds: Seconds | None = None
    grace_seconds: Annotated[int, Meta(ge=0, le=5)] | None = None
    review_seconds: Seconds | None = None
    vote_seconds: Seconds | None = None
    late_join: bool | None = None
    letters: Annotated[str, Meta(min_length=1, max_length=200, examples=["ABCDEFGHÑ"])] | None = (
        None
    )
    alliteration: bool | None = None
    ten_second_rule: bool | None = None
    stop_seconds: StopSeconds | None = None
    points: ChosenPoints | None = None
    family_filter: bool | None = None
    jury: bool | None = None
