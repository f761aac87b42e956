"""The scopes in which a league's roles and links hold."""

from uuid import UUID

VIEWING = "viewing"  # the kind of scope of a viewing link's token, which so acts nowhere


def viewing_scope(league: UUID) -> str:
    return f"{VIEWING}:{league}"


def id_in(scope: str) -> UUID:
    return UUID(scope.partition(":")[2])


def league_scope(league: UUID) -> str:
    return f"league:{league}"
