from django.apps import AppConfig


class LeaguesConfig(AppConfig):
    name = "leagues"

    def ready(self) -> None:
        from accounts import players, scopes
        from eventlog import aggregates, side_tables
        from leagues import aggregate, moderation, privacy

        aggregates.register(aggregate.LEAGUE)
        side_tables.register(aggregate.ROWS)
        scopes.register("league", privacy.Leagues())
        players.renamed.connect(moderation.vet_new_name)
