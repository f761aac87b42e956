from dataclasses import dataclass
from uuid import UUID


@dataclass(frozen=True, slots=True)
class Caller:
    """Who a request acts for, and with which token."""

    id: UUID
    token: UUID
    # Set when someone else could have issued the token: it then acts in that scope alone.
    confined_to: str = ""
    runs: str = ""  # set for an API key: the scope whose tournaments it organizes

    def reaches(self, *scopes: str) -> bool:
        return not self.confined_to or self.confined_to in scopes
