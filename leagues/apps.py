from functools import partial

from django.apps import AppConfig


class LeaguesConfig(AppConfig):
    name = "leagues"

    def ready(self) -> None:
        from accounts import players, scopes
        from common.http import guards
        from eventlog import aggregates, side_tables
        from games.play import GAME
        from leagues import aggregate, merges, moderation, privacy
        from rooms.commands import ROOM

        aggregates.register(aggregate.LEAGUE)
        side_tables.register(aggregate.ROWS)
        scopes.register("league", privacy.Leagues())
        for parameter, guard in privacy.GUARDS.items():
            guards.register(parameter, guard)
        for played in (GAME, ROOM):
            guards.register_alias(played.kind, partial(merges.at_table, played))
        players.renamed.connect(moderation.vet_new_name)
