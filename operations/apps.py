from django.apps import AppConfig


class OperationsConfig(AppConfig):
    name = "operations"

    def ready(self) -> None:
        from celery.signals import worker_init

        from eventlog import chores, store
        from operations import metrics
        from operations.backup import upgrades

        chores.register(chores.Chore("backup pruner", upgrades.forget_old, every=3600))
        store.deadline_met.connect(metrics.observe_lateness)
        worker_init.connect(metrics.report_through_redis)
