"""Who sits where. Pure and stateless: the same arguments and seed always give the same draw.

Players are any ids that can be hashed and ordered. A round is a list of tables, and a table a
list of players in seat order.
"""

from tournaments.rules.seating.rotating import rotation
from tournaments.rules.seating.standings import snake, swiss
from tournaments.rules.seating.tables import repeats, table_sizes
from tournaments.rules.seating.wishes import Wishes, check_wishes

__all__ = ["Wishes", "check_wishes", "repeats", "rotation", "snake", "swiss", "table_sizes"]
