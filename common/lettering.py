"""Setting text of any script on a PDF page.

FiraGO is embedded, and covers Latin, Greek, Cyrillic, Georgian, Arabic, Hebrew, Devanagari and
Thai. Chinese, Japanese and Korean use the fonts that PDF readers bring themselves, or
else are drawn as outlines from Noto Sans CJK, which is larger but needs nothing of the reader.
"""

import re
import threading
import unicodedata
from functools import cache
from io import BytesIO
from itertools import groupby

import noto_cjk_sans_jp_regular
import pymupdf_fonts
import uharfbuzz  # type: ignore[import-untyped]
from reportlab.lib.abag import ABag
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont, shapeFragWord
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas

REGULAR, BOLD = "figo", "figbo"
_JAPANESE, _KOREAN, _CHINESE = "HeiseiKakuGo-W5", "HYGothic-Medium", "STSong-Light"
_HANGUL = re.compile("[\u1100-\u11ff\u3130-\u318f\uac00-\ud7af]")
_IDEOGRAPHIC = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]")
# Scripts whose letters join or move. Shaping the others would only spoil searching the PDF.
_SHAPED = re.compile("[\u0590-\u0e7f]")
_UNSEEN = re.compile("[\u200d\u200e\u200f\ufe0e\ufe0f]")
# A letter with its marks, so that a line never breaks between them.
_LETTER = re.compile("[\u0e40-\u0e44]?.[\u0300-\u036f\u0e31\u0e33-\u0e3a\u0e47-\u0e4e、。，？！]*")
_MISSING = "□"

fonts_in_use = threading.Lock()  # reportlab's fonts are global, and change as they shape text

Run = tuple[str, str]  # a font, and text to set in it


class Lettering:
    def __init__(self, canvas: Canvas, language: str, *, outlines: bool = False) -> None:
        self.canvas, self.outlines = canvas, outlines
        self.ideographs = _JAPANESE if language.startswith("ja") else _CHINESE

    def can_set(self, text: str) -> bool:
        return all(self._font_for(letter, REGULAR) for letter in _UNSEEN.sub("", text))

    def line(
        self, text: str, x: float, y: float, size: float, font: str = REGULAR, align: float = 0
    ) -> None:
        """`align` is 0 to start at x, 0.5 to centre on it and 1 to end there."""
        x -= align * self.width(text, size, font)
        for name, run in self._runs(text, size, font):
            self.canvas.setFont(name, size)
            if self.outlines and name in (_KOREAN, self.ideographs):
                self._trace(run, name, x, y, size)
            else:
                self.canvas.drawString(x, y, run)
            x += _advance(run, name, size)

    def width(self, text: str, size: float, font: str = REGULAR) -> float:
        return sum(_advance(run, name, size) for name, run in self._runs(text, size, font))

    def block(
        self,
        text: str,
        box: tuple[float, float, float, float],
        size: float,
        font: str = REGULAR,
        align: float = 0,
    ) -> None:
        """Wrap the text into a box (left, bottom, width, height), as large as fits."""
        left, bottom, width, height = box
        while len(lines := self._wrap(text, width, size, font)) * size * 1.2 > height and size > 4:
            size -= 0.5
        y = bottom + height / 2 + (len(lines) - 1) * size * 0.6 - size * 0.35
        for line in lines:
            self.line(line, left + align * width, y, size, font, align)
            y -= size * 1.2

    def _trace(self, run: str, name: str, x: float, y: float, size: float) -> None:
        font = _ideographs()
        for letter in run:
            path, pen = self.canvas.beginPath(), uharfbuzz.DrawFuncs()
            pen.set_move_to_func(lambda x, y, path: path.moveTo(x, y))
            pen.set_line_to_func(lambda x, y, path: path.lineTo(x, y))
            pen.set_cubic_to_func(lambda *points: points[-1].curveTo(*points[:-1]))
            font.draw_glyph(font.get_nominal_glyph(ord(letter)) or 0, pen, path)
            self.canvas.saveState()
            self.canvas.transform(size / font.face.upem, 0, 0, size / font.face.upem, x, y)
            self.canvas.drawPath(path, stroke=0, fill=1, fillMode=FILL_NON_ZERO)
            self.canvas.restoreState()
            x += _advance(letter, name, size)

    def _wrap(self, text: str, width: float, size: float, font: str) -> list[str]:
        lines = [""]
        for word in text.split():
            fits = self.width(word, size, font) <= width
            for index, piece in enumerate([word] if fits else _LETTER.findall(word)):
                longer = f"{lines[-1]}{'' if index else ' '}{piece}".lstrip()
                if self.width(longer, size, font) <= width or not lines[-1]:
                    lines[-1] = longer
                else:
                    lines.append(piece)
        return lines

    def _runs(self, text: str, size: float, font: str) -> list[Run]:
        """From left to right."""
        if text.isascii():
            return [(_embedded(font).fontName, text)]
        runs: list[Run] = []
        for piece in _in_visual_order(_UNSEEN.sub("", text)):
            for name, group in groupby(piece, lambda letter: self._font_for(letter, font)):
                run = "".join(group)
                if name is None:
                    runs.append((font, _MISSING * len(run)))
                elif _SHAPED.search(run):
                    runs.append((name, _shaped(run, name, size)))
                else:
                    runs.append((name, run))
        return runs

    def _font_for(self, letter: str, font: str) -> str | None:
        if ord(letter) in _embedded(font).face.charToGlyph:
            return font
        if _HANGUL.match(letter):
            return _readers_own(_KOREAN)
        if _IDEOGRAPHIC.match(letter):
            return _readers_own(self.ideographs)
        return None


def _in_visual_order(text: str) -> list[str]:
    """Stretches of one direction, from left to right. Shaping turns each right-to-left one."""
    words = [(_runs_leftward(word), word) for word in text.split()]
    stretches = [
        " ".join(word for _, word in group) for _, group in groupby(words, lambda word: word[0])
    ]
    if words and words[0][0]:
        stretches.reverse()
    return [piece for stretch in stretches for piece in (" ", stretch)][1:]


def _runs_leftward(word: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in word)


def _shaped(run: str, font: str, size: float) -> str:
    """Not by `shapeStr`, whose optional ligatures swap two letters of Hebrew."""
    word = [0, (ABag(fontName=font, fontSize=size), run)]
    shaped: str = shapeFragWord(word, features={"kern": True, "liga": True}, force=True)[1][1]
    return shaped


def _advance(run: str, font: str, size: float) -> float:
    if shapes := getattr(run, "__shapeData__", None):
        return sum(shape.x_advance for shape in shapes) * size / 1000
    return pdfmetrics.stringWidth(run, font, size)


@cache
def _embedded(name: str) -> TTFont:
    font = TTFont(name, BytesIO(pymupdf_fonts.myfont(name)))
    pdfmetrics.registerFont(font)
    return font


@cache
def _ideographs() -> uharfbuzz.Font:
    file = str(noto_cjk_sans_jp_regular.FONT_PATH)
    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(file)))


@cache
def _readers_own(name: str) -> str:
    pdfmetrics.registerFont(UnicodeCIDFont(name))
    return name
