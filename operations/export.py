"""All that is stored of one player."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from typing import Annotated, Any
from uuid import UUID

import msgspec
from msgspec import Meta, Struct

from accounts.api import HeldRole
from accounts.models import Player
from eventlog import clock, store, transactions
from eventlog.events import Time
from eventlog.models import Note, StoredEvent
from games import directory, own_cards, play
from games.models import Attendance, Sheet
from games.models import Listing as GameListing
from games.rules.pieces import Card
from games.rules.secrecy import Sight, Viewer
from games.teller import Teller
from rooms import jurors
from rooms.commands import ROOM
from rooms.rules.secrecy import visible_fields
from scoring.boards.board import Board
from scoring.models import BoardLine
from scoring.rules.ratings import Skill
from teams.models import Appearance, Teammate
from tournaments.aggregate import state_of
from tournaments.models import Listing, SignUpRequest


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


class ExportedVerdict(Struct):
    round: int
    answers: Annotated[tuple[str, ...], Meta(description="The ids of one answer, or of a pair.")]
    accept: bool


class ExportedRoom(Struct):
    id: UUID
    kind: str
    status: str
    joined: Time
    score: float
    place: int | None
    sheets: list[ExportedSheet]
    actions: Annotated[list[dict[str, Any]], Meta(description="The room's events that I caused.")]
    verdicts: list[ExportedVerdict]


class ExportedPersona(Struct):
    """How a league knows me, where that differs from my account."""

    scope: str
    name: str | None
    hidden: bool
    barred: bool
    merged_into: UUID | None


class ExportedSignUp(Struct):
    """One that waits for approval, or was declined."""

    tournament: UUID
    created: Time
    declined: bool


class ExportedTeam(Struct):
    """One that I am in, or have played for."""

    id: UUID
    joined: Time | None
    captain: bool
    played_in: Annotated[list[UUID], Meta(description="Tournaments.")]


class ExportedEntry(Struct):
    tournament: UUID
    name: str
    league: UUID
    withdrawn: bool
    division: str | None
    disqualified: bool
    waiting: bool


class ExportedBoard(Struct):
    kind: str
    league: UUID | None
    period: Annotated[str | None, Meta(description="Null: all time.")]
    rating: int | None
    games: int
    wins: int
    points: int


class ExportedReason(Struct):
    about: Annotated[UUID, Meta(description="A game, a room, a tournament or a league.")]
    text: str


class ExportedAddress(Struct):
    address: str
    scope: str | None
    created: Time
    confirmed: bool
    reminders: bool
    language: str


class PlayerExport(Struct):
    exported: Time
    id: UUID
    name: str
    username: str | None
    listed: bool
    created: Time
    last_admin_sign_in: Time | None
    roles: list[HeldRole]
    credentials: list[ExportedCredential]
    games: list[ExportedGame]
    tournaments: list[ExportedEntry]
    leaderboards: list[ExportedBoard]
    reasons: Annotated[list[ExportedReason], Meta(description="Those I gave, and my own cards.")]
    rooms: list[ExportedRoom]
    in_leagues: list[ExportedPersona]
    sign_ups: list[ExportedSignUp]
    addresses: list[ExportedAddress]
    teams: list[ExportedTeam]


def export(id: UUID) -> PlayerExport:
    with transactions.snapshot():
        player = Player.objects.get(id=id)
        entered = Listing.objects.filter(entries__player=player).order_by("created")
        notes = Note.objects.filter(author=id).order_by("stream", "id")
        return PlayerExport(
            exported=clock.now(),
            id=player.id,
            name=player.name,
            username=player.username,
            listed=bool(player.listed),
            created=player.created,
            last_admin_sign_in=player.last_login,
            roles=[HeldRole(g.role, g.scope or None) for g in player.grants.order_by("id")],
            credentials=_credentials(player),
            games=[_game(id, *game) for game in _joined(id, play.GAME.kind)],
            tournaments=[_entry(listing, id) for listing in entered],
            leaderboards=[_board(line) for line in BoardLine.live().filter(player=id)],
            reasons=[ExportedReason(note.stream_id, note.text) for note in notes],
            rooms=[_room(id, *room) for room in _joined(id, ROOM.kind)],
            in_leagues=[
                ExportedPersona(p.scope, p.name or None, p.hidden, p.barred, p.same_as_id)
                for p in player.personas.order_by("id")
            ],
            teams=_teams(id),
            addresses=[
                ExportedAddress(
                    a.text, a.scope or None, a.created, a.confirmed, a.reminders, a.language
                )
                for a in player.addresses.order_by("id")
            ],
            sign_ups=[
                ExportedSignUp(one.tournament_id, one.created, one.declined)
                for one in SignUpRequest.objects.filter(player=player).order_by("id")
            ],
        )


def _credentials(player: Player) -> list[ExportedCredential]:
    return [
        ExportedCredential(kind, credential.scope or None, credential.created)
        for kind, held in (("token", player.token_set), ("link", player.link_set))
        for credential in held.order_by("created")
    ]


def _teams(player: UUID) -> list[ExportedTeam]:
    teams = {
        place.team_id: ExportedTeam(place.team_id, place.joined, place.captain, [])
        for place in Teammate.objects.filter(player=player)
    }
    for team, night in Appearance.objects.filter(player=player).values_list("team", "tournament"):
        teams.setdefault(team, ExportedTeam(team, None, False, [])).played_in.append(night)
    return list(teams.values())


def _joined(player: UUID, aggregate: str) -> list[tuple[UUID, datetime]]:
    """A table that they were moved away from goes by its start."""
    listings = GameListing.objects.filter(id__in=directory.games_of(player, aggregate))
    seats = Attendance.objects.filter(player=player, game__aggregate=aggregate)
    times = dict(listings.values_list("id", "created")) | dict(seats.values_list("game", "joined"))
    return sorted(times.items(), key=lambda item: (item[1], item[0]))


def _game(player: UUID, id: UUID, joined: datetime) -> ExportedGame:
    # Past the cache, which is for the games that are being played.
    events = store.read(play.GAME, id)
    game = play.GAME.replayed(events)
    own = [recorded for recorded in events if recorded.actor == player]
    teller, viewer = Teller(id, own, game), Viewer(player, Sight.SEATED)
    placings = game.result.placings if game.result else ()
    return ExportedGame(
        id=id,
        kind=game.kind,
        status=game.status,
        joined=joined,
        score=game.scores.get(player, 0),
        place=next((placing.place for placing in placings if placing.player == player), None),
        sheets=_sheets(id, player, partial(game.rules.draw, game.deal)),
        actions=[teller.tell(recorded, viewer) for recorded in own],
    )


def _room(player: UUID, id: UUID, joined: datetime) -> ExportedRoom:
    room = store.load(ROOM, id).state
    rows = StoredEvent.objects.filter(stream=id, actor=player).order_by("version")
    own = (store.from_row(ROOM, row) for row in rows)
    return ExportedRoom(
        id=id,
        kind=room.kind,
        status=room.status,
        joined=joined,
        score=room.board.totals.get(player, 0) / 100,
        place=room.board.places.get(player) if room.result else None,
        sheets=_sheets(id, player, room.dealt),
        actions=[
            {
                "type": each.event.type_name(),
                "at": each.at,
                "data": visible_fields(each.event, Sight.OWNER),
            }
            for each in own
        ],
        verdicts=[
            ExportedVerdict(round.number, *verdict)
            for round in room.rounds
            for verdict in jurors.all_given(id, round, player)
        ],
    )


def _sheets(
    game: UUID, player: UUID, dealt: Callable[[int], tuple[Sequence[Card], str | None]]
) -> list[ExportedSheet]:
    exported = []
    for sheet in Sheet.objects.filter(game_id=game, player_id=player).order_by("round"):
        cards, letter = dealt(sheet.round)
        prompts = [card.text for card in own_cards.filled_in(cards)]
        answers = msgspec.json.decode(sheet.answers, type=list[str])
        exported.append(ExportedSheet(sheet.round, prompts, letter, answers, sheet.final))
    return exported


def _entry(listing: Listing, player: UUID) -> ExportedEntry:
    state = state_of(listing.id)
    entrant, waiting = state.entrant(player), player in state.waiting
    about = listing.id, listing.name, listing.league_id
    return ExportedEntry(*about, entrant.withdrawn, entrant.division, entrant.disqualified, waiting)


def _board(line: BoardLine) -> ExportedBoard:
    rating = None if line.mu is None or line.sigma is None else Skill(line.mu, line.sigma).rating
    board = Board.with_key(line.board)
    return ExportedBoard(
        board.kind, board.league, board.period or None, rating, line.games, line.wins, line.points
    )
