from django.apps import AppConfig


class IntegrationsConfig(AppConfig):
    name = "integrations"

    def ready(self) -> None:
        from accounts import tokens
        from eventlog import chores, consumers
        from integrations import deliveries, dispatch, keys

        tokens.other_stores.append(keys.still_working)
        consumers.register(consumers.Reaction("webhooks", deliveries.queue))
        chores.register(chores.Chore(dispatch.SWEEPER, dispatch.sweep, every=1))
        chores.register(chores.Chore("delivery pruner", deliveries.forget_old, every=3600))
