"""The way back at a table: who may take it, and what a tournament adds."""

from eventlog.errors import Refusal
from eventlog.events import Event
from games.rules import commands as c
from games.rules import events as e
from games.rules import guards, table, way_back
from games.rules.context import Context, Sheet
from games.rules.state import Game, Phase, Status


def extend(game: Game, command: c.Extend, context: Context) -> list[Event]:
    require_host_or_staff(game, command)
    return way_back.extend(game, command.round, command.seconds, context)


def skip(game: Game, command: c.Skip, context: Context) -> list[Event]:
    require_host_or_staff(game, command)
    if not command.elsewhere:
        return way_back.skip(game, command, context)
    if game.voided or command.round > game.rounds_total:
        return []
    drawn = guards.has_reached(game, command.round, Phase.WRITING)
    if game.on_paper or (drawn and not game.round_numbered(command.round).takes_sheets):
        message = "Another table has played this card, or has it on paper. All must have the same."
        raise Refusal("too_late", message)
    return [
        way_back.redealt(game, command),
        *([way_back.withdrawn(game, context)] if drawn else []),
    ]


def amend(game: Game, command: c.Amend, context: Context) -> list[Event]:
    require_host_or_staff(game, command)
    was, settings = game.settings, way_back.settings_with(game, command.changes)
    rescoring = (settings.points, settings.alliteration) != (was.points, was.alliteration)
    if rescoring and game.in_tournament:
        raise Refusal("in_tournament", "Every table of a round is scored alike.")
    return [] if settings == was else [e.SettingsChanged(settings)]


def readmit(game: Game, command: c.Readmit, context: Context) -> list[Event]:
    """A lobby keeps no seat, so there they come back by the code."""
    guards.require_host(game, command)
    player = command.player
    if player in game.absent:
        raise Refusal("in_tournament", "Take back the no-show instead.")
    lifted = way_back.readmit(game, player)
    if not lifted or game.status is Status.LOBBY or player not in game.seats:
        return lifted
    if len(game.active) >= game.rules.max_players:
        raise table.full(game)
    seat = game.seats[player]
    first = seat.first_round if player in game.round.writers else len(game.rounds) + 1
    return [*lifted, e.PlayerJoined(player, first, seat.bot)]


def typed_sheet(game: Game, command: c.TypeSheet, stored: Sheet | None) -> Sheet:
    require_host_or_staff(game, command)
    sheet = way_back.typed_sheet(game, command, stored)
    if sheet is not stored and command.player not in game.writers:
        raise Refusal("not_your_turn", "They have no sheet in this round.")
    return sheet


def type_sheet(game: Game, command: c.TypeSheet, context: Context) -> list[Event]:
    """A casual game's host is a rival, so a sheet that they type takes it off the leaderboards."""
    if not (typed := way_back.sheet_typed(game, command)):
        return []
    unranking = [e.GameUnranked()] if game.for_ranking and not game.in_tournament else []
    return [*typed, e.AnswerSubmitted(command.round, command.player, final=True), *unranking]


def require_host_or_staff(game: Game, command: c.Command) -> None:
    if command.authority is not c.Authority.REFEREE:
        guards.require_host(game, command)
