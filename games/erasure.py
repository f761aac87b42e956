"""Taking people's text out of a game. No event and no score changes."""

from uuid import UUID

from eventlog.store import Locked
from games import play, sheets
from games.rules import seals
from games.rules.commands import EraseText, Leave
from games.rules.context import text_of
from games.rules.pieces import PlayerId
from games.rules.state import Game
from matching import identity


def erase_player(game: Locked[Game], player: PlayerId, by: PlayerId) -> list[str]:
    """Blank their sheets, and free the table from waiting for them. Returns what they said."""
    erased = [text for r in game.state.rounds for text in blank(game.id, r.number, player)]
    # This goes first, since it also settles what is overdue, and that may end the game.
    play.perform_on(game, EraseText(player, by=by))
    if not game.state.ended and player in game.state.active:
        play.perform_on(game, Leave(by=player))
    return erased


def erase_copies(game: Locked[Game], text: str, by: PlayerId) -> list[str]:
    """Blank every revealed answer that is identical to this text. Returns what they said."""
    key, erased = identity(text, game.state.language), []
    for round in game.state.rounds:
        written = sheets.of_round(game.id, round.number) if round.revealed else {}
        for answer in round.answers.values():
            if key and identity(text_of(answer, written), game.state.language) == key:
                erased += blank(game.id, round.number, answer.player, answer.slot)
                play.perform_on(game, EraseText(answer.player, answer.id, by=by))
    return erased


def announce_erased_name(game: UUID, player: PlayerId, by: PlayerId) -> None:
    play.perform(game, EraseText(player, by=by))


def blank(game: UUID, round: int, player: PlayerId, only: int | None = None) -> list[str]:
    sheet = sheets.of_round(game, round, [player]).get(player)
    if sheet is None:
        return []
    slots = [slot for slot, text in enumerate(sheet.answers) if text and only in (None, slot)]
    sheets.save(game, round, player, seals.erased(sheet, slots))
    return [sheet.answers[slot] for slot in slots]
