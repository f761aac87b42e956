"""Reading a list of entrants from a CSV file, a workbook or pasted lines."""

import re

from msgspec import Struct

from accounts.players import clean_name
from common.spreadsheets import BadFile, Row, RowError, Table, read_table
from eventlog.errors import Invalid, TooLarge
from tournaments.rules.terms import MAX_ENTRANTS

_WHOLE_NAME = ["full name", "player name", "entrant name", "name", "player", "entrant"]
_WHOLE_NAME += ["names", "players", "entrants", "participant", "participant name", "participants"]
_WHOLE_NAME += ["your name", "display name", "attendee", "attendee name", "member", "member name"]
_FIRST_NAME = ["first name", "firstname", "given name", "forename", "first"]
_COLUMNS = {
    "name": _WHOLE_NAME + _FIRST_NAME,
    "first": _FIRST_NAME,
    "last": ["last name", "lastname", "surname", "family name", "last"],
}
_LIST_MARK = re.compile(r"(\d+[.)]|[-*•–])\s+")


class Roster(Struct):
    rows: list[int]  # as a spreadsheet numbers them
    names: list[str]
    warnings: list[str]


def read_roster(data: bytes, filename: str) -> Roster:
    """Every name, or else every fault with its row."""
    table = read_table(data, filename, _COLUMNS)
    if len(table.rows) > MAX_ENTRANTS:
        raise TooLarge(
            f"The roster has {len(table.rows):,} rows, and a tournament holds {MAX_ENTRANTS:,}."
        )
    roster = Roster([], [], table.warnings)
    written = _without_list_marks([_name_in(table, row) for row in table.rows])
    for row, name in zip(table.rows, written, strict=True):
        if not name:
            roster.warnings.append(f"Row {row.number} has no name, and was left out.")
            continue
        try:
            roster.names.append(clean_name(name))
            roster.rows.append(row.number)
        except Invalid as error:
            table.errors.append(RowError(row.number, error.extra["errors"][0]["message"]))
    if table.errors or not roster.names:
        raise BadFile(sorted(table.errors, key=lambda e: e.row or 0) or "The file has no names.")
    return roster


def _name_in(table: Table, row: Row) -> str:
    """Sign-up forms often part a name into two columns, headed "Name" and "Surname" or the like."""
    name, first, last = (table.cell(row, column) for column in _COLUMNS)
    if name and last.casefold() in name.casefold().split():
        return name
    if name and first:
        # "Name" beside "First name" is either the whole name or the surname.
        return name if first.casefold() in name.casefold() else f"{first} {name}"
    return name if name.endswith(f" {last}") else f"{name or first} {last}".strip()


def _without_list_marks(names: list[str]) -> list[str]:
    """Only when every line has one: "1. Ana", "2. Ben"."""
    marks = [_LIST_MARK.match(name) for name in names]
    if not all(marks):
        return names
    return [name[mark.end() :] for name, mark in zip(names, marks, strict=True) if mark]
