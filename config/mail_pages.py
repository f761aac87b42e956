"""Where a mail's links lead. Only a POST changes anything, since scanners open every link.

The key is the whole credential, and RFC 8058's one-click POST carries no cookie.
"""

from django.http import HttpRequest, HttpResponse
from django.utils.text import slugify
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from accounts.players import names_of
from mail import addresses
from mail.models import Address
from web.views import frame


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def confirm(request: HttpRequest) -> HttpResponse:
    address = addresses.to_confirm(_key(request))
    if address is None:
        return _page("expired", status=404)
    if address.confirmed:
        return _page("confirmed")
    if request.method == "POST":
        addresses.confirm(address)
        return _page("confirmed")
    name = names_of([address.player_id], address.scope)[address.player_id]
    return _page("confirm", name=name)


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest) -> HttpResponse:
    address = Address.objects.filter(unsubscribe_key=_key(request)).first()
    if address is None:
        return _page("forgotten")
    if request.method != "POST":
        return _page("unsubscribe" if address.confirmed else "decline")
    for_good = "forget" in request.POST or not address.confirmed
    addresses.unsubscribe(address, for_good=for_good)
    return _page("forgotten" if for_good else "unsubscribed")


def _key(request: HttpRequest) -> str:
    """Without what a mail program may have tacked on."""
    return slugify(request.GET.get("key", ""))


def _page(step: str, status: int = 200, name: str = "") -> HttpResponse:
    response = frame("mail/page.html", step=step, name=name)
    response.status_code = status
    return response
