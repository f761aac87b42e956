"""CSV, TSV and plain lines. The csv module reads them; this chooses the separator, if any."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, islice

from common.spreadsheets.problems import MAX_RAW_ROWS, BadFile, RowError, check_row_count
from common.spreadsheets.tables import Columns, Hints, Row, Table, row_of, table_of
from common.spreadsheets.writing import unguarded
from eventlog.translation import gettext as _

Record = tuple[str, Row]  # as written, and as read

_SEPARATORS = "\t;,|"
_ONE_COLUMN = "\uffff"  # not a character, so no line is split at it
_PADDING = " \t;,\xa0\n"
_HINT = re.compile(r'"?sep=."?[\t;,]*|```\w*')  # Excel's, or the fence around text from a chat
_RULE = re.compile(r"[|:+ ]*+[-=_]{3}[-=_|:+ ]*+")
_MARK_AND_TAB = re.compile(r"^\s*+([^\w\s\"]|o|\w{1,4}[.)])\t+")  # a word processor's list
_SPILL = re.compile(r'[\t;,]" |\t ')  # prose that a spreadsheet split at its commas


def read_delimited(text: str, columns: Columns, hints: Hints, *, prose: bool) -> Table:
    """`prose` is for typed or pasted lines: without a header, their commas separate nothing."""
    end = text.find("\n", len(text.rstrip(_PADDING)))
    lines = text[: end if end > 0 else None].split("\n")
    check_row_count(len(lines), 10 * MAX_RAW_ROWS)
    if not (separator := _separator_in_header(lines, columns, hints)):
        lines = [_MARK_AND_TAB.sub(r"\1 ", line) for line in lines]
        separator = next((s for s in ("\t" if prose else _SEPARATORS) if _splits(lines, s)), None)
    notes: list[str] = []
    found = _first(MAX_RAW_ROWS + 1, lines if separator else _unpadded(lines), separator, notes)
    check_row_count(len(found), MAX_RAW_ROWS)
    if prose and not separator and not all(raw.lstrip().startswith('"') for raw, _row in found):
        # A typed line may be a quotation. A spreadsheet adds quotes only where it has to.
        for raw, row in found:
            row.cells[:] = [raw.strip()] if re.fullmatch(r'\s*"[^",;\n]*"\s*', raw) else row.cells

    table = table_of([row for _raw, row in found], columns, hints)
    if table.header and separator:
        width = len(table.header.cells)
        message = (
            _("This row has more cells than the header. Put quotes around text with a tab.")
            if separator == "\t"
            else _(
                "This row has more cells than the header. Put quotes around text with "
                "“%(separator)s”."
            )
            % {"separator": separator}
        )
        table.errors += [RowError(row.number, message) for row in table.rows if row.cells[width:]]
    elif not separator and found[2:] and all(re.search("[,;]", raw) for raw, _row in found):
        notes.append(
            _("Each row was kept whole. If its commas separate columns, add a header row.")
        )
    table.warnings += notes
    return table


def _first(most: int, lines: Sequence[str], mark: str | None, notes: list[str]) -> list[Record]:
    return list(islice(_records(lines, mark or _ONE_COLUMN, notes), most))


def _records(lines: Sequence[str], mark: str, notes: list[str]) -> Iterator[Record]:
    """The rows that hold something. Lines that are not valid CSV are taken one by one."""
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=mark, skipinitialspace=True, strict=True)
    numbers = count(1)
    while (start := reader.line_num) < len(lines):
        try:
            cells = next(reader)
            if mark == _ONE_COLUMN and reader.line_num > start + 10:
                raise csv.Error  # two stray quotes in a list: no name or card is so long
            read = [("\n".join(lines[start : reader.line_num]), cells)]
        except csv.Error as error:
            if "limit" in str(error):
                message = _("A cell is far too long, or its closing quote is missing.")
                raise BadFile([RowError(next(numbers), message)]) from None
            read = [(line, _as_typed(line, mark)) for line in lines[start : reader.line_num]]
            if read[1:]:
                notes.append(
                    _("Line %(line)s opens a quote that does not close. Check it.")
                    % {"line": start + 1}
                )
        for (raw, cells), number in zip(read, numbers, strict=False):
            row = row_of(number, [unguarded(cell.replace("\n", " ")) for cell in cells])
            if _RULE.fullmatch(raw):
                notes.append(
                    _("Row %(number)s is only a rule, and was left out: “%(text)s”.")
                    % {"number": number, "text": raw[:20]}
                )
            elif row.cells and raw.strip(_PADDING) and not _HINT.fullmatch(raw.strip()):
                yield raw, row


def _as_typed(line: str, mark: str) -> list[str]:
    """Allow for spaces after a quote, and backslashes before one. Any other quote is text."""
    tight = re.sub(rf'" ++(?=[{mark}]|$)', '"', line).replace('\\"', '""')
    with suppress(csv.Error):
        return next(csv.reader([tight], delimiter=mark, skipinitialspace=True, strict=True))
    return line.split(mark)


def _separator_in_header(lines: Sequence[str], columns: Columns, hints: Hints) -> str | None:
    named = {}
    for separator in _SEPARATORS:
        rows = [row for _, row in _first(200, lines, separator, [])]
        table = table_of(rows, columns, hints)
        if table.header and table.header.cells[1:]:
            # "Paper, card" in a list of prompts is no header: the rows below it are not split.
            split = 2 * sum(len(row.cells) > 1 for row in table.rows) > len(table.rows)
            opens_file = table.header is rows[0] and 0 in table.columns.values()
            if len(table.columns) > 1 or split or opens_file:
                named[separator] = (len(table.columns), len(table.header.cells))
    return max(named, key=named.__getitem__, default=None)


def _splits(lines: Sequence[str], separator: str) -> bool:
    """Whether nearly every row uses it as a separator: in prose a space follows a comma."""
    mark, sample = re.escape(separator), _first(200, lines, separator, [])
    use = re.compile(rf'^\d+{mark}(?!\d)|{mark}(?!"? |\d{{3}}\b|[{mark} ]*+$)|"{mark} "|\t ')
    split = sum(bool(row.cells[1:] and use.search(raw[:2000])) for raw, row in sample)
    # A spreadsheet also writes the separator after a row whose last cell is empty.
    padded = sum(raw.rstrip(" ").endswith(separator) for raw, row in sample if not row.cells[1:])
    padded *= not any(_SPILL.search(raw) for raw, _ in sample)
    return split > 0.2 * len(sample) and split + padded >= 0.8 * len(sample)


def _unpadded(lines: list[str]) -> list[str]:
    """One column, without a separator that ends its lines or that a spreadsheet split it at."""
    filled = [line.rstrip() for line in lines if line.strip(_PADDING)]
    for mark in ";,":
        ended = sum(line.endswith(mark) for line in filled)
        if ended and (ended >= 0.8 * len(filled) or all(mark in line for line in filled[:-1])):
            lines = [line.rstrip(f"{mark} \t") for line in lines]
    for index, line in enumerate(lines):
        if len(line) < 2000 and (spill := _SPILL.search(line)):
            first, *rest = next(csv.reader([line.rstrip("\t")], delimiter=spill[0][0]))
            if rest and all(cell.startswith(" ") or not cell for cell in rest):
                lines[index] = ",".join([first, *filter(None, rest)])
    return lines
