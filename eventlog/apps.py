from django.apps import AppConfig
from django.db.backends.signals import connection_created
from django.db.models.signals import post_migrate
from django.utils import translation as django_translation
from django.utils.translation import gettext_lazy

from eventlog import translation


class EventLogConfig(AppConfig):
    name = "eventlog"
    verbose_name = gettext_lazy("Event log")

    def ready(self) -> None:
        from eventlog import append_only, broker, chores, consumers, intake, notifications, timers
        from eventlog.chores import Chore
        from eventlog.releases import refuse_later_data

        translation.use(django_translation)
        connection_created.connect(refuse_later_data)
        # SQLite drops a table's triggers whenever a migration alters it.
        post_migrate.connect(append_only.install, sender=self)

        # With Redis these two stand behind Celery; without it they do the whole job.
        chores.register(Chore(timers.SWEEPER, timers.sweep, every=0.5))
        chores.register(Chore(notifications.FOLLOWER, consumers.follow, every=2))
        if broker.configured():
            chores.register(Chore("relay", notifications.Relay(), every=1))
            chores.register(Chore(intake.REPORTER, intake.report, intake.REPORT_EVERY_SECONDS))
