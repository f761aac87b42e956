from celery import Celery, signals
from django.conf import settings
from django.db import close_old_connections

from config import redis_urls

# Celery's own support for Django would open a new database connection for every timer.
app = Celery("wordnight", fixups=[])
signals.task_postrun.connect(close_old_connections)
app.set_default()
app.conf.update(
    **redis_urls.for_celery(settings.REDIS_URL),
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_connection_timeout=1,
    broker_transport_options={"socket_connect_timeout": 1, "socket_timeout": 5, "max_retries": 1},
    task_ignore_result=True,
    # A task only says "look at the database", and `serve` looks anyway, so one may be dropped.
    task_publish_retry=False,
    # No limit: timers wait in the worker's memory, and must not keep other tasks out.
    worker_prefetch_multiplier=0,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
)
app.autodiscover_tasks(settings.INSTALLED_APPS)
