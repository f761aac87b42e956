"""The language that a request is answered in."""

from collections.abc import Callable, Iterable

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.translation.trans_real import get_languages, parse_accept_lang_header


class Speaking:
    """A block in a language, on a thread that has none. The default costs nothing."""

    def __init__(self, language: str) -> None:
        self._language = None if language == settings.LANGUAGE_CODE else language

    def __enter__(self) -> None:
        if self._language:
            translation.activate(self._language)

    def __exit__(self, *error: object) -> None:
        translation.deactivate()  # a download may have chosen another


def negotiate(
    get_response: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    """Unlike Django's middleware, it keeps cookies out of the API and leaves a thread as it was."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        for_a_program = request.path_info.startswith("/api/")
        chosen = None if for_a_program else _chosen_by_the_reader(request)
        request.LANGUAGE_CODE = chosen or _accepted(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
        with Speaking(request.LANGUAGE_CODE):
            response = get_response(request)
        if for_a_program:
            label(response, request.LANGUAGE_CODE)
        elif response.get("Content-Type", "").startswith("text/html"):  # assets are cached for all
            label(response, request.LANGUAGE_CODE)
            patch_vary_headers(response, ["Cookie"])
        return response

    return middleware


def asked_for(headers: Iterable[tuple[bytes, bytes]]) -> "Speaking":
    """For what is said before Django has the request."""
    asked = b",".join([value for name, value in headers if name == b"accept-language"])
    return Speaking(_accepted(asked.decode("latin-1")))


def label(response: HttpResponseBase, language: str) -> None:
    response["Content-Language"] = language
    vary = response.get("Vary")
    response["Vary"] = f"{vary}, Accept-Language" if vary else "Accept-Language"


def _chosen_by_the_reader(request: HttpRequest) -> str | None:
    asked = request.GET.get("lang", "")
    if "lang" in request.GET and request.path_info.startswith("/admin/"):
        request.GET = query = request.GET.copy()  # type: ignore[assignment]
        del query["lang"]  # or a list would take it for a filter
    return supported(asked) or supported(request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, ""))


def _accepted(header: str) -> str:
    for tag, weight in parse_accept_lang_header(header):
        if weight and (language := settings.LANGUAGE_CODE if tag == "*" else supported(tag)):
            return language
    return settings.LANGUAGE_CODE


def supported(tag: str) -> str | None:
    tag, languages = tag.lower(), get_languages()
    return next((code for code in (tag, tag.partition("-")[0]) if code in languages), None)
