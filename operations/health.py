from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse, JsonResponse

from common.http import problems
from eventlog import feed


def healthz(request: HttpRequest) -> HttpResponse:
    """Ready to play means that the database answers. Play goes on without Redis."""
    try:
        feed.head()
    except (DatabaseError, InterfaceError):
        return problems.database_unavailable()
    return JsonResponse({"status": "ok"})
