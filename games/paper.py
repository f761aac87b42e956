"""Judging answers that were written on paper, outside any game of ours."""

from typing import Annotated

from django.utils.translation import gettext as _
from msgspec import Meta
from msgspec.structs import replace

from common.http.parsing import Body
from decks.models import LANGUAGE_TAG
from decks.rulings import MAX_RULINGS
from eventlog.errors import Invalid
from games import matcher
from games.rules.groups import could_change_a_score
from matching import Judgement, Pair, Ruling

Text = Annotated[str, Meta(max_length=100)]


class PaperRuling(Body):
    """These two answers match, or never do, whatever the matcher thinks."""

    a: Text
    b: Text
    same: bool


class PaperAnswers(Body, kw_only=True):
    """The answers to one card or category."""

    prompt: Annotated[str, Meta(max_length=200, examples=["Things at the beach"])] = ""
    answers: Annotated[list[Text], Meta(max_length=200)]
    players: Annotated[
        list[Annotated[str, Meta(max_length=40)]] | None,
        Meta(description="Who wrote each answer. Leaves out suggestions that change no score."),
    ] = None
    language: Annotated[str, Meta(pattern=LANGUAGE_TAG.replace(r"\Z", "$"))] = "en"
    rulings: Annotated[list[PaperRuling], Meta(max_length=MAX_RULINGS)] = []


def judge_paper(paper: PaperAnswers) -> Judgement:
    if paper.players is not None and len(paper.players) != len(paper.answers):
        raise Invalid("players", _("Name one player for each answer."))
    rulings = [Ruling((ruling.a, ruling.b), ruling.same) for ruling in paper.rulings]
    judgement: Judgement = matcher.call(
        "judge", paper.prompt, paper.answers, language=paper.language, rulings=rulings, doubts=True
    )
    if paper.players is None:
        return judgement
    return replace(judgement, suggestions=_that_matter(judgement, paper.players))


def _that_matter(judgement: Judgement, players: list[str]) -> list[Pair]:
    authors = {index: {players[i] for i in group} for group in judgement.groups for index in group}
    return [
        pair
        for pair in judgement.suggestions
        if could_change_a_score(authors[pair.a], authors[pair.b])
    ]
