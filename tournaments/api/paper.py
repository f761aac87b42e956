"""Playing on paper."""

from functools import partial
from typing import Annotated
from uuid import UUID

from msgspec import Meta, Struct

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from games import tables
from leagues.api.fields import WithAnyReason
from tournaments import access, paper
from tournaments.api.floor import LiveRound, live_round


class PrintedCard(Struct):
    number: int
    prompts: Annotated[list[str], Meta(description="One prompt, or a list of categories.")]
    letter: str | None


class PrintedDeal(Struct):
    """All that every table of a round plays, in order."""

    kind: str
    answers_per_prompt: int
    write_seconds: int
    cards: list[PrintedCard]


class RoundOnPaper(Endpoint):
    @operation("put_round_on_paper", needs=access.ORGANIZE)
    def post(
        self, caller: Caller, once: Once, tournament: UUID, round: int, body: WithAnyReason
    ) -> LiveRound:
        """Stop for good the clocks of every table that needs a result."""
        return _switch(caller, once, tournament, (round, None), body, on=True)

    @operation("take_round_off_paper", needs=access.ORGANIZE)
    def delete(
        self, caller: Caller, once: Once, tournament: UUID, round: int, body: WithAnyReason
    ) -> LiveRound:
        """Let the round's paper tables go on by phone, from where they stopped."""
        return _switch(caller, once, tournament, (round, None), body, on=False)


class TableOnPaper(Endpoint):
    @operation("put_table_on_paper", needs=access.ORGANIZE)
    def post(
        self,
        caller: Caller,
        once: Once,
        tournament: UUID,
        round: int,
        table: int,
        body: WithAnyReason,
    ) -> LiveRound:
        """Stop a table's clocks for good. It waits for its result to be entered."""
        return _switch(caller, once, tournament, (round, table), body, on=True)

    @operation("take_table_off_paper", needs=access.ORGANIZE)
    def delete(
        self,
        caller: Caller,
        once: Once,
        tournament: UUID,
        round: int,
        table: int,
        body: WithAnyReason,
    ) -> LiveRound:
        """Let a paper table go on by phone, from where it stopped."""
        return _switch(caller, once, tournament, (round, table), body, on=False)


class Cards(Endpoint):
    @operation("get_round_cards", needs=access.REFEREE)
    def get(self, caller: Caller, tournament: UUID, round: int) -> PrintedDeal:
        """The cards to print, while a table is on paper.

        For organizers and referees, unless they are playing the round on a phone.
        """
        game = paper.game_to_print(tournament, round, caller.id)
        cards = [
            PrintedCard(number, [card.text for card in prompts], letter)
            for number, (prompts, letter) in enumerate(tables.cards_to_print(game), 1)
        ]
        rules, seconds = game.rules, game.settings.write_seconds
        return PrintedDeal(game.kind, rules.answers_per_prompt, seconds, cards)


def _switch(
    caller: Caller,
    once: Once,
    tournament: UUID,
    where: tuple[int, int | None],
    body: WithAnyReason,
    *,
    on: bool,
) -> LiveRound:
    once.do(partial(paper.switch, tournament, caller.id, *where, body.reason, paper=on))
    return live_round(tournament, where[0], caller)
