"""What the host checks before the podium, and takes away after it."""

from functools import cache, partial
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from common.http import gate
from common.http.callers import Caller
from common.http.downloads import Format, spreadsheet
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import MAX_INTEGER, Reason
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body
from common.spreadsheets import XLSX_TYPE
from common.spreadsheets.writing import Cell
from eventlog.errors import Invalid, NotFound
from eventlog.store import Loaded
from games import own_cards
from games.rules.pieces import Outcome, Sides
from rooms import access, commands, rulings
from rooms.api import replies
from rooms.api.replies import Reply
from rooms.names import told_apart
from rooms.rules import appeals, guards
from rooms.rules.appeals import Line
from rooms.rules.shapes import RoomPlayer
from rooms.rules.state import Room
from rooms.texts import Texts


class RoomLine(Struct):
    round: int
    player: RoomPlayer
    slot: int
    prompt: str
    text: Annotated[str, Meta(description="Empty once erased.")]
    count: Annotated[int, Meta(description="How many wrote it. A ruling holds for them all.")]
    fault: Annotated[Outcome | None, Meta(description="Why it does not count.")]


class LinesToVoid(Body):
    slots: Annotated[
        list[Annotated[int, Meta(ge=0, le=MAX_INTEGER)]], Meta(min_length=1, max_length=40)
    ]
    reason: Reason | None = None


class Unread(Endpoint):
    @operation("list_unread_answers", needs=access.HOST, confined=True)
    def get(self, request: HttpRequest, caller: Caller, room: UUID, query: Paged) -> Page[RoomLine]:
        """The top ten's answers that score, and that too few jurors have read. Leader first."""
        loaded = commands.caught_up(commands.load(room))
        lines = list(appeals.too_little_read(loaded.state))
        return page_of(request, query, lines, partial(_shown, loaded))


class OneSheet(Endpoint):
    @operation("list_players_answers", needs=access.HOST, confined=True)
    def get(
        self, request: HttpRequest, caller: Caller, room: UUID, player: UUID, query: Paged
    ) -> Page[RoomLine]:
        """One player's answers to the cards that have been revealed."""
        loaded = commands.caught_up(commands.load(room))
        if player not in loaded.state.seats:
            raise NotFound(_("There is no such player."))
        lines = [
            (round.number, player, slot)
            for round in loaded.state.rounds
            if round.pool
            for slot, _, _ in round.pool.on(round.pool.sheet_of.get(player, ()))
        ]
        return page_of(request, query, lines, partial(_shown, loaded))


class Void(Endpoint):
    @operation("void_players_answers", needs=access.HOST, confined=True, sample={"slots": [0, 1]})
    def post(
        self, caller: Caller, once: Once, room: UUID, round: int, player: UUID, body: LinesToVoid
    ) -> Reply:
        """Rule that several answers on one player's sheet do not count, whoever else wrote them."""
        loaded = commands.load(room)
        gate.require(caller, access.CORRECT, loaded)
        pool = guards.revealed(loaded.state, round)
        if player not in loaded.state.seats:
            raise NotFound(_("There is no such player."))
        written = {slot: answer.id for slot, answer, _ in pool.on(pool.sheet_of.get(player, ()))}
        if not written.keys() >= set(body.slots):
            raise Invalid("slots", _("They wrote nothing on one of those lines."))
        found: list[Sides] = [((written[slot],),) for slot in sorted(set(body.slots))]
        reason = (body.reason or "").strip()
        return replies.write(
            room, caller, once, partial(rulings.rule, room, round, found, False, reason, caller.id)
        )


class StandingsCsv(Endpoint):
    @operation("export_room_standings_csv", needs=access.HOST, confined=True, produces="text/csv")
    def get(self, caller: Caller, room: UUID) -> HttpResponse:
        """Download every player's place, score and points for each card, as CSV."""
        return _download(room, "csv")


class StandingsXlsx(Endpoint):
    @operation("export_room_standings_xlsx", needs=access.HOST, confined=True, produces=XLSX_TYPE)
    def get(self, caller: Caller, room: UUID) -> HttpResponse:
        """Download the same as a workbook."""
        return _download(room, "xlsx")


def _download(id: UUID, format: Format) -> HttpResponse:
    room = commands.caught_up(commands.load(id)).state
    board, names = room.board, told_apart(room, room.board.totals)
    cards = [f"Card {number}" for number in range(1, len(board.cards) + 1)]
    rows: list[list[Cell]] = [
        [
            *(board.places[player], names[player], total / 100),
            *(points[player] / 100 if player in points else None for points in board.cards),
        ]
        for player, total in board.totals.items()
    ]
    header = ["Place", "Player", "Score", *cards]
    return spreadsheet((header, rows), f"{room.rules.english_title} room {room.code}", format)


def _shown(room: Loaded[Room], lines: list[Line]) -> list[RoomLine]:
    state, names = room.state, told_apart(room.state, {player for _, player, _ in lines})
    cards = cache(lambda number: own_cards.filled_in(state.round_numbered(number).cards))
    texts = cache(lambda number: Texts(room.id, number, guards.revealed(state, number)))

    def shown(number: int, player: UUID, slot: int) -> RoomLine:
        pool, sheet = guards.revealed(state, number), texts(number).sheet(player)
        [(answer, fault)] = [
            (a, f) for line, a, f in pool.on(pool.sheet_of[player]) if line == slot
        ]
        return RoomLine(
            *(number, RoomPlayer(player, names[player]), slot),
            prompt=cards(number)[state.rules.prompt_of(slot)].text,
            text=sheet.answers[slot] if sheet else "",
            count=pool.writers[answer.id].bit_count(),
            fault=fault,
        )

    return [shown(*line) for line in lines]
