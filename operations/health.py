import time
from uuid import uuid4

from celery import current_app
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _

from common.http import problems
from eventlog import broker, consumers, failures, outages


def healthz(request: HttpRequest) -> HttpResponse:
    """Ready to play means that sheets can be saved.

    Play goes on without Redis, and around a damaged stream: a 503 for that would have a load
    balancer stop every other table too.
    """
    try:
        damage = consumers.damage()
        outages.make_up()
    except (DatabaseError, InterfaceError) as error:
        return problems.unavailable(_(failures.cause_of(error)))
    if failures.disk_was_just_full():
        return problems.unavailable(_(failures.DISK_FULL))
    return JsonResponse({"status": "damaged", "damage": damage} if damage else {"status": "ok"})


def worker_answers(seconds: float) -> bool:
    reply_to, give_up = f"wordnight:answer:{uuid4().hex}", time.monotonic() + seconds
    current_app.send_task("operations.answer", [reply_to])
    while time.monotonic() < give_up:
        if broker.client().delete(reply_to):
            return True
        time.sleep(0.1)
    return False
