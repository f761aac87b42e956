"""Naming answers by their text, as a ruling for a whole hall or a room does."""

from typing import Annotated

from django.utils.translation import gettext as _
from msgspec import Meta

from common.http.limits import MAX_INTEGER
from common.http.parsing import Body
from eventlog.errors import Invalid

Answer = Annotated[str, Meta(min_length=1, max_length=100, examples=["sofa"])]
Slot = Annotated[
    int, Meta(ge=0, le=MAX_INTEGER, description="The category, from 0. Without it, all of them.")
]


class Subject(Body, kw_only=True):
    """A pair, with `a` and `b`; or one answer."""

    slot: Slot | None = None
    a: Answer | None = None
    b: Answer | None = None
    answer: Answer | None = None

    def texts(self) -> tuple[str, ...]:
        if (self.a is None and self.b is None) == (self.answer is None):
            raise Invalid("body", _("Give either a and b, or else answer."))
        named = {"a": self.a, "b": self.b} if self.answer is None else {"answer": self.answer}
        return tuple(
            typed(field, text or "", _("Enter an answer.")) for field, text in named.items()
        )


class Finding(Subject, kw_only=True):
    """On a pair, with `a`, `b` and `same`; or on one answer, with `answer` and `stands`."""

    same: bool | None = None
    stands: bool | None = None

    def holds(self) -> bool:
        pair = len(self.texts()) == 2
        field, verdict, other = (
            ("same", self.same, self.stands) if pair else ("stands", self.stands, self.same)
        )
        if other is not None:
            raise Invalid("body", _("Give either a, b and same, or else answer and stands."))
        if verdict is None:
            raise Invalid(field, _("This also needs “%(field)s”.") % {"field": field})
        return verdict


def typed(field: str, text: str, if_blank: str) -> str:
    if tidy := " ".join(text.split()):
        return tidy
    raise Invalid(field, if_blank)
