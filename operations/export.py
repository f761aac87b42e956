"""All that is stored of one player."""

from typing import Annotated, Any
from uuid import UUID

import msgspec
from msgspec import Meta, Struct

from accounts.api import HeldRole
from accounts.models import Player
from eventlog import clock, store, transactions
from eventlog.events import Time
from eventlog.models import Note
from games import play
from games.models import Attendance, Sheet
from games.rules.secrecy import Sight, Viewer
from games.rules.state import Game
from games.telling import Teller
from scoring.boards.board import Board
from scoring.models import BoardLine
from scoring.rules.ratings import Skill
from tournaments.aggregate import state_of
from tournaments.models import Listing


class ExportedCredential(Struct):
    """The secret itself is not stored."""

    kind: Annotated[str, Meta(description="token or link.")]
    scope: str | None
    created: Time


class ExportedSheet(Struct):
    round: int
    prompts: list[str]
    letter: str | None
    answers: list[str]
    final: bool


class ExportedGame(Struct):
    id: UUID
    kind: str
    status: str
    joined: Time
    score: int
    place: int | None
    sheets: list[ExportedSheet]
    actions: Annotated[list[dict[str, Any]], Meta(description="The game's events that I caused.")]


class ExportedEntry(Struct):
    tournament: UUID
    name: str
    league: UUID
    withdrawn: bool


class ExportedBoard(Struct):
    kind: str
    league: UUID | None
    period: Annotated[str | None, Meta(description="Null: all time.")]
    rating: int | None
    games: int
    wins: int
    points: int


class ExportedReason(Struct):
    about: Annotated[UUID, Meta(description="A game or a tournament.")]
    text: str


class PlayerExport(Struct):
    exported: Time
    id: UUID
    name: str
    username: str | None
    created: Time
    last_admin_sign_in: Time | None
    roles: list[HeldRole]
    credentials: list[ExportedCredential]
    games: list[ExportedGame]
    tournaments: list[ExportedEntry]
    leaderboards: list[ExportedBoard]
    reasons: Annotated[list[ExportedReason], Meta(description="Those I gave as an official.")]


def export(id: UUID) -> PlayerExport:
    with transactions.snapshot():
        player = Player.objects.get(id=id)
        seats = Attendance.objects.filter(player=player).order_by("joined", "id")
        entered = Listing.objects.filter(entries__player=player).order_by("created")
        notes = Note.objects.filter(author=id).order_by("stream", "id")
        return PlayerExport(
            exported=clock.now(),
            id=player.id,
            name=player.name,
            username=player.username,
            created=player.created,
            last_admin_sign_in=player.last_login,
            roles=[HeldRole(g.role, g.scope or None) for g in player.grants.order_by("id")],
            credentials=_credentials(player),
            games=[_game(seat) for seat in seats],
            tournaments=[_entry(listing, id) for listing in entered],
            leaderboards=[_board(line) for line in BoardLine.live().filter(player=id)],
            reasons=[ExportedReason(note.stream_id, note.text) for note in notes],
        )


def _credentials(player: Player) -> list[ExportedCredential]:
    return [
        ExportedCredential(kind, credential.scope or None, credential.created)
        for kind, held in (("token", player.token_set), ("link", player.link_set))
        for credential in held.order_by("created")
    ]


def _game(seat: Attendance) -> ExportedGame:
    # Past the cache, which is for the games that are being played.
    events = store.read(play.GAME, seat.game_id)
    game = play.GAME.fold(None, (recorded.event for recorded in events))
    assert game
    player = seat.player_id
    own = [recorded for recorded in events if recorded.actor == player]
    teller, viewer = Teller(seat.game_id, own), Viewer(player, Sight.SEATED)
    placings = game.result.placings if game.result else ()
    sheets = Sheet.objects.filter(game_id=seat.game_id, player_id=player).order_by("round")
    return ExportedGame(
        id=seat.game_id,
        kind=game.kind,
        status=game.status,
        joined=seat.joined,
        score=game.scores[player],
        place=next((placing.place for placing in placings if placing.player == player), None),
        sheets=[_sheet(game, sheet) for sheet in sheets],
        actions=[teller.tell(recorded, viewer) for recorded in own],
    )


def _sheet(game: Game, sheet: Sheet) -> ExportedSheet:
    round = game.round_numbered(sheet.round)
    answers = msgspec.json.decode(sheet.answers, type=list[str])
    prompts = [card.text for card in round.cards]
    return ExportedSheet(round.number, prompts, round.letter, answers, sheet.final)


def _entry(listing: Listing, player: UUID) -> ExportedEntry:
    withdrawn = state_of(listing.id).entrant(player).withdrawn
    return ExportedEntry(listing.id, listing.name, listing.league_id, withdrawn)


def _board(line: BoardLine) -> ExportedBoard:
    rating = None if line.mu is None or line.sigma is None else Skill(line.mu, line.sigma).rating
    board = Board.with_key(line.board)
    return ExportedBoard(
        board.kind, board.league, board.period or None, rating, line.games, line.wins, line.points
    )
