"""What leagues tell the lower packages at start-up."""

from accounts import scopes
from common.http import guards
from tournaments.league import privacy


def connect() -> None:
    scopes.register("league", privacy.Leagues())
    for parameter, guard in privacy.GUARDS.items():
        guards.register(parameter, guard)
