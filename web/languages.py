"""The pages' side of languages: each one's catalogue as a script, and the reader's choice."""

from functools import cache
from typing import Any

import msgspec
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import translation
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe
from django.views.i18n import JavaScriptCatalog

from web.devices import LIFETIME
from web.views import FOR_GOOD, MEDIA_TYPES


@require_safe
@gzip_page
def catalogue(request: HttpRequest, stamp: str, language: str) -> HttpResponse:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    return HttpResponse(_script(language), MEDIA_TYPES[".js"], headers=FOR_GOOD)


@csrf_exempt
@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    """The server sets the cookie, since Safari would keep a script's for only a week."""
    language = request.POST.get("language", "")
    if language not in dict(settings.LANGUAGES):
        return HttpResponse(status=400)
    back = request.POST.get("next")  # from a plain form, as in the admin
    is_ours = back and url_has_allowed_host_and_scheme(back, request.get_host())
    response = HttpResponseRedirect(back) if back and is_ours else HttpResponse(status=204)
    response.set_cookie(settings.LANGUAGE_COOKIE_NAME, language, LIFETIME, samesite="Lax")
    return response


class _Catalogue(JavaScriptCatalog):
    """As `shell/language.js` reads it: plural forms are told apart by a number that takes each."""

    def render_to_response(self, context: dict[str, Any], **_: Any) -> Any:
        messages = {
            message: forms if isinstance(forms, list) else [forms]
            for message, forms in context["catalog"].items()
        }
        form_of = self.translation.plural
        samples = {form_of(number): number for number in (0, *range(200, 0, -1))}
        found = {"messages": messages, "samples": [samples[form] for form in sorted(samples)]}
        return b"window.catalogue = %s;" % msgspec.json.encode(found)


@cache
def _script(language: str) -> Any:
    with translation.override(language):
        return _Catalogue().get(HttpRequest(), packages="config")
