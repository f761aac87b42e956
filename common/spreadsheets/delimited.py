"""CSV, TSV and plain lines, as they are really saved.

The csv module is no help here: it takes one dialect for a whole file, drops the quotes from
`"Star Wars" characters`, and its sniffer splits a single column at the commas in its prose.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from common.spreadsheets.problems import MAX_RAW_ROWS, RowError, check_row_count
from common.spreadsheets.tables import (
    HEADER_SEARCH,
    MAX_COLUMNS,
    Columns,
    Row,
    Table,
    row_of,
    table_of,
)
from common.spreadsheets.writing import unguarded

Line = tuple[int, str]

_SEPARATORS = "\t;,|"
_ONE_COLUMN = "\n"  # no line holds one, so splitting on it gives the whole line
_INSIDE_QUOTES = r'(?:[^"]++|"")*+'
_OPENS_QUOTE = re.compile(rf'(?:^|[\t;,|]) *"{_INSIDE_QUOTES}$')
_CLOSES_QUOTE = re.compile(rf'{_INSIDE_QUOTES}" *(?:[\t;,|]|$)')
_SPILL = re.compile(r'[\t;,]" |\t ')
_LINES_IN_A_CELL = 10
_LONGEST_LINE = 20_000
# Not data: Excel's hint at the separator, the fence around text from a chat, a table's rule.
_NOISE = re.compile(r'"?sep=."?[\t;,]*|```\w*|[-=_|:+ ]{3,}')


def read_delimited(text: str, columns: Columns, *, prose: bool) -> Table:
    """`prose` is for typed or pasted lines: without a header, their commas part nothing."""
    lines, errors = _lines(text)
    separator = _separator_in_header(lines, columns) or _separator_in_rows(lines, prose)
    if separator:
        rows = _split(lines, separator)
    else:
        rows = _whole_lines(_without_last_separator(lines), prose)

    table = table_of(rows, columns)
    table.errors += errors
    if table.header and separator:
        width = len(table.header.cells)
        mark = "a tab" if separator == "\t" else f"“{separator}”"
        message = f"This row has more cells than the header. Put quotes around text with {mark}."
        table.errors += [RowError(row.number, message) for row in table.rows if row.cells[width:]]
    elif not separator and len(rows) > 2 and all(re.search("[,;]", row.cells[0]) for row in rows):
        table.warnings.append(
            "Every row holds a comma or semicolon, and was kept whole. "
            "If they part columns, add a header row."
        )
    return table


def _lines(text: str) -> tuple[list[Line], list[RowError]]:
    """The lines that hold something, with a quoted cell's line breaks turned into spaces."""
    filled = ((n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip(" \t;,|\xa0"))
    found = list(islice(filled, MAX_RAW_ROWS + 1))
    check_row_count(len(found), MAX_RAW_ROWS)

    lines, errors = [], []
    index = wrapped = 0
    while index < len(found):
        number, line = found[index]
        end = index + 1
        if len(line) > _LONGEST_LINE:
            errors.append(RowError(number - wrapped, f"This row has {len(line):,} characters."))
        elif not _NOISE.fullmatch(line.strip()):
            while (closing := _closing_line(line, found, end)) is not None:
                line = " ".join([line, *(rest for _, rest in found[end : closing + 1])])
                end = closing + 1
            lines.append((number - wrapped, line))
            wrapped += found[end - 1][0] - number
        index = end
    return lines, errors


def _closing_line(line: str, lines: Sequence[Line], start: int) -> int | None:
    if line.count('"') % 2 and len(line) <= _LONGEST_LINE and _OPENS_QUOTE.search(line):
        for index, (_, later) in enumerate(lines[start : start + _LINES_IN_A_CELL], start):
            if '"' in later.replace('""', ""):
                return index if _CLOSES_QUOTE.match(later) else None
    return None


def _separator_in_header(lines: Sequence[Line], columns: Columns) -> str | None:
    named = {}
    for separator in _SEPARATORS:
        table = table_of(_split(lines[:HEADER_SEARCH], separator), columns)
        if table.header and table.header.cells[1:]:
            # "Paper, card" in a list of prompts is no header: the rows below it are not parted.
            parted = 2 * sum(len(row.cells) > 1 for row in table.rows) > len(table.rows)
            opens_file = table.header.number == lines[0][0] and 0 in table.columns.values()
            if len(table.columns) > 1 or parted or opens_file:
                named[separator] = len(table.columns)
    return max(named, key=named.__getitem__, default=None)


def _separator_in_rows(lines: Sequence[Line], prose: bool) -> str | None:
    """The separator that nearly every row uses as one: in prose a space follows a comma."""
    sample = lines[:200]
    for separator in "\t" if prose else _SEPARATORS:
        mark = re.escape(separator)
        parts = re.compile(rf'^\d+{mark}(?!\d)|{mark}(?!"? |\d{{3}}\b|[{mark} ]*$)|"{mark} "|\t ')
        likely = [(number, text) for number, text in sample if parts.search(text)]
        parted = sum(len(row.cells) > 1 for row in _split(likely, separator))
        # A spreadsheet also writes the separator after a row whose last cell is empty.
        padded = sum(text.rstrip(" ").endswith(separator) for _, text in set(sample) - set(likely))
        if any(_SPILL.search(text) for _, text in likely):
            padded = 0
        if parted > 0.2 * len(sample) and parted + padded >= 0.8 * len(sample):
            return separator
    return None


def _without_last_separator(lines: Sequence[Line]) -> list[Line]:
    """Drop the separator that ends every line, or all but the last, as in a list from code."""
    for separator in ";,":
        ended = [text.rstrip().endswith(separator) for _, text in lines]
        padded = all(separator in text for _, text in lines[:-1])
        if any(ended) and (padded or sum(ended) >= 0.8 * len(ended)):
            return [(number, text.rstrip(separator + " \t")) for number, text in lines]
    return list(lines)


def _whole_lines(lines: Sequence[Line], prose: bool) -> list[Row]:
    lines = [(number, _rejoined(text)) for number, text in lines]
    if not prose or all(text.lstrip().startswith('"') for _, text in lines):
        return _split(lines, _ONE_COLUMN)
    # A typed line may be a quotation. A spreadsheet adds quotes only where it has to.
    rows = []
    for number, text in lines:
        if re.fullmatch(r'\s*"[^",;]*"\s*', text):
            rows.append(row_of(number, [text]))
        else:
            rows += _split([(number, text)], _ONE_COLUMN)
    return rows


def _rejoined(line: str) -> str:
    """Mend prose that a spreadsheet parted at its commas, and then saved as cells."""
    if spill := _SPILL.search(line):
        first, *rest = _cells(line.rstrip("\t"), spill[0][0])
        if rest and all(cell.startswith(" ") or not cell for cell in rest):
            return ",".join([first, *filter(None, rest)])
    return line


def _split(lines: Sequence[Line], separator: str) -> list[Row]:
    rows = (
        row_of(number, [unguarded(cell) for cell in islice(_cells(text, separator), MAX_COLUMNS)])
        for number, text in lines
    )
    return [row for row in rows if row.cells]


def _cells(line: str, separator: str) -> Iterator[str]:
    if '"' not in line:
        yield from line.split(separator, MAX_COLUMNS)
        return
    for doubled, escaped, bare in _cell_pattern(separator).findall(line + separator):
        yield doubled.replace('""', '"') or (escaped or bare).replace('\\"', '"')


@cache
def _cell_pattern(separator: str) -> re.Pattern[str]:
    """A cell in quotes that are doubled inside, or escaped with a backslash, or else a bare one."""
    mark = re.escape(separator)
    return re.compile(
        rf'(?: *+"({_INSIDE_QUOTES})" *| *+"((?:[^"\\]++|\\.)*+)" *|([^{mark}]*)){mark}'
    )
