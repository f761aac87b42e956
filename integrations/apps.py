from django.apps import AppConfig


class IntegrationsConfig(AppConfig):
    name = "integrations"

    def ready(self) -> None:
        from accounts import scopes
        from eventlog import chores, consumers
        from integrations import deliveries, dispatch, keys

        scopes.register_pass(keys.is_key_of)
        consumers.register(consumers.Reaction("webhooks", deliveries.queue))
        chores.register(chores.Chore(dispatch.SWEEPER, dispatch.sweep, every=1))
        chores.register(chores.Chore("delivery pruner", deliveries.forget_old, every=3600))
