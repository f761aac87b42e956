from django.apps import AppConfig
from django.db.models.signals import post_delete


class IntegrationsConfig(AppConfig):
    name = "integrations"

    def ready(self) -> None:
        from accounts import tokens
        from eventlog import chores, consumers
        from integrations import deliveries, dispatch, keys

        tokens.other_stores.append(keys.still_working)
        post_delete.connect(keys.end_orphans, sender="accounts.Grant")
        consumers.register(consumers.Reaction("webhooks", deliveries.queue))
        chores.register(dispatch.SENDERS.sweeper)
        chores.register(chores.Chore("delivery pruner", deliveries.forget_old, every=3600))
