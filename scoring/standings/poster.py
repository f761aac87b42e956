"""The weekly table, to pin up or to post: an A4 PDF, and a picture of the same drawing."""

import re
import threading
from collections.abc import Sequence
from datetime import date
from io import BytesIO
from math import ceil
from typing import NamedTuple

import pypdfium2
from cachetools import LRUCache, cached
from django.utils.formats import date_format, number_format
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _
from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas

from accounts.players import names_of
from common.lettering import BOLD, REGULAR, Lettering, fonts_in_use
from common.wording import numeral
from scoring.standings.seasons import SeasonReport

_INK, _FAINT, _BAND, _GOLD = "#1b1233", "#5d5670", "#f4f1f8", "#ffe9a8"
_UP, _DOWN = "#0b7a43", "#b3261e"
_PAGE_WIDTH, _PAGE_HEIGHT = A4
_MARGIN, _GUTTER = 36, 16
_WIDTH = _PAGE_WIDTH - 2 * _MARGIN
_HEADING, _WINNER, _TITLES = 74, 34, 26  # heights
_LOWEST_ROW, _TALLEST_ROW = 18, 40
_MOST_WINNERS = 18
_PIXELS_WIDE = 1200
_EMOJI = re.compile("[\u2600-\u27bf\u2b50\U0001f000-\U0001faff\U000e0020-\U000e007f]")


class Line(NamedTuple):
    rank: int
    name: str
    movement: int | None
    played: int
    points: str


class Poster(NamedTuple):
    title: str
    subtitle: str
    winners: tuple[tuple[str, str], ...]  # of what, and who
    lines: tuple[Line, ...]
    language: str = ""  # the one in use, so that each has its own drawing in the caches


def poster_of(report: SeasonReport) -> Poster:
    found = names_of((row.player for row in report.standings), report.scope)
    names = {player: _without_emoji(name) for player, name in found.items()}
    day = report.day(report.last_night[-1]) if report.last_night else None
    about = report.season.league.name, report.venue, _after(day) if day else None
    winners = (
        (
            one.venue or one.name,
            " · ".join(names[player] for player in won[:8]) + "…" * (len(won) > 8),
        )
        for one in report.last_night
        if (won := report.winners(one))
    )
    decimals = 2 if any(row.points.denominator > 1 for row in report.standings) else 0
    lines = (
        Line(
            *(row.rank, names[row.player], report.movement(row), len(row.awards)),
            points=number_format(f"{float(row.points):.{decimals}f}"),
        )
        for row in report.standings
    )
    subtitle = " · ".join(filter(None, about))
    return Poster(
        report.season.name, subtitle, tuple(winners)[:_MOST_WINNERS], tuple(lines), get_language()
    )


def _after(day: date) -> str:
    # Translators: in the letters of Django's date filter. This gives "7 March 2026".
    written = date_format(day, pgettext("date format", "j F Y"))
    return _("After %(day)s") % {"day": written}


def _without_emoji(name: str) -> str:
    """No font here has them, and a name reads better without than with a box."""
    return _EMOJI.sub(" ", name).strip() or name


@cached(LRUCache(8), lock=threading.Lock())
def as_pdf(poster: Poster) -> bytes:
    with fonts_in_use:
        sheet = _Sheet(poster)
        for start in range(0, len(poster.lines) or 1, sheet.capacity):
            sheet.page(poster.lines[start : start + sheet.capacity])
        return sheet.finish()


@cached(LRUCache(16), lock=threading.Lock())
def as_png(poster: Poster) -> bytes:
    """The first page, cut off below its last row. A whole group chat may ask for it at once."""
    with fonts_in_use:  # PDFium, too, allows one thread at a time
        sheet, out = _Sheet(poster), BytesIO()
        left_out = len(poster.lines) - sheet.capacity
        note = _("and %(count)s more") % {"count": numeral(left_out)} if left_out > 0 else ""
        spare = max(0, sheet.page(poster.lines[: sheet.capacity], note) - _MARGIN)
        with pypdfium2.PdfDocument(sheet.finish()) as document:
            scale = (_PIXELS_WIDE - 0.5) / _PAGE_WIDTH  # PDFium rounds up
            picture = document[0].render(scale, crop=(0, spare, 0, 0))
            picture.to_pil().save(out, "PNG")
            picture.close()
        return out.getvalue()


