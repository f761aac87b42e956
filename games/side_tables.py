"""Checking a game's or a room's listing, attendance, cards and sheets against its events."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from itertools import islice
from typing import Any, TypeVar
from uuid import UUID

from eventlog.aggregates import Aggregate
from eventlog.side_tables import History, SideTables
from games import directory, sheets
from games.models import Attendance, Listing, SeenCard
from games.rules import events as e
from games.rules import seals
from games.rules.context import Sheet
from games.rules.pieces import PlayerId
from games.rules.round_state import Round
from games.rules.state import Game, GameOrRoom
from matching import fold

G = TypeVar("G", bound=GameOrRoom)
Joined = dict[PlayerId, datetime]


def of(aggregate: Aggregate[Any]) -> SideTables:
    return SideTables(aggregate.kind, partial(_faults, aggregate), partial(_rebuild, aggregate))


def _faults(aggregate: Aggregate[Any], id: UUID, history: History) -> Iterator[str]:
    game, joined = _replayed(aggregate, history)
    listing = _listing(aggregate, game, history)
    stored = Listing.objects.filter(id=id).values(*listing).first()
    if stored != listing:
        yield f"its listing is {'wrong' if stored else 'missing'}; run rebuild."
    if dict(Attendance.objects.filter(game=id).values_list("player", "joined")) != joined:
        yield "its attendance differs from the log; run rebuild."
    seen = SeenCard.objects.filter(game=id).values_list("card", flat=True)
    if sorted(seen) != sorted(game.cards_seen):
        yield "its seen cards differ from the log; run rebuild."
    for round in game.rounds:
        yield from _sheet_faults(id, game, round, history)


def _rebuild(aggregate: Aggregate[Any], id: UUID, history: History) -> None:
    """Sheets are not in the log. Only a backup can bring them back."""
    game, joined = _replayed(aggregate, history)
    Listing.objects.update_or_create(id=id, defaults=_listing(aggregate, game, history))
    for table in (Attendance, SeenCard):
        table.objects.filter(game=id).delete()
    Attendance.objects.bulk_create(
        Attendance(game_id=id, player_id=player, joined=at) for player, at in joined.items()
    )
    SeenCard.objects.bulk_create(SeenCard(game_id=id, card=card) for card in game.cards_seen)


def _replayed(aggregate: Aggregate[G], history: History) -> tuple[G, Joined]:
    game = aggregate.begin(history[0].event)
    joined: Joined = {}
    for recorded in history[1:]:
        before, game = game.seats, aggregate.evolve(game, recorded.event)
        if len(game.seats) > len(before):
            joined |= dict.fromkeys(islice(game.seats, len(before), None), recorded.at)
    return game, {player: joined[player] for player in game.seats}


def _listing(aggregate: Aggregate[Any], game: GameOrRoom, history: History) -> dict[str, Any]:
    known = {name: getattr(game, name) for name in directory.LISTED}
    return known | {"created": history[0].at, "aggregate": aggregate.kind}


def _sheet_faults(id: UUID, game: GameOrRoom, round: Any, history: History) -> Iterator[str]:
    events = [recorded.event for recorded in history]
    erasures = [event for event in events if isinstance(event, e.TextErased)]
    sealings = [ev for ev in events if isinstance(ev, e.SheetsSealed) and ev.round == round.number]
    digests = {player: digest for each in sealings for player, digest in each.digests.items()}
    writers = round.submitted if isinstance(game, Game) else round.sealed
    stored = sheets.of_round(id, round.number) if writers else {}
    for player in writers:
        which = f"the sheet of player {player} in round {round.number}"
        sheet = stored.get(player)
        if sheet is None:
            yield f"{which} is missing."
        elif digests.get(player) and seals.digest(sheet) != digests[player]:
            yield f"{which} is not the one that was sealed."
        elif isinstance(game, Game) and not _has_its_answers(game, round, player, sheet, erasures):
            yield f"{which} does not have the answers that were revealed."


def _has_its_answers(
    game: Game, round: Round, player: PlayerId, sheet: Sheet, erasures: list[e.TextErased]
) -> bool:
    """All that can be said of a sheet from before there were digests: which lines are blank."""
    if not round.revealed or player not in round.writers:
        return True
    erased = {erasure.answer for erasure in erasures if erasure.player == player}
    theirs = [answer for answer in round.answers.values() if answer.player == player]
    kept = {answer.slot for answer in theirs if erased.isdisjoint({None, answer.id})}
    written = {slot for slot, text in enumerate(sheet.answers) if fold(text, game.language)}
    in_review = player in round.sealed or not round.sealed
    return not in_review or kept <= written <= {answer.slot for answer in theirs}
