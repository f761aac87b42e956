"""The matcher, for referees of paper games."""

from typing import Annotated

from msgspec import Meta

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.throttles import Throttle
from games.paper import PaperAnswers, Text, judge_paper
from matching import Judgement

# Judging costs more than most requests. This is still ten Scattergories rounds a minute.
_judgements = Throttle(120)


class TableAnswers(PaperAnswers, kw_only=True):
    """What one table wrote for one card or category: at most 20 players, with two answers each."""

    answers: Annotated[
        list[Text], Meta(max_length=40, examples=[["Sea shells", "seashell", "towel", "towl"]])
    ]


class Match(Endpoint):
    @operation(
        "match_answers",
        confined=True,
        stores=False,
        sample={"prompt": "Things at the beach", "answers": ["Sea shells", "seashell", "towel"]},
    )
    def post(self, caller: Caller, body: TableAnswers) -> Judgement:
        """Judge which answers to one prompt are the same. Nothing is stored.

        The reply names answers by their index, from 0. A caller may ask 120 times a minute.
        """
        _judgements.hit(caller.id)
        return judge_paper(body)