class _Sheet:
    def __init__(self, poster: Poster) -> None:
        self.poster = poster
        self.canvas = Canvas(BytesIO(), pagesize=A4)
        self.canvas.setTitle(poster.title)
        self.text = Lettering(self.canvas, "", outlines=True)
        self.across = 1 if len(poster.winners) < 2 else 2 if len(poster.winners) < 9 else 3
        winners = _WINNER * ceil(len(poster.winners) / self.across)
        self.top = _PAGE_HEIGHT - _MARGIN - _HEADING - winners - _TITLES
        rows = int((self.top - _MARGIN) // _LOWEST_ROW)
        self.columns = 1 if len(poster.lines) <= rows else 2
        self.capacity = rows * self.columns
        self.moves = any(line.movement is not None for line in poster.lines)

    def finish(self) -> bytes:
        return bytes(self.canvas.getpdfdata())

    def page(self, lines: Sequence[Line], note: str = "") -> float:
        """Returns how far down it drew."""
        self._heading()
        rows = ceil(min(len(self.poster.lines), self.capacity) / self.columns) or 1
        height = min(_TALLEST_ROW, (self.top - _MARGIN) / rows)
        width = (_WIDTH + _GUTTER) / self.columns - _GUTTER
        for index, line in enumerate(lines):
            column, row = divmod(index, rows)
            left, bottom = _MARGIN + column * (width + _GUTTER), self.top - (row + 1) * height
            if row % 2 == 0:
                self._band(_BAND, left, bottom, width, height)
            self._row(line, left, bottom, width, height, titles=row == 0)
        bottom = self.top - rows * height
        self.canvas.setFillColor(_FAINT)
        if not lines:
            empty = _("The table fills when a tournament has finished.")
            self.text.block(empty, (_MARGIN, self.top - 6, _WIDTH, 22), 14)
        self.text.line(note, _MARGIN + _WIDTH, bottom - 14, 10, align=1)
        self.canvas.showPage()
        return bottom

    def _heading(self) -> None:
        top = _PAGE_HEIGHT - _MARGIN
        self.canvas.setFillColor(_INK)
        self.text.block(self.poster.title, (_MARGIN, top - 38, _WIDTH, 38), 30, BOLD)
        self.canvas.setFillColor(_FAINT)
        self.text.block(self.poster.subtitle, (_MARGIN, top - 66, _WIDTH, 28), 13)
        width = (_WIDTH + 4) / self.across - 4
        for index, (where, who) in enumerate(self.poster.winners):
            row, column = divmod(index, self.across)
            left, bottom = _MARGIN + column * (width + 4), top - _HEADING - (row + 1) * _WINNER
            self._band(_GOLD, left, bottom, width, _WINNER - 2)
            self.canvas.setFillColor(_INK)
            self.text.block(
                _("Won at %(where)s") % {"where": where}, (left + 8, bottom + 19, width - 16, 11), 8
            )
            self.text.block(who, (left + 8, bottom + 2, width - 16, 17), 13, BOLD)

    def _row(
        self, line: Line, left: float, bottom: float, width: float, height: float, titles: bool
    ) -> None:
        size = min(height * 0.55, 17 if self.columns == 1 else 10)
        base, right = bottom + height / 2 - size * 0.35, left + width - size / 2
        widest = max(len(one.points) for one in (self.poster.lines[0], self.poster.lines[-1]))
        points = _("Points")
        title = self.text.width(points, 0.7) + 0.6
        played = right - size * max(3.2, 0.6 * widest + 1, title)
        rank = left + size * (0.6 * len(str(len(self.poster.lines))) + 0.6)
        name = rank + size * (3.1 if self.moves else 0.8)
        if titles:
            self.canvas.setFillColor(_FAINT)
            self.text.line(
                pgettext("tournaments, over a column", "Played"),
                played,
                self.top + 5,
                size * 0.7,
                align=1,
            )
            self.text.line(points, right, self.top + 5, size * 0.7, align=1)
        if self.moves:
            self._movement(line.movement, rank + size * 0.6, base, size * 0.8)
        self.canvas.setFillColor(_INK)
        self.text.line(str(line.rank), rank, base, size, BOLD, align=1)
        box = name, bottom + 1, played - size * 1.6 - name, height - 2
        self.text.block(line.name, box, size, BOLD if line.rank == 1 else REGULAR)
        self.text.line(str(line.played), played, base, size, align=1)
        self.text.line(line.points, right, base, size, BOLD, align=1)

    def _movement(self, places: int | None, x: float, y: float, size: float) -> None:
        """The arrow says it without colour, for a pub's printer."""
        if not places:
            self.canvas.setFillColor(_FAINT)
            self.text.line(
                pgettext("in a table, 5 letters at most", "new") if places is None else "–",
                x,
                y,
                size,
            )
            return
        self.canvas.setFillColor(_UP if places > 0 else _DOWN)
        side = size * 0.7
        foot, tip = (y, y + side) if places > 0 else (y + side, y)
        arrow = self.canvas.beginPath()
        arrow.moveTo(x, foot)
        arrow.lineTo(x + side, foot)
        arrow.lineTo(x + side / 2, tip)
        self.canvas.drawPath(arrow, stroke=0, fill=1)
        self.text.line(str(abs(places)), x + size * 0.85, y, size)

    def _band(self, colour: str, left: float, bottom: float, width: float, height: float) -> None:
        self.canvas.setFillColor(colour)
        self.canvas.roundRect(left, bottom, width, height, 4, stroke=0, fill=1)
