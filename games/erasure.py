"""Taking people's text out of a game. No event and no score changes."""

from collections.abc import Collection
from uuid import UUID

import msgspec

from eventlog.errors import NotFound
from eventlog.store import Locked
from games import play
from games.models import Sheet
from games.rules.commands import EraseText, Leave
from games.rules.pieces import AnswerId, PlayerId
from games.rules.state import Game


def erase_player(game: Locked[Game], player: PlayerId, by: PlayerId) -> list[str]:
    """Blank their sheets, and free the table from waiting for them. Returns what they said."""
    sheets = Sheet.objects.filter(game_id=game.id, player_id=player)
    erased = [text for sheet in sheets for text in _blank(sheet, range(game.state.rules.slots))]
    # This goes first, since it also settles what is overdue, and that may end the game.
    play.perform_on(game, EraseText(player, by=by))
    if not game.state.ended and player in game.state.active:
        play.perform_on(game, Leave(by=player))
    return erased


def erase_answer(game: Locked[Game], id: AnswerId, by: PlayerId) -> list[str]:
    """Blank one revealed answer. Returns what it said, if it still said anything."""
    round = next((round for round in game.state.rounds if id in round.answers), None)
    if round is None:
        raise NotFound("answer")
    answer = round.answers[id]
    sheet = Sheet.objects.get(game_id=game.id, round=round.number, player_id=answer.player)
    erased = _blank(sheet, [answer.slot])
    if erased:
        play.perform_on(game, EraseText(answer.player, id, by=by))
    return erased


def announce_erased_name(game: UUID, player: PlayerId, by: PlayerId) -> None:
    play.perform(game, EraseText(player, by=by))


def _blank(sheet: Sheet, slots: Collection[int]) -> list[str]:
    answers = msgspec.json.decode(sheet.answers, type=list[str])
    left = ["" if slot in slots else text for slot, text in enumerate(answers)]
    sheet.answers = msgspec.json.encode(left).decode()
    sheet.save(update_fields=["answers"])
    return [answers[slot] for slot in slots if answers[slot]]
