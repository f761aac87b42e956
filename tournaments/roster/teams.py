"""A roster with a team column enters the teams, and lists their people."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from msgspec import Struct

from leagues.rules.namesakes import name_key


class Line(Struct):
    row: int
    name: str
    division: str | None
    team: str = ""
    people: list[str] | None = None  # None for someone who plays alone


def is_of_teams(names: Sequence[str]) -> bool:
    """With only one team, or one person in each, the column may just say where they are from."""
    named = [name_key(name) for name in names if name]
    return 1 < len(set(named)) < len(named)


def gathered(lines: Sequence[Line], warnings: list[str]) -> list[Line]:
    """A line for each team, where its first person was."""
    teams: dict[str, Line] = {}
    entrants, team_of = [], dict[str, str]()
    for line in lines:
        if not line.team:
            warnings.append(
                _("Row %(row)s: “%(name)s” has no team, and is entered alone.")
                % {"row": line.row, "name": line.name}
            )
            entrants.append(line)
            continue
        key = name_key(line.team)
        if key not in teams:
            teams[key] = Line(line.row, line.team, line.division, people=[])
            entrants.append(teams[key])
        team = teams[key]
        team.division = team.division or line.division
        if line.division and name_key(line.division) != name_key(team.division or ""):
            warnings.append(
                _("Row %(row)s: “%(team)s” stays in “%(division)s”.")
                % {"row": line.row, "team": team.name, "division": team.division}
            )
        if line.name and name_key(line.name) != key:
            team.people = [*(team.people or ()), line.name]
            if team_of.setdefault(name_key(line.name), key) != key:
                warnings.append(
                    _("Row %(row)s: another team has a “%(name)s” too.")
                    % {"row": line.row, "name": line.name}
                )
    return entrants
