"""From a file in any format to checked entries. Pure."""

import re
from collections import Counter
from collections.abc import Sequence

from common.columns import headings_among, index_of, layout_of, refusal, unclear
from common.spreadsheets import (
    BadFile,
    Hints,
    RowError,
    Table,
    decode,
    is_workbook,
    read_tables,
    tables_in_text,
)
from decks.importing.entries import COLUMNS, Entry, Reading
from decks.importing.from_json import entries_in_json, is_json
from decks.importing.outline import LIST_HEADING, name_and_letters, strip_outline
from decks.kinds import DeckKind, kind_named
from decks.text import card_key, join_tags, split_examples, tidy
from eventlog.errors import Invalid
from eventlog.translation import gettext as _


def read_cards(
    data: bytes,
    filename: str,
    kind: DeckKind,
    *,
    column: str = "",
    header_row: int | None = None,
) -> Reading:
    """Raises BadFile with every error in the file, or TooLarge.

    `column` holds the cards, if someone has chosen it: a letter, a number or a heading.
    """
    reading = Reading(re.sub(r"[\x00-\x1f\ud800-\udfff]", "?", filename)[:255])
    known = {**COLUMNS, "text": [*headings_among([column]), *COLUMNS["text"]]}
    tables = []
    if is_workbook(data):
        tables = read_tables(data, filename, known, hints=Hints(header_row))
    else:
        text, warnings = decode(data)
        if is_json(text, filename):
            reading.warnings += warnings
            entries_in_json(text, reading)
        else:
            tables = tables_in_text(text, filename, known, warnings, Hints(header_row))
    for table in tables:
        if column:
            _choose(table, column, header_row)
        _read_table(table, kind, reading, several=len(tables) > 1)
    if tables and len(tables[0].text_columns()) > 1 and "text" in tables[0].columns:
        reading.layout = layout_of(tables[0], [tables[0].columns["text"]])

    errors = reading.errors or (
        [] if reading.entries else [RowError(None, _("The file holds no cards."))]
    )
    if errors and reading.layout:
        raise refusal(tables[0], errors, [tables[0].columns["text"]])
    if errors:
        raise BadFile(errors)
    return reading


def typed_cards(lines: Sequence[str], kind: str) -> list[str]:
    """A host's own cards, one to a line, each once and without numbering or bullets."""
    entries = [Entry(row, text) for row, line in enumerate(lines, 1) if (text := tidy(line))]
    cards: dict[str, str] = {}
    for entry in strip_outline(entries, kind_named(kind), warnings=[]):
        for fault in Entry(entry.row, entry.text).faults():
            raise Invalid(
                "cards", _("Line %(row)s: %(fault)s") % {"row": entry.row, "fault": fault}
            )
        cards.setdefault(card_key(entry.text), entry.text)
    if not cards:
        raise Invalid("cards", _("Type at least one card, or choose a deck."))
    return list(cards.values())


def _choose(table: Table, column: str, header_row: int | None) -> None:
    index = index_of(table, column)
    table.columns = {name: i for name, i in table.columns.items() if i != index} | {"text": index}
    if table.header is None and header_row is None and table.text_columns()[1:]:
        top = table.rows[0]
        table.warnings.append(
            _(
                "Row %(number)s was read as a card: “%(text)s”. If it is a heading, choose it"
                " as the header row."
            )
            % {"number": top.number, "text": top.at(index)[:60]}
        )


def _read_table(table: Table, kind: DeckKind, reading: Reading, *, several: bool) -> None:
    reading.warnings += table.warnings
    entries = ([] if table.columns else _side_by_side(table)) or _in_rows(table)
    if "number" not in table.columns:  # with a column for numbers, any in the text are meant
        entries = strip_outline(entries, kind, reading.warnings)

    if not kind.has_lists:
        for entry in entries:
            entry.list_name = entry.never_rolled = ""
    elif several and len(entries) in kind.allowed_sizes and not any(e.list_name for e in entries):
        for entry in entries:
            entry.list_name = tidy(table.sheet)
    else:
        _fill_down(entries, kind)
    for entry in entries:
        entry.list_name, letters = name_and_letters(entry.list_name)
        entry.never_rolled = entry.never_rolled or letters

    errors = table.errors + [RowError(e.row, fault) for e in entries for fault in e.faults()]
    reading.errors += [
        RowError(
            error.row,
            _("Sheet “%(sheet)s”: %(message)s") % {"sheet": table.sheet, "message": error.message}
            if several
            else error.message,
        )
        for error in sorted(errors, key=lambda error: error.row or 0)
    ]
    reading.entries += entries


def _in_rows(table: Table) -> list[Entry]:
    if not table.columns:
        table.columns = _columns_without_header(table)
    known = table.columns.values()
    # A row with only a number, or a note in some other column, is an empty row.
    said = [index for index in known if index != table.columns.get("number")]
    return [
        Entry(
            row.number,
            tidy(table.cell(row, "text")),
            tidy(table.cell(row, "list")),
            join_tags([table.cell(row, "tags")]),
            split_examples(table.cell(row, "examples")),
            tidy(table.cell(row, "never_rolled")),
        )
        for row in table.rows
        if any(row.at(index) for index in said)
    ]


def _columns_without_header(table: Table) -> dict[str, int]:
    """Two columns need no header if one of them plainly names lists."""
    columns = table.text_columns()
    lists = [
        index
        for index in columns
        if all(LIST_HEADING.fullmatch(row.at(index) or "List 1") for row in table.rows)
    ]
    if len(columns) == 2 and len(lists) == 1:
        columns.remove(lists[0])
        return {"text": columns[0], "list": lists[0]}
    if table.errors:
        raise refusal(table, table.errors)
    if columns:
        raise unclear(
            table,
            _(
                "There is no header that says which column holds the cards. Choose it, or "
                "write “prompt” over it."
            ),
        )
    return {}


def _side_by_side(table: Table) -> list[Entry]:
    """Lists laid out as columns, under "List 1", "List 2" and so on."""
    for start, top in enumerate(table.rows[:5]):
        names = {i: tidy(cell) for i, cell in enumerate(top.cells) if LIST_HEADING.fullmatch(cell)}
        if len(names) > 1 and set(table.text_columns()) <= set(names):
            return [
                Entry(row.number, tidy(row.at(index)), name)
                for index, name in names.items()
                for row in table.rows[start + 1 :]
                if row.at(index)
            ]
    return []


def _fill_down(entries: list[Entry], kind: DeckKind) -> None:
    """A list named only on its first row, or in a merged cell, runs on until it is full."""
    named = Counter(entry.list_name for entry in entries if entry.list_name)
    sizes: Counter[str] = Counter()
    current = ""
    for entry in entries:
        most = kind.allowed_sizes[-1] if named[current] == 1 else kind.list_size
        if not entry.list_name and sizes[current] < most:
            entry.list_name = current
        current = entry.list_name
        sizes[current] += 1
