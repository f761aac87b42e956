import time
from uuid import uuid4

from celery import current_app
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse, JsonResponse

from common.http import problems
from eventlog import broker, feed


def healthz(request: HttpRequest) -> HttpResponse:
    """Ready to play means that the database answers. Play goes on without Redis."""
    try:
        feed.head()
    except (DatabaseError, InterfaceError):
        return problems.unavailable()
    return JsonResponse({"status": "ok"})


def worker_answers(seconds: float) -> bool:
    reply_to, give_up = f"wordnight:answer:{uuid4().hex}", time.monotonic() + seconds
    current_app.send_task("operations.answer", [reply_to])
    while time.monotonic() < give_up:
        if broker.client().delete(reply_to):
            return True
        time.sleep(0.1)
    return False
