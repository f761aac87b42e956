"""Which of a roster's columns give the names. Where that is not plain, the organizer chooses."""

import re
from collections import defaultdict

from django.utils.translation import gettext as _
from msgspec import Struct

from common.columns import headings_among, index_of, unclear
from common.spreadsheets import Columns, Table, heading_key
from tournaments.roster.headings import Holds, held_under, mentions

_NEVER_A_NAME = re.compile(
    r"(?i)yes|no|y|n|true|false|ja|nein|nee|oui|non|s[ií]|x|\S+@\S+\.\S+|[\W\d]*"
)


class Choice(Struct, frozen=True):
    """What the organizer said. A column is a letter, a number or a heading."""

    names: str = ""  # comma-separated, in the order in which they are joined
    division: str = ""  # "0" for none
    header_row: int | None = None
    team: str = ""  # "0" for none

    @property
    def known(self) -> Columns:
        """For finding the header. Halves come again, as a row with both is the likelier one."""
        chosen = headings_among([self.names, *self.name_columns])
        return {
            "name": [Holds.NAME, *chosen, *(holds for holds in Holds if holds != Holds.DIVISION)],
            "last": [Holds.LAST],
            "division": [Holds.DIVISION, *headings_among([self.division.removeprefix("0")])],
            **({"team": team} if (team := headings_among([self.team.removeprefix("0")])) else {}),
        }

    @property
    def name_columns(self) -> list[str]:
        return [column for part in self.names.split(",") if (column := part.strip())]


def name_columns(table: Table, choice: Choice) -> list[int]:
    if choice.name_columns:
        headings = map(heading_key, table.header.cells if table.header else [])
        is_one = "," in choice.names and heading_key(choice.names) in headings
        chosen = [choice.names] if is_one else choice.name_columns
        return list(dict.fromkeys(index_of(table, column) for column in chosen))
    if table.header and (recognised := _recognised(table)):
        return recognised
    if len(texts := table.text_columns()) == 1 and not (table.header and table.header.cells[1:]):
        return texts
    raise unclear(
        table,
        _(
            "There is no header that says which column holds the names. "
            "Choose it, or write “Name” over it."
        ),
    )


def division_column(table: Table, choice: Choice) -> int | None:
    if choice.division:
        return None if choice.division == "0" else index_of(table, choice.division)
    return next(iter(_by_heading(table)[Holds.DIVISION]), None)


def team_column(table: Table, choice: Choice) -> int | None:
    if choice.team:
        return None if choice.team == "0" else index_of(table, choice.team)
    return next(iter(_by_heading(table)[Holds.TEAM]), None)


def _recognised(table: Table) -> list[int]:
    found = _by_heading(table)

    def one(holds: Holds) -> list[int]:
        if len({tuple(row.at(i) for row in table.rows) for i in found[holds]}) > 1:
            raise unclear(
                table, _("More than one column may hold the names. Choose which to read.")
            )
        return found[holds][:1]

    if found[Holds.FULL]:
        return one(Holds.FULL)
    first, last = one(Holds.FIRST), one(Holds.LAST) + one(Holds.SECOND_LAST)
    if first and last:
        return first + last
    if name := one(Holds.NAME):
        half = first or last
        return name if not half or _holds_both(table, name[0], half[0]) else first + name + last
    found[Holds.PERSON] = [i for i in found[Holds.PERSON] if _heads_people(table, i)]
    if whole := one(Holds.PERSON) or one(Holds.NICKNAME):
        return whole
    if half := first or last:
        other = Holds.LAST if first else Holds.FIRST
        if any(mentions(_heading(table, i), other) for i in found[None]):
            raise unclear(
                table,
                _("It is not plain which column holds the last names. Choose both.")
                if first
                else _("It is not plain which column holds the first names. Choose both."),
            )
        return half
    # Beside a column of people under some other heading, a team is only their club.
    only_teams = found[Holds.TEAM] and ("name" in _heading(table, found[Holds.TEAM][0]))
    return one(Holds.TEAM) if only_teams or not table.text_columns()[1:] else []


def _by_heading(table: Table) -> dict[Holds | None, list[int]]:
    """Empty columns are left out, such as the "Name" of an anonymous form."""
    found = defaultdict(list)
    for index, heading in enumerate(table.header.cells if table.header else []):
        if any(row.at(index) for row in table.rows):
            found[held_under(heading)].append(index)
    return found


def _heading(table: Table, index: int) -> str:
    return heading_key(table.header.at(index)) if table.header else ""


def _holds_both(table: Table, name: int, half: int) -> bool:
    """Whether "Name" is the whole name, though one half has a column as well."""
    pairs = [(row.at(name), row.at(half)) for row in table.rows if row.at(name) and row.at(half)]
    within = sum(
        whole != part and f" {heading_key(part)} " in f" {heading_key(whole)} "
        for whole, part in pairs
    )
    return 2 * within >= len(pairs)


def _heads_people(table: Table, index: int) -> bool:
    """Not so for "Member" over yes and no, or where "Player" is the first row's role."""
    assert table.header
    if not table.header.cells[1:]:
        return True
    cells = [row.at(index) for row in table.rows if row.at(index)]
    names = {cell for cell in cells if not _NEVER_A_NAME.fullmatch(cell) and not held_under(cell)}
    has_full_names = any(" " in cell for cell in cells)
    full_names_beside = any(
        all(" " in row.at(other) for row in [table.header, *table.rows])
        for other in table.text_columns()
    )
    return 2 * len(names) > len(cells) and (has_full_names or not full_names_beside)
