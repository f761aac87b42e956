from django.apps import AppConfig


class OperationsConfig(AppConfig):
    name = "operations"

    def ready(self) -> None:
        from celery.signals import worker_init

        from eventlog import store
        from operations import metrics

        store.deadline_met.connect(metrics.observe_lateness)
        worker_init.connect(metrics.report_through_redis)
