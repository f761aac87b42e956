"""What leagues tell the lower packages at start-up."""

from functools import partial

from accounts import players, scopes
from common.http import guards
from eventlog import aggregates, side_tables
from games.play import GAME
from rooms.commands import ROOM
from tournaments import audit
from tournaments.league import aggregate, history, merges, moderation, privacy


def connect() -> None:
    aggregates.register(aggregate.LEAGUE)
    side_tables.register(aggregate.ROWS)
    audit.register(history.SOURCE)
    scopes.register("league", privacy.Leagues())
    for parameter, guard in privacy.GUARDS.items():
        guards.register(parameter, guard)
    for played in (GAME, ROOM):
        guards.register_alias(played.kind, partial(merges.at_table, played))
    players.renamed.connect(moderation.vet_new_name)
