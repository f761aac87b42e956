"""What each round is dealt, and whether the decks can supply a whole programme."""

from collections import Counter
from collections.abc import Collection, Mapping
from uuid import UUID

from msgspec.structs import replace

from decks import dealing
from eventlog.errors import Invalid
from eventlog.models import StoredEvent
from games import dealer
from games.play import GAME
from games.rules.events import LetterRolled
from games.rules.letters import join_faces, split_faces
from games.rules.pieces import Deal
from games.runner import runner_of
from leagues.models import Season
from tournaments.aggregate import state_of
from tournaments.models import TableGame
from tournaments.rules.state import Tournament
from tournaments.rules.terms import RoundPlan, Terms, about_round, rounds_after_cut


def for_next_round(tournament: UUID, state: Tournament) -> Deal:
    """Never a card of this tournament's, and those that the season has seen least.

    With `same_list`, the list that it has seen most instead, and the letters that it has least.
    """
    plan, nights = state.next_plan, {tournament: state}
    dealing.choose(plan.kind, plan.decks, scope=state.scope)  # one may have changed hands
    if state.terms.season:
        # Locked, so that two tournaments starting at once are not dealt the same cards.
        season = Season.objects.select_for_update(no_key=True).get(id=state.terms.season)
        nights = {id: state_of(id) for id in season.tournaments.values_list("id", flat=True)}
    seen = Counter(card for night in nights.values() for card in night.dealt)
    assert plan.settings.rounds
    what = plan.rules, plan.decks, plan.settings, plan.settings.rounds
    if not _keeps_its_list(state.terms, plan):
        return dealer.deal(*what, seen=seen, barred=_cards_used(state))
    deal = dealer.deal(*what, seen={card: -times for card, times in seen.items()})
    used = _letters_used(nights)
    return replace(
        deal, letters=join_faces(sorted(split_faces(deal.letters), key=used.__getitem__))
    )


def check_supply(terms: Terms, scope: str, started: int = 0, dealt: Collection[UUID] = ()) -> None:
    """Refuses a programme that could run out, however the earlier rounds' cards fall."""
    earlier: list[tuple[set[dealer.Hand], int]] = []
    for number in range(started + 1, terms.rounds + rounds_after_cut(terms) + 1):
        plan = terms.plan(number)
        again = _keeps_its_list(terms, plan)
        with about_round(number):
            dealing.choose(plan.kind, plan.decks, scope=scope)
        hands = set(dealer.supply(plan.rules, plan.decks, plan.settings, () if again else dealt))
        needed = plan.rules.hands_needed(plan.settings.rounds or 1)
        left = len(hands) - sum(min(len(hands & theirs), taken) for theirs, taken in earlier)
        if left < needed:
            field = f"programme[{number - 1}].deck" if number <= terms.rounds else "deck"
            raise Invalid(field, f"Round {number}: {_shortage(plan, needed, max(left, 0))}")
        earlier += [] if again else [(hands, needed)]


def _shortage(plan: RoundPlan, needed: int, left: int) -> str:
    if plan.rules.prompts == 1:
        return f"It needs {needed} cards, and its deck would have {left} left."
    return (
        "Its deck would have no list left that allows enough letters. "
        "Choose another deck or fewer letters, or play the same list again."
    )


def _keeps_its_list(terms: Terms, plan: RoundPlan) -> bool:
    return terms.same_list and bool(plan.settings.letters)


def _cards_used(state: Tournament) -> frozenset[UUID]:
    """With those that took the place of a skipped one, which only a round's games know of."""
    games = (round.games[0] for round in state.rounds)
    return state.dealt.union(
        card.id for id in games for card in runner_of(id).load(id).state.deal.cards
    )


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
    for row in rolls:
        roll = GAME.decode(row.type, row.schema, row.data)
        assert isinstance(roll, LetterRolled)
        used.add((*where[row.stream_id], roll.letter))
    return Counter(letter for _, _, letter in used)
