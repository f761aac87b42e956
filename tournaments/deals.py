"""What each round is dealt, and whether the decks can supply a whole programme."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec.structs import replace

from decks import dealing
from eventlog import store
from eventlog.errors import Invalid
from eventlog.models import StoredEvent
from games import dealer
from games.models import Listing as Game
from games.play import GAME
from games.rules.events import DealChanged, LetterRolled
from games.rules.letters import join_faces, split_faces
from games.rules.pieces import Deal
from games.runner import runner_of
from leagues.models import Season
from tournaments.aggregate import state_of
from tournaments.models import Listing, TableGame
from tournaments.rules.state import Tournament
from tournaments.rules.terms import RoundPlan, Terms, about_round, rounds_after_cut


class _Supply(NamedTuple):
    """For a round to come, however the earlier rounds' cards fall."""

    round: int
    hands: set[dealer.Hand]
    needed: int
    left: int


def for_next_round(tournament: UUID, state: Tournament) -> Deal:
    """Never a card of this tournament's, and those that the season has seen least.

    With `same_list`, the list that it has seen most instead, and the letters that it has least.
    """
    plan, nights = state.next_plan, _nights_with(tournament, state)
    dealing.choose(plan.kind, plan.decks, scope=state.scope)  # one may have changed hands
    seen = Counter(card for night in nights.values() for card in night.dealt)
    assert plan.settings.rounds
    what = plan.rules, plan.decks, plan.settings, plan.settings.rounds
    if not _keeps_its_list(state.terms, plan):
        return dealer.deal(*what, seen=seen, barred=_cards_used(tournament, state))
    deal = dealer.deal(*what, seen={card: -times for card, times in seen.items()})
    used = _letters_used(nights)
    return replace(
        deal, letters=join_faces(sorted(split_faces(deal.letters), key=used.__getitem__))
    )


def check_supply(tournament: UUID, state: Tournament) -> None:
    """Refuses a programme that could run out."""
    terms = state.terms
    for number in _rounds_to_come(state):
        with about_round(number):
            dealing.choose(terms.plan(number).kind, terms.plan(number).decks, scope=state.scope)
    for number, _hands, needed, left in _supplies(state, _cards_used(tournament, state)):
        if left < needed:
            field = f"programme[{number - 1}].deck" if number <= terms.rounds else "deck"
            shortage = _shortage(terms.plan(number), needed, max(left, 0))
            raise Invalid(
                field, _("Round %(round)s: %(message)s") % {"round": number, "message": shortage}
            )


def not_to_spare(heat: UUID, **_: object) -> frozenset[UUID]:
    """A skip may draw no card that has come already, nor one that a later round cannot miss."""
    games = Game.objects.filter(heat=heat).values("id")
    if not (table := TableGame.objects.filter(game__in=games).first()):
        return frozenset()
    state = state_of(table.tournament_id)
    used = _cards_used(table.tournament_id, state)
    tight = (one for one in _supplies(state, used) if one.left == one.needed)
    return used.union(card.id for one in tight for hand in one.hands for card in hand)


def _nights_with(tournament: UUID, state: Tournament) -> dict[UUID, Tournament]:
    """Its season's. Those in no season that keep their list are a season of their own."""
    if state.terms.season:
        # Locked, so that two tournaments starting at once are not dealt the same cards.
        season = Season.objects.select_for_update(no_key=True).get(id=state.terms.season)
        return {id: state_of(id) for id in season.tournaments.values_list("id", flat=True)}
    if not _keeps_its_list(state.terms, state.next_plan):
        return {tournament: state}
    others = Listing.objects.filter(league=state.league, season=None).values_list("id", flat=True)
    return {id: night for id in others if (night := state_of(id)).terms.same_list}


def _rounds_to_come(state: Tournament) -> range:
    return range(len(state.rounds) + 1, state.terms.rounds + rounds_after_cut(state.terms) + 1)


def _supplies(state: Tournament, used: Collection[UUID]) -> Iterator[_Supply]:
    earlier: list[_Supply] = []
    for number in _rounds_to_come(state):
        plan = state.terms.plan(number)
        again = _keeps_its_list(state.terms, plan)
        hands = set(dealer.supply(plan.rules, plan.decks, plan.settings, () if again else used))
        needed = plan.rules.hands_needed(plan.settings.rounds or 1)
        left = len(hands) - sum(min(len(hands & one.hands), one.needed) for one in earlier)
        yield (supply := _Supply(number, hands, needed, left))
        earlier += [] if again else [supply]


def _shortage(plan: RoundPlan, needed: int, left: int) -> str:
    if plan.rules.prompts == 1:
        return ngettext(
            "It needs %(needed)s card, and its deck would have %(left)s left.",
            "It needs %(needed)s cards, and its deck would have %(left)s left.",
            needed,
        ) % {"needed": needed, "left": left}
    return _(
        "Its deck would have no list left that allows enough letters. "
        "Choose another deck or fewer letters, or play the same list again."
    )


def _keeps_its_list(terms: Terms, plan: RoundPlan) -> bool:
    return terms.same_list and bool(plan.settings.letters)


def _cards_used(tournament: UUID, state: Tournament) -> frozenset[UUID]:
    """With those that took the place of a skipped one, which only a round's games know of."""
    tables = TableGame.objects.filter(tournament=tournament).values("game")
    skips = StoredEvent.objects.filter(stream__in=tables, type=DealChanged.type_name())
    games = set(skips.values_list("stream", flat=True))
    return state.dealt.union(*(runner_of(id).load(id).state.cards_seen for id in games))


def _letters_used(nights: Mapping[UUID, Tournament]) -> Counter[str]:
    """Those dealt, and any others that were rolled: after a skip, or in a round since voided."""
    used = {
        (id, round.number, letter)
        for id, night in nights.items()
        for round in night.rounds
        for letter in round.letters
    }
    tables = TableGame.objects.filter(tournament__in=list(nights))
    where = {table.game: (table.tournament_id, table.round) for table in tables}
    rolls = StoredEvent.objects.filter(
        stream__in=tables.values("game"), type=LetterRolled.type_name()
    )
    used |= {(*where[row.stream_id], store.from_row(GAME, row).event.letter) for row in rolls}
    return Counter(letter for _, _, letter in used)
