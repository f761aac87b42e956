"""What players wrote for a card, as a curator may see it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import reduce
from operator import or_

import msgspec
from django.db.models import Q
from msgspec import Struct

from decks.models import Card
from games import masks
from games.models import Sheet
from games.rules.kinds import KINDS
from matching import identity
from rooms.access import scope_of
from scoring.cards.models import CardPlay, CardRow
from scoring.cards.tallies import shown

RECENT_PLAYS = 50


class AnswerCount(Struct):
    text: str
    count: int


def masks_for(card: Card, plays: Iterable[CardRow]) -> Callable[[str], bool]:
    """What is masked where any of these was played stays out of sight for all of them."""
    places = [place for play in plays for place in (play.scope, scope_of(play.game))]
    return masks.Mask([card.deck.scope, *places], card.deck.language)


def commonest_answers(card: Card, most: int) -> list[AnswerCount]:
    """Over the card's latest plays, each answer in its commonest spelling."""
    latest = CardPlay.objects.filter(shown(), card_id=card.id).order_by("-at")[:RECENT_PLAYS]
    plays = {(play.game, play.round): play for play in latest}
    if not plays:
        return []
    rounds = reduce(or_, (Q(game_id=game, round=round) for game, round in plays))
    sheets = Sheet.objects.filter(rounds).values_list("game_id", "round", "player_id", "answers")

    kind = KINDS[card.deck.kind]
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    authors = {key: set(play.authors) for key, play in plays.items()}
    for game, round, player, answers in sheets:
        play = plays[game, round]
        for slot, text in enumerate(msgspec.json.decode(answers)):
            if text and kind.prompt_of(slot) == play.prompt and player.hex in authors[game, round]:
                spellings[identity(text, card.deck.language)][text] += 1
    is_masked = masks_for(card, plays.values())
    counts = [
        AnswerCount(max(sorted(texts), key=texts.__getitem__), texts.total())
        for texts in spellings.values()
        if not any(map(is_masked, texts))
    ]
    return sorted(counts, key=lambda answer: (-answer.count, answer.text))[:most]
