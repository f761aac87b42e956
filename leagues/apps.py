from django.apps import AppConfig
from django.db.models.signals import post_delete


class LeaguesConfig(AppConfig):
    name = "leagues"

    def ready(self) -> None:
        from accounts import players, scopes
        from eventlog import aggregates, side_tables
        from leagues import aggregate, moderation, privacy, viewers

        aggregates.register(aggregate.LEAGUE)
        side_tables.register(aggregate.ROWS)
        scopes.register("league", privacy.Leagues())
        players.renamed.connect(moderation.vet_new_name)
        post_delete.connect(viewers.revoke_orphans, sender="accounts.Grant")
