"""From a roster's rows to checked names."""

import re
from collections.abc import Callable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec import Struct

from accounts.players import clean_name
from common.columns import Layout, layout_of, letter_of, refusal
from common.spreadsheets import Hints, RowError, Table, read_tables
from common.wording import numeral
from eventlog.errors import Invalid, TooLarge
from tournaments.roster.columns import Choice, division_column, name_columns, team_column
from tournaments.roster.headings import Holds, held_under, meaning_key
from tournaments.roster.teams import Line, gathered, is_of_teams
from tournaments.rules.divisions import MAX_DIVISION_LENGTH
from tournaments.rules.terms import MAX_ENTRANTS

_AS_FOUND = Choice()
_LIST_MARK = re.compile(r"(?:\(?\d+[.)]|[a-z]\)|[-*•·▪◦–])\s+|\d+[.)](?=[^\W\d])|[•▪◦]")
_TOTAL = re.compile(r"(?i)(grand )?(totals?|summe|gesamt)( players| entrants)?[\s:\d]*")


class Roster(Struct):
    rows: list[int]  # as a spreadsheet numbers them
    names: list[str]
    warnings: list[str]
    divisions: list[str | None]
    layout: Layout
    division_column: str | None
    team_column: str | None = None
    people: dict[int, list[str]] = {}  # of each name, by index, that is a team's


def read_roster(
    data: bytes,
    filename: str,
    choice: Choice = _AS_FOUND,
    refused_among: Callable[[list[str]], set[str]] = lambda names: set(),
) -> Roster:
    """Every name, or else every fault with its row."""
    hints = Hints(choice.header_row, meaning_key)
    table, *others = read_tables(data, filename, choice.known, hints=hints)
    if len(table.rows) > MAX_ENTRANTS:
        raise TooLarge(
            ngettext(
                "The roster has %(count)s row, and a tournament holds %(most)s.",
                "The roster has %(count)s rows, and a tournament holds %(most)s.",
                len(table.rows),
            )
            % {"count": numeral(len(table.rows)), "most": numeral(MAX_ENTRANTS)}
        )
    columns, divisions = name_columns(table, choice), division_column(table, choice)
    letter = None if divisions is None else letter_of(divisions)
    roster = Roster([], [], table.warnings, [], layout_of(table, columns), letter)
    roster.warnings += [
        _("The sheet “%(sheet)s” was left out.") % {"sheet": other.sheet} for other in others
    ]

    teams = _teams(table, choice, columns, roster)
    lines = _lines(table, columns, divisions, teams, roster.warnings)
    refused = refused_among([name for line in lines for name in (line.name, line.team) if name])
    table.errors += [
        RowError(
            line.row,
            _("The family filter does not allow that name. Change “%(name)s”, or allow it.")
            % {"name": name},
        )
        for line in lines
        for name in sorted(refused & {line.name, line.team})
    ]
    for at, line in enumerate(lines if teams is None else gathered(lines, roster.warnings)):
        roster.rows.append(line.row)
        roster.names.append(line.name)
        roster.divisions.append(line.division)
        if line.people is not None:
            roster.people[at] = line.people
    if table.errors or not roster.names:
        errors = sorted(table.errors, key=lambda error: error.row or 0)
        bad = refusal(table, errors or [RowError(None, _("The file has no names."))], columns)
        bad.extra |= {"refused_names": sorted(refused)} if refused else {}
        raise bad
    roster.warnings += _doubts(table, columns, roster, choice)
    return roster


def _teams(table: Table, choice: Choice, names: list[int], roster: Roster) -> int | None:
    if (column := team_column(table, choice)) is None:
        return None
    if choice.team or is_of_teams([row.at(column) for row in table.rows]):
        roster.team_column = letter_of(column)
        return column
    if column not in names:
        roster.warnings.append(
            _("Everyone is entered alone. For teams, choose column %(column)s as the team.")
            % {"column": letter_of(column)}
        )
    return None


def _lines(
    table: Table, names: list[int], divisions: int | None, teams: int | None, warnings: list[str]
) -> list[Line]:
    lines = []
    written = _without_list_marks([" ".join(map(row.at, names)).strip() for row in table.rows])
    for row, name in zip(table.rows, written, strict=True):
        team = "" if teams is None else row.at(teams).strip()
        if not (name or team):
            warnings.append(_("Row %(row)s has no name, and was left out.") % {"row": row.number})
        elif row is table.rows[-1] and any(map(_TOTAL.fullmatch, (name, team))):
            warnings.append(_("Row %(row)s is a total, and was left out.") % {"row": row.number})
        else:
            try:
                name, team = (text and clean_name(text) for text in (name, team))
                division = None if divisions is None else _division(row.at(divisions))
                lines.append(Line(row.number, name, division, team))
            except Invalid as error:
                table.errors.append(RowError(row.number, error.detail))
    return lines


def _division(typed: str) -> str | None:
    if len(name := " ".join(typed.split())) > MAX_DIVISION_LENGTH:
        raise Invalid(
            "file",
            ngettext(
                "A division's name has at most %(most)s character.",
                "A division's name has at most %(most)s characters.",
                MAX_DIVISION_LENGTH,
            )
            % {"most": MAX_DIVISION_LENGTH},
        )
    return name or None


def _doubts(table: Table, columns: Sequence[int], roster: Roster, choice: Choice) -> list[str]:
    first, *rest = roster.names
    stands_out = len(rest) > 1 and " " not in first and all(" " in name for name in rest)
    has_others = len(table.text_columns()) > len(columns)
    if table.header is None and choice.header_row is None and (stands_out or has_others):
        return [
            _(
                "Row %(row)s, “%(name)s”, was read as a player. "
                "If it is a heading, choose it as the header row, or change it to “Name”."
            )
            % {"row": roster.rows[0], "name": first}
        ]
    if table.header and has_others and not columns[1:] and not choice.names:
        holds = held_under(table.header.at(columns[0]))
        if holds is Holds.FIRST:
            return [_("Only the first names were read. If a column holds the rest, choose it too.")]
        if holds is Holds.LAST:
            return [_("Only the last names were read. If a column holds the rest, choose it too.")]
    return []


def _without_list_marks(names: list[str]) -> list[str]:
    """Only when most lines have one: "1. Ana", "2. Ben"."""
    marks = [_LIST_MARK.match(name) for name in names]
    if 2 * sum(map(bool, marks)) <= sum(map(bool, names)):
        return names
    return [name[mark.end() :] if mark else name for name, mark in zip(names, marks, strict=True)]
