"""Who may have the server hold a large body. The route still decides whether they may use it."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.authentication import bearer_token
from accounts.models import Grant, Role
from common.http import gate, gateway, problems
from eventlog.errors import Forbidden
from integrations import keys

_UPLOADERS = (Role.ADMIN, Role.CURATOR, Role.ORGANIZER)


def vet(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not gateway.is_asking_to_upload(request):
            return get_response(request)
        try:
            _require_uploader(request)
        except problems.EXPECTED as error:
            return problems.from_exception(error, {}) or problems.server_error(request)
        return HttpResponse(status=gateway.GO_ON)

    return middleware


def _require_uploader(request: HttpRequest) -> None:
    if request.path_info.startswith("/admin/"):
        if not request.user.is_staff:
            raise Forbidden("forbidden", _("Sign in to the admin, and send it again."))
        return
    secret = bearer_token(request)
    if secret is None:
        raise gate.no_token()
    if (key := keys.caller_with(secret)) and keys.KeyScope.TOURNAMENTS in key.opens:
        return
    if (caller := tokens.caller_with(secret)) is None:
        raise problems.Unauthorized("bad_token", _("This token is unknown or has been revoked."))
    if caller.confined_to or not Grant.objects.filter(player_id=caller.id, role__in=_UPLOADERS):
        raise Forbidden("forbidden", _("Only organizers and curators can upload files."))
