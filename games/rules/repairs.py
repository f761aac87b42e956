"""The way back at a table: who may take it, and what a tournament adds."""

from collections.abc import Mapping
from typing import Any

from eventlog.errors import Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from games.rules import events as e
from games.rules import guards, table, way_back
from games.rules.context import Authority, Context, SaveSheet
from games.rules.pieces import Card, PlayerId
from games.rules.round_state import Phase
from games.rules.state import Game, Status


def extend(game: Game, context: Context, number: int, seconds: int) -> list[Event]:
    _require_host_or_staff(game, context)
    return way_back.extend(game, context, number, seconds)


def skip(game: Game, context: Context, number: int, spare: tuple[Card, ...]) -> list[Event]:
    _require_host_or_staff(game, context)
    return way_back.skip(game, context, number, spare)


def follow_skip(game: Game, context: Context, number: int, spare: tuple[Card, ...]) -> list[Event]:
    """Another table of the heat has skipped it."""
    if game.voided or number > game.rounds_total:
        return []
    drawn = guards.has_reached(game, number, Phase.WRITING)
    if game.on_paper or (drawn and not game.round_numbered(number).takes_sheets):
        message = _(
            "Another table has played this card, or has it on paper. All must have the same."
        )
        raise Refusal("too_late", message)
    redealt = way_back.redealt(game, number, spare)
    return [redealt, way_back.withdrawn(game, context)] if drawn else [redealt]


def amend(game: Game, context: Context, changes: Mapping[str, Any]) -> list[Event]:
    _require_host_or_staff(game, context)
    was, settings = game.settings, way_back.settings_with(game, changes)
    rescoring = (settings.points, settings.alliteration) != (was.points, was.alliteration)
    if rescoring and game.in_tournament:
        raise Refusal("in_tournament", _("Every table of a round is scored alike."))
    return [] if settings == was else [e.SettingsChanged(settings)]


def readmit(game: Game, context: Context, player: PlayerId) -> list[Event]:
    """A lobby keeps no seat, so there they come back by the code."""
    guards.require_host(game, context)
    if player in game.absent:
        raise Refusal("in_tournament", _("Take back the no-show instead."))
    lifted = way_back.readmit(game, player)
    if not lifted or game.status is Status.LOBBY or player not in game.seats:
        return lifted
    if len(game.active) >= game.rules.max_players:
        raise table.full(game)
    seat = game.seats[player]
    first = seat.first_round if player in game.round.writers else len(game.rounds) + 1
    return [*lifted, e.PlayerJoined(player, first, seat.bot)]


def type_sheet(game: Game, context: Context, paper: SaveSheet) -> list[Event]:
    """A casual game's host is a rival, so a sheet that they type takes it off the leaderboards."""
    _require_host_or_staff(game, context)
    stored = context.sheets(min(paper.round, len(game.rounds))).get(paper.by)
    if (sheet := way_back.typed_sheet(game, paper, stored)) is not stored:
        if paper.by not in game.writers:
            raise Refusal("not_your_turn", _("They have no sheet in this round."))
        context.save(paper.round, paper.by, sheet)
    if not (typed := way_back.sheet_typed(game, paper)):
        return []
    unranking = [e.GameUnranked()] if game.for_ranking and not game.in_tournament else []
    return [*typed, e.AnswerSubmitted(paper.round, paper.by, final=True), *unranking]


def _require_host_or_staff(game: Game, context: Context) -> None:
    if context.authority is not Authority.REFEREE:
        guards.require_host(game, context)
