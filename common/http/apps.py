from django.apps import AppConfig


class HttpConfig(AppConfig):
    name = "common.http"

    def ready(self) -> None:
        from common.http import idempotency
        from eventlog import chores

        chores.register(chores.Chore("receipt pruner", idempotency.forget_expired, every=600))
