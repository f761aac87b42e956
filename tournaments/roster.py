"""Reading a list of entrants from a CSV file, a workbook or pasted lines."""

import re

from msgspec import Struct

from accounts.players import clean_name
from common.spreadsheets import BadFile, Row, RowError, Table, read_table
from eventlog.errors import Invalid, TooLarge
from tournaments.rules.terms import MAX_ENTRANTS

_WHOLE_NAME = [
    *("name", "full name", "player name", "entrant name", "participant name", "attendee name"),
    *("member name", "your name", "display name", "names", "player", "players"),
    *("entrant", "entrants", "participant", "participants", "attendee", "member"),
    *("nom", "nombre", "nome", "naam", "joueur", "jugador", "spieler"),
]
_FIRST_NAME = ["first name", "firstname", "given name", "forename", "first"]
_COLUMNS = {
    "name": _WHOLE_NAME + _FIRST_NAME,
    "first": _FIRST_NAME,
    "last": ["last name", "lastname", "surname", "family name", "last"],
}
_LIST_MARK = re.compile(r"(\d+[.)]|[-*•–])\s+")
_TOTAL = re.compile(r"(grand )?totals?( players| entrants)?[\s:\d]*", re.IGNORECASE)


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
        if row is table.rows[-1] and _TOTAL.fullmatch(name):
            roster.warnings.append(f"Row {row.number} is a total, and was left out.")
            continue
        try:
            roster.names.append(clean_name(name))
            roster.rows.append(row.number)
        except Invalid as error:
            table.errors.append(RowError(row.number, error.extra["errors"][0]["message"]))
    if table.errors or not roster.names:
        raise BadFile(sorted(table.errors, key=lambda e: e.row or 0) or "The file has no names.")
    if table.header is None and _looks_like_a_heading(roster.names):
        roster.warnings.append(
            f"Row {roster.rows[0]}, “{roster.names[0]}”, was read as a player. "
            "If it is a heading, change it to “Name”."
        )
    return roster


def _name_in(table: Table, row: Row) -> str:
    """Beside a column for one part of the name, "Name" may be the other part or the whole."""
    name, first, last = (table.cell(row, column) for column in _COLUMNS)
    whole = f" {name.replace(',', ' ')} ".casefold()

    def lacking(part: str) -> str:
        return "" if part != name and f" {part} ".casefold() in whole else part

    return f"{lacking(first)} {name} {lacking(last)}".strip()


def _looks_like_a_heading(names: list[str]) -> bool:
    return len(names) > 2 and " " not in names[0] and all(" " in name for name in names[1:])


def _without_list_marks(names: list[str]) -> list[str]:
    """Only when every line has one: "1. Ana", "2. Ben"."""
    marks = [_LIST_MARK.match(name) for name in names]
    if not all(marks):
        return names
    return [name[mark.end() :] for name, mark in zip(names, marks, strict=True) if mark]
