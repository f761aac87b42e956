"""Reading a list of entrants from a CSV file, a workbook or pasted lines."""

from tournaments.roster.columns import Choice
from tournaments.roster.rows import Roster, read_roster

__all__ = ["Choice", "Roster", "read_roster"]
