from dataclasses import dataclass, replace
from uuid import UUID

ANY_SCOPE = "*"  # for a route that every API key reaches, and whose own rule then judges it


@dataclass(frozen=True, slots=True)
class Caller:
    """What every credential comes to: who it acts as, which token it lasts with, and where."""

    id: UUID
    token: UUID
    # Set when someone else could have issued the token: it then acts in that scope alone.
    confined_to: str = ""
    runs: str = ""  # set for an API key that is at work: the scope whose organizer it counts as
    opens: frozenset[str] = frozenset()  # an API key's scopes
    # For a token that plays for a team: the team, whose phone it is, and whether they lead it.
    team: UUID | None = None
    person: UUID | None = None
    captain: bool = False

    @property
    def is_idle_key(self) -> bool:
        """Where it opens nothing, a key is refused as no token is."""
        return bool(self.opens) and not self.runs

    def reaches(self, *scopes: str) -> bool:
        return not self.confined_to or self.confined_to in scopes

    def using(self, key_scope: str) -> "Caller":
        """An API key only reads its league, as a viewing link does, but for what it opens."""
        if self.opens and key_scope in (*self.opens, ANY_SCOPE):
            return replace(
                self, confined_to="", runs=f"league:{self.confined_to.partition(':')[2]}"
            )
        return self
