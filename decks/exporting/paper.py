"""A deck for paper play: cards to cut out, then an answer sheet to copy."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import groupby
from typing import TypeVar

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from common.lettering import BOLD, REGULAR, Lettering, fonts_in_use
from decks.document import CardDocument
from decks.kinds import DeckKind
from eventlog.translation import gettext as _
from eventlog.translation import pgettext

T = TypeVar("T")
Box = tuple[float, float, float, float]

# The margins leave room to print on US Letter too.
_LEFT, _BOTTOM, _WIDTH, _HEIGHT = 12 * mm, 22 * mm, 186 * mm, 252 * mm
_PAD = 5 * mm
_ROUNDS_ON_A_SHEET = 24
_ROUNDS_ON_A_LIST = 3
_LINES_ON_HALF_A_PAGE = 14


def printable(name: str, kind: DeckKind, language: str, cards: Sequence[CardDocument]) -> bytes:
    with fonts_in_use:
        paper = _Paper(name, kind, language)
        if kind.has_lists:
            listed = groupby((card for card in cards if card.list), lambda card: card.list)
            lists = [list(group) for _, group in listed]
            paper.lists(lists)
            paper.list_sheets(
                min(max(map(len, lists), default=kind.list_size), kind.allowed_sizes[-1])
            )
        else:
            paper.cards([card.text for card in cards])
            paper.card_sheet()
        return paper.finish()


class _Paper:
    def __init__(self, name: str, kind: DeckKind, language: str) -> None:
        self.name, self.kind = name, kind
        self.out = BytesIO()
        self.canvas = Canvas(self.out, pagesize=A4, lang=language)
        self.canvas.setTitle(name)
        self.text = Lettering(self.canvas, language)
        self.unprintable = False

    def finish(self) -> bytes:
        self.canvas.save()
        return self.out.getvalue()

    def cards(self, texts: Sequence[str]) -> None:
        for number, (text, box) in enumerate(self._cut_out(texts, across=3, down=6), 1):
            left, bottom, width, height = box
            inside = (left + _PAD, bottom + _PAD * 1.4, width - 2 * _PAD, height - 2.4 * _PAD)
            self._prompt(text, inside, 14, BOLD, align=0.5)
            self._faint(str(number), left + width / 2, bottom + 3 * mm, 7, align=0.5)

    def lists(self, lists: Sequence[Sequence[CardDocument]]) -> None:
        for cards, box in self._cut_out(lists, across=2, down=2):
            title, texts = cards[0].list, [card.text for card in cards]
            left, bottom, width, height = box
            if letters := cards[0].never_rolled:
                note = (left + _PAD, bottom + 2 * mm, width - 2 * _PAD, 6 * mm)
                self._prompt(_("Roll again for %(letters)s") % {"letters": letters}, note, 9)
                bottom, height = bottom + 4 * mm, height - 4 * mm
            top = bottom + height - 17 * mm
            self._prompt(title, (left + _PAD, top + 2 * mm, width - 2 * _PAD, 11 * mm), 16, BOLD)
            step = (top - bottom - _PAD) / max(len(texts), self.kind.list_size)
            for number, text in enumerate(texts, 1):
                y = top - number * step
                self._rule(left + _PAD, y + step, width - 2 * _PAD)
                self._faint(str(number), left + 9 * mm, y + step / 2 - 3.5, 10, align=1)
                self._prompt(text, (left + 12 * mm, y, width - 12 * mm - _PAD, step), 11)

    def card_sheet(self) -> None:
        top = self._sheet_heading(_BOTTOM + _HEIGHT)
        columns = [(_("Answer 1"), 10 * mm, 73 * mm), (_("Answer 2"), 88 * mm, 73 * mm)]
        step = (top - _BOTTOM) / (_ROUNDS_ON_A_SHEET + 1)
        for title, offset, width in [*columns, (_("Points"), 166 * mm, 20 * mm)]:
            self.text.line(title, _LEFT + offset, top, 9, BOLD)
            for number in range(1, _ROUNDS_ON_A_SHEET + 1):
                self._rule(_LEFT + offset, top - number * step, width)
        for number in range(1, _ROUNDS_ON_A_SHEET + 1):
            self._faint(str(number), _LEFT + 7 * mm, top - number * step + 2, 10, align=1)
        self._blank(_("Total"), _LEFT + 146 * mm, _BOTTOM, 40 * mm)
        self._end_page()

    def list_sheets(self, lines: int) -> None:
        """Two to a page, or one if the lines would be too close to write on."""
        share = _HEIGHT if lines > _LINES_ON_HALF_A_PAGE else _HEIGHT / 2
        width = (_WIDTH + _PAD) / _ROUNDS_ON_A_LIST - _PAD
        for bottom in [_BOTTOM] if share == _HEIGHT else [_BOTTOM + share + _PAD, _BOTTOM]:
            top = self._sheet_heading(bottom + share - _PAD)
            step = (top - bottom) / (lines + 1)
            for column in range(_ROUNDS_ON_A_LIST):
                left = _LEFT + column * (width + _PAD)
                self.text.line(_("Round %(number)s") % {"number": column + 1}, left, top, 9, BOLD)
                self._blank(_("Letter"), left + width - 30 * mm, top, 30 * mm)
                for number in range(1, lines + 1):
                    self._faint(str(number), left + 4 * mm, top - number * step + 2, 9, align=1)
                    self._rule(left + 6 * mm, top - number * step, width - 6 * mm)
                self._blank(_("Points"), left + width - 24 * mm, bottom, 24 * mm)
        self._end_page()

    def _cut_out(self, items: Sequence[T], across: int, down: int) -> Iterator[tuple[T, Box]]:
        """Each item with its dashed box, turning the page when one is full."""
        width, height = _WIDTH / across, _HEIGHT / down
        for start in range(0, len(items), across * down):
            page = items[start : start + across * down]
            rows = -(-len(page) // across)
            self.canvas.saveState()
            self.canvas.setStrokeGray(0.6)
            self.canvas.setLineWidth(0.4)
            self.canvas.setDash(3, 3)
            self.canvas.grid(
                [_LEFT + column * width for column in range(across + 1)],
                [_BOTTOM + _HEIGHT - row * height for row in range(rows + 1)],
            )
            self.canvas.restoreState()
            for index, item in enumerate(page):
                row, column = divmod(index, across)
                bottom = _BOTTOM + _HEIGHT - (row + 1) * height
                yield item, (_LEFT + column * width, bottom, width, height)
            self._end_page()

    def _sheet_heading(self, top: float) -> float:
        self.text.line(self.kind.title, _LEFT, top - 7 * mm, 18, BOLD)
        self._blank(_("Name"), _LEFT + 78 * mm, top - 7 * mm, 76 * mm)
        self._blank(pgettext("where players sit", "Table"), _LEFT + 160 * mm, top - 7 * mm, 26 * mm)
        return top - 18 * mm

    def _prompt(
        self, text: str, box: Box, size: float, font: str = REGULAR, align: float = 0
    ) -> None:
        self.unprintable |= not self.text.can_set(text)
        self.text.block(text, box, size, font, align)

    def _blank(self, label: str, x: float, y: float, width: float) -> None:
        self.text.line(label, x, y, 9)
        taken = self.text.width(label, 9) + 2 * mm
        self._rule(x + taken, y - 1, width - taken)

    def _rule(self, x: float, y: float, width: float) -> None:
        self.canvas.setStrokeGray(0.7)
        self.canvas.setLineWidth(0.4)
        self.canvas.line(x, y, x + width, y)

    def _faint(self, text: str, x: float, y: float, size: float, align: float = 0) -> None:
        self.canvas.setFillGray(0.4)
        self.text.line(text, x, y, size, align=align)
        self.canvas.setFillGray(0)

    def _end_page(self) -> None:
        y = _BOTTOM - 7 * mm
        self._faint(self.name, _LEFT, y, 8)
        self._faint(str(self.canvas.getPageNumber()), _LEFT + _WIDTH, y, 8, align=1)
        if self.unprintable:
            note = _("A box stands for a character that the font lacks.")
            self._faint(note, _LEFT + _WIDTH - 10 * mm, y, 8, align=1)
        self.unprintable = False
        self.canvas.showPage()
